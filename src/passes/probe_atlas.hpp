// Decides which reflectors get a probe, how large, and where in the atlas its faces lie.
// shaders/lib/probe.glsl says what a probe holds.
#pragma once

#include "passes/blocks.hpp"
#include "passes/cube_capture.hpp"

namespace mirrorball {

struct ProbeSlot {
  int reflector = 0;                  ///< Index into GpuScene::reflectors.
  ivec2 corner{0};                    ///< Of its three by two faces, in the atlas.
  std::array<CubeCapture, 2> layers;  ///< Props and backdrop.
  Bounds owner;
  bool blank = true;  ///< Its place holds nothing of it yet.
  std::array<int, kCubeFaces> framesWaited{};

  int size() const { return layers[0].size(); }
  vec3 center() const { return layers[0].center(); }
  bool isStale(int face) const { return layers[0].isStale(face) || layers[1].isStale(face); }
  ivec4 faceViewport(int face) const {
    return {corner + size() * ivec2(face / 2, face % 2), ivec2(size())};
  }
};

enum class ProbeUse : std::uint8_t { None, Plain, Searched };

class ProbeAtlas {
 public:
  /// Gives probes to the reflectors that are largest from `view`, if any are of use.
  void arrange(GpuScene& scene, const Scene& source, const RenderSettings& settings,
               const View& view, ProbeUse use);

  /// The defines of shaders/lib/environment.glsl, for a reflector with this probe (-1 for none).
  void define(gl::Variant& variant, ReflectionMode mode, int probe) const;
  /// Those that a probe's contents need, whatever the mode.
  void defineContents(gl::Variant& variant) const;
  void bind(gl::Program& program, int probe) const;

  const gl::Texture& color() const { return color_; }
  const gl::Texture& depth() const { return depth_; }
  GLuint framebuffer(int layer) const { return framebuffers_[layer].name(); }
  bool isLayered() const { return color_.spec().layers > 1; }
  /// The layer in which a probe shows an item, or -1 if it leaves it out.
  int layerOf(const GpuScene& scene, int probe, const Item& item) const;

  std::vector<ProbeSlot> slots;

 private:
  struct Wish {
    int reflector = 0;
    float pixels = 0;
    int size = 0;
    ivec2 corner{0};
  };

  void choose(const GpuScene& scene, const RenderSettings& settings, const View& view);
  ivec2 pack();
  /// True if the pictures were lost.
  bool allocate(ivec2 extent, bool layered);
  void describeLayers(const GpuScene& scene, int index, Probe& probe) const;
  void describe(const GpuScene& scene, const Scene& source, const RenderSettings& settings);

  std::vector<Wish> wishes_;
  gl::Texture color_;
  gl::Texture depth_;
  std::array<gl::Framebuffer, 3> framebuffers_;
  gl::Buffer buffer_;
  bool hasMarks_ = false;
  bool hasGlass_ = false;
  bool hasNeighbours_ = false;
};

}  // namespace mirrorball
