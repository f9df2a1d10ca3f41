// A GPU shades pixels in blocks of four, so a triangle smaller than a pixel costs as much as four
// and shows nothing more. A mesh that dense is drawn as a coarser copy, made when first needed.
#pragma once

#include <array>
#include <memory>
#include <optional>

#include "render/gpu_assets.hpp"

namespace mirrorball {

class DetailLevels {
 public:
  /// Level 0 is the mesh itself. The cells of each later one are wider by the square root of two.
  static constexpr int kCount = 16;

  explicit DetailLevels(const Mesh& mesh);

  /// The coarsest level whose cells span at most two pixels, or 0 if that would save little.
  int levelFor(float pixelsPerUnit) const;
  GpuMesh& operator[](int level);

 private:
  struct Level {
    std::shared_ptr<const Mesh> coarse;  ///< Null if it is the mesh itself.
    GpuMesh onGpu;
  };

  const Mesh& mesh_;
  std::optional<float> area_;  ///< Only of a mesh that is dense enough to have levels.
  std::array<std::shared_ptr<Level>, kCount> levels_;
};

}  // namespace mirrorball
