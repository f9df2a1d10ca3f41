// The lights of the scene and of its models, in a uniform block. Those that get shadow maps come
// first.
#pragma once

#include <cstdint>
#include <vector>

#include "gl/buffer.hpp"
#include "render/gpu_scene.hpp"

namespace mirrorball {

class LightBlock {
 public:
  /// Uploads them if they are new or have moved.
  void update(const Scene& scene, const GpuScene& gpuScene);

  int count() const { return static_cast<int>(placed_.size()); }
  bool hasShapedLights() const;

  /// Of the point and spot lights that matter most, and then the ways toward such directional ones.
  std::vector<vec3> shadowingPositions;
  std::vector<vec3> shadowingDirections;
  std::uint64_t version = 0;

 private:
  struct Source {
    Light light;
    int object = -1;  ///< Whose model it belongs to, if any.
    int node = 0;
  };

  void choose(const Scene& scene, const GpuScene& gpuScene);
  static Light placed(const Source& source, const GpuScene& gpuScene);
  void upload();

  std::vector<Source> sources_;
  std::vector<Light> placed_;
  std::uint64_t buildVersion_ = 0;
  gl::Buffer buffer_;
};

}  // namespace mirrorball
