// The scene as shaders/trace/bvh.glsl and hit_surface.glsl read it: hierarchies, triangles,
// vertices, and all the materials' maps in one array.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "core/bvh.hpp"
#include "gl/device.hpp"
#include "render/gpu_scene.hpp"

namespace mirrorball {

class TraceTables {
 public:
  /// Meshes are indexed once. After that, movement rebuilds only the hierarchy of instances.
  Result<> update(gl::Device& device, const GpuScene& scene);
  void bind(gl::Program& program) const;
  bool hasMaps() const { return static_cast<bool>(maps_); }

 private:
  Result<> indexMeshes(const GpuScene& scene);
  ivec2 addMesh(const Mesh& mesh);
  void describeBatches(gl::Device& device, const GpuScene& scene);
  void indexInstances(const GpuScene& scene);

  std::map<std::shared_ptr<const Mesh>, ivec2> meshNodes_;  ///< Each one's first and end node.
  gl::Table instanceNodes_;
  gl::Table nodes_;
  gl::Table triangles_;
  gl::Table vertices_;
  gl::Table batches_;
  gl::Texture maps_;
  Bvh bvh_;
  std::vector<Bounds> bounds_;
  std::uint64_t buildVersion_ = 0;
  bool mapsCopied_ = false;
  std::uint64_t poseVersion_ = 0;
};

}  // namespace mirrorball
