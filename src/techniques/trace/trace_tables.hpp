// The scene as shaders/trace/bvh.glsl and hit_surface.glsl read it. A ray can meet any material, so
// all their maps share one pair of arrays.
#pragma once

#include <cstdint>
#include <vector>

#include "gl/device.hpp"
#include "techniques/trace/mesh_tables.hpp"

namespace mirrorball {

class TraceTables {
 public:
  /// Movement rebuilds only the hierarchy of instances.
  Result<> update(const GpuScene& scene);
  /// Lists the triangles and spheres that glow, for the path tracer to aim at. True if there are
  /// any.
  bool listEmitters(const GpuScene& scene);

  /// Turns on the code that the scene's materials need.
  static gl::Variant specialize(gl::Variant shader, const GpuScene& scene);
  gl::Program& bind(gl::Program& program, const GpuScene& scene) const;

 private:
  Result<> describeBatches(const GpuScene& scene);
  void placeInstances(const GpuScene& scene);

  MeshTables meshes_;
  gl::Table placements_;  ///< And after them, the materials' details.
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
};

}  // namespace mirrorball
