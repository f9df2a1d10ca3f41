// The scene as shaders/trace/bvh.glsl and hit_surface.glsl read it. A ray can meet any material, so
// all their maps share one pair of arrays.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "gl/device.hpp"
#include "render/rays/layout.hpp"
#include "render/rays/mesh_tables.hpp"

namespace mirrorball {

class TraceTables {
 public:
  /// Blurred light needs less of the scene than a sharp picture does: smaller maps and, if the
  /// scene
  /// does not suit rays, coarser meshes.
  enum class Detail : std::uint8_t { Coarse, Exact };

  /// Movement rebuilds only the hierarchy of instances.
  Result<> update(const GpuScene& scene, Detail detail);
  /// Lists the triangles and spheres that glow, for rays to be aimed at. True if there are any.
  bool listEmitters(const GpuScene& scene);

  /// Turns on the code that the scene's materials need.
  static gl::Variant specialize(gl::Variant shader, const GpuScene& scene);
  gl::Program& bind(gl::Program& program) const;

 private:
  Result<> describeBatches(const GpuScene& scene);
  void placeInstances(const GpuScene& scene);
  vec4* placementOf(std::size_t instance) {
    return &table_.entries[firstPlacement_ + instance * kPlacementEntries];
  }

  MeshTables meshes_;
  /// The scene's instance table, then the placements, and then the materials' details.
  gl::Table table_;
  int firstPlacement_ = 0;
  gl::Table emitters_;
  std::vector<int> detailsOfBatch_;
  MapArrays maps_;
  const gl::Texture* colorMaps_ = nullptr;
  const gl::Texture* dataMaps_ = nullptr;
  Bvh bvh_;
  std::vector<Bounds> bounds_;
  std::vector<std::uint32_t> bounded_;  ///< The instance of each of those.
  int rootLink_ = 0;
  vec4 rootGrid_{0};
  std::uint64_t buildVersion_ = 0;
  std::uint64_t poseVersion_ = 0;
  std::uint64_t emittersVersion_ = 0;
  Detail detail_ = Detail::Exact;
  bool simplifies_ = false;
};

}  // namespace mirrorball
