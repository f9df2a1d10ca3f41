// Parallax correction by search. A cube map is right only for rays that start at its centre. If it
// also stores depth, a shader can walk along any other ray until that passes behind a stored
// surface. This captures such probes, into one atlas; shaders/parallax/search.glsl does the
// walking. Reference: Szirmay-Kalos et al., "Approximate Ray-Tracing on the GPU with Distance
// Impostors", 2005.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "render/draw_scene.hpp"
#include "render/face_queue.hpp"
#include "render/probes.hpp"
#include "render/texture_viewer.hpp"
#include "techniques/parallax/atlas_tile.hpp"

namespace mirrorball {

class ProbeAtlas final : public CubeAtlas {
 public:
  struct Options {
    int steps = 0;
    int bounces = 0;
    bool passesBehind = true;
    ivec2 largestSize{0};
  };

  /// Gives a tile to each probe whose reflector is sharp.
  void place(const GpuScene& scene, std::span<const Probe> probes, const Options& options);
  /// Finds what the scene's movement has made stale, which with `everything` is all of each tile.
  void findChanges(const GpuScene& scene, const Shadows& shadows, bool everything);
  void offerFaces(FaceQueue& queue) const;
  /// Draws the faces that the queue has chosen. `pass` shades all but other mirrors.
  void capture(gl::Device& device, GpuScene& scene, const FaceQueue& queue, const ScenePass& pass);

  bool has(int probe) const { return tileOf(probe) != nullptr; }
  /// Puts a surface's shader in use, with a search of this probe as its environment.
  gl::Program& use(gl::Device& device, gl::Variant surface, int probe) const;

  int faceSize(int probe) const override { return tileOf(probe)->camera.size; }
  gl::Program& useForViewing(gl::Device& device, const gl::Variant& viewer, int probe,
                             int layer) const override;

  gl::Texture color;
  gl::Texture depth;

 private:
  /// Texels of a face that have been drawn, and still need their back faces.
  struct Region {
    const AtlasTile* tile = nullptr;
    int face = 0;
    ivec4 texels{0};
  };

  const AtlasTile* tileOf(int probe) const;
  /// True if the pictures were lost.
  bool allocate(ivec2 extent);
  void uploadBlock(const GpuScene& scene);
  gl::Program& bind(gl::Program& program, int probe) const;
  void draw(gl::Device& device, GpuScene& scene, const Region& region, int layer,
            ScenePass pass) const;

  std::vector<AtlasTile> tiles_;
  std::vector<AtlasTile> lastTiles_;
  std::vector<Region> foregrounds_;
  std::array<gl::Framebuffer, 3> framebuffers_;
  gl::Buffer block_;
  Options options_;
  int probeCount_ = 0;
  std::uint64_t poseVersion_ = 0;
};

}  // namespace mirrorball
