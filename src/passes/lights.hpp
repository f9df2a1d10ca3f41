// The point lights, with a depth cube map for each of the few that matter most.
#pragma once

#include <array>
#include <vector>

#include "passes/blocks.hpp"
#include "passes/cube_capture.hpp"

namespace mirrorball {

class Lights {
 public:
  /// Uploads a new scene's lights, the most important first.
  void rank(const GpuScene& scene, const Scene& source);
  /// Redraws the shadow maps where something moved.
  void update(gl::Device& device, GpuScene& scene, const RenderSettings& settings, bool redrawAll);

  void describe(FrameBlock& frame, const RenderSettings& settings) const;
  void define(gl::Variant& variant, const RenderSettings& settings) const;
  void bind(gl::Program& program) const;

  int count() const { return count_; }
  int shadowCount() const { return shadowCount_; }
  const gl::Texture& shadowMap(int index) const { return shadows_[index].depth; }
  vec3 position(int index) const { return block_.lights[index].position; }
  float shadowNear() const { return nearest_; }
  /// The part of `receivers` on which something within `caster` may cast that light's shadow.
  Bounds shadowOf(const Bounds& caster, int light, const Bounds& receivers,
                  const RenderSettings& settings) const;

 private:
  struct Shadow {
    gl::Texture depth;
    CubeCapture capture;
  };

  void planFaces(const GpuScene& scene, const RenderSettings& settings, bool redrawAll);
  void drawFaces(gl::Device& device, GpuScene& scene);

  LightBlock block_{};
  gl::Buffer buffer_;
  int count_ = 0;
  int shadowCount_ = 0;
  float nearest_ = 0;
  std::array<Shadow, kMaxShadows> shadows_;
  gl::Framebuffer framebuffer_;
  DrawList draws_;
  std::vector<FaceJob> jobs_;
};

}  // namespace mirrorball
