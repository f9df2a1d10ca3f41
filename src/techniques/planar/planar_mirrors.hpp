// A flat mirror shows just what a camera behind it would see: the eye's own mirror image, looking
// out through it. So the scene is drawn from there, and each pixel of the mirror reads the same
// pixel of that picture. Reference: Diefenbach and Badler, "Multi-pass Pipeline Rendering", 1997.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/function_ref.hpp"
#include "gl/device.hpp"
#include "render/mirrored_views.hpp"
#include "techniques/planar/flat_faces.hpp"

namespace mirrorball {

class PlanarMirrors {
 public:
  struct Inputs {
    /// Draws the scene, given what the flat mirrors in that view show.
    FunctionRef<void(const View&, const gl::Pass&, const MirroredViews&)> drawScene;
    int bounces = 0;  ///< How many further mirrors may show in the first.
    int mostTexels = 0;
  };

  /// Draws what the largest flat mirrors in a view show, and only where they are.
  MirroredViews draw(gl::Device& device, const GpuScene& scene, const View& view,
                     const Inputs& inputs);

  const gl::Texture& pictures() const { return levels_[0].target.color; }

 private:
  /// The mirrors that are seen by way of the same number of others.
  struct Level {
    std::vector<FlatMirror> mirrors;
    gl::Target target;
  };

  MirroredViews drawLevel(gl::Device& device, const GpuScene& scene, const View& view,
                          const ViewRect& region, int depth, const Inputs& inputs);

  std::array<Level, 5> levels_;
  std::uint64_t buildVersion_ = 0;
  int largestSide_ = 0;
};

}  // namespace mirrorball
