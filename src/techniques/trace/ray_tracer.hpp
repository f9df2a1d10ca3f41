// Ray traces the part of the screen that reflectors cover. So that no frame takes long, a changed
// picture is first traced coarsely, and then sharpened in slices while it stands still.
// Reference: Whitted, "An Improved Illumination Model for Shaded Display", 1980.
#pragma once

#include <cstdint>

#include "render/lighting.hpp"
#include "render/output.hpp"
#include "render/rays/trace_tables.hpp"
#include "render/view.hpp"
#include "techniques/trace/error_map.hpp"

namespace mirrorball {

class RayTracer {
 public:
  /// With the scene, this is all that the traced picture depends on.
  struct Inputs {
    View view;
    ViewRect region;
    Lighting lighting;
    int bounces = 0;

    bool operator==(const Inputs&) const = default;
  };

  /// `effort` scales one frame's rays, and infinity traces them all.
  void update(gl::Device& device, const GpuScene& scene, const TraceTables& tables,
              const Inputs& inputs, float effort);
  bool isDone() const { return rowsDone_ == pixels_.w; }
  const gl::Texture& picture() const { return fine_.color; }
  TracedPicture result() const { return {&fine_.color, &coarse_.color, coarseScale_, pixels_}; }

  /// Puts a shader in use that gives a reflector's pixels their traced colours.
  gl::Program& use(gl::Device& device, const Batch& batch, const Output& output) const;

 private:
  Inputs inputs_;
  std::uint64_t poseVersion_ = 0;
  int shaders_ = 0;
  gl::Target fine_;
  gl::Target coarse_;
  vec2 coarseScale_{1};
  ivec4 pixels_{0};
  int rowsDone_ = 0;
};

}  // namespace mirrorball
