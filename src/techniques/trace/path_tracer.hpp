// The true picture, by Monte Carlo: each pixel is the mean of many random paths of light. It is
// built up over many frames, a slice at a time, for as long as nothing changes.
// shaders/trace/paths/path.glsl follows one path. Reference: Kajiya, "The Rendering Equation",
// 1986.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "render/rays/trace_tables.hpp"
#include "render/view.hpp"
#include "techniques/trace/estimate.hpp"
#include "techniques/trace/sky_distribution.hpp"

namespace mirrorball {

class PathTracer {
 public:
  explicit PathTracer(TraceTables& tables) : tables_(tables) {}

  /// With the scene, this is all that the paths depend on.
  struct Inputs {
    View view;
    Lighting lighting;  ///< Of which it reads the sky, the lights and the BRDF's table.
    int samples = 0;
    int bounces = 0;
    PathSampling sampling = PathSampling::Combined;
    bool regularizes = true;

    bool operator==(const Inputs&) const = default;
  };

  struct Pace {
    float effort = 1;  ///< Scales one frame's paths, and infinity traces them all.
    bool denoises = true;
    FunctionRef<void(float share)> progress;
  };

  /// Traces one slice more. After a change it only starts over, so a moving picture costs nothing.
  Result<> update(gl::Device& device, const GpuScene& scene, const Inputs& inputs,
                  const Pace& pace);

  int samples() const { return samples_; }
  bool isDone() const { return samplesShown_ == inputs_.samples; }
  /// Radiance. Null until every pixel has a sample.
  const gl::Texture* picture() const { return samplesShown_ > 0 ? &estimate_.picture() : nullptr; }
  std::uint64_t pictureVersion() const { return pictureVersion_; }
  /// Lays the picture over the pixels of a target from a column on.
  void show(gl::Device& device, const gl::Target& target, int firstColumn) const;

  /// The corners of a few paths that start along a ray. One that leaves the scene ends in a unit
  /// direction, with w = -1.
  std::vector<std::vector<vec4>> paths(gl::Device& device, const GpuScene& scene,
                                       const Ray& ray) const;

 private:
  gl::Variant variant(std::string_view fragment, const GpuScene& scene) const;
  gl::Program& use(gl::Device& device, const gl::Variant& shader) const;
  void traceSlice(gl::Device& device, const GpuScene& scene, const Pace& pace);

  Inputs inputs_;
  std::uint64_t poseVersion_ = 0;
  int shaders_ = 0;
  TraceTables& tables_;
  bool hasEmitters_ = false;
  SkyDistribution sky_;
  Estimate estimate_;
  int samples_ = 0;
  int rowsDone_ = 0;  ///< Of the next sample.
  int samplesShown_ = 0;
  bool isDenoised_ = false;
  std::uint64_t pictureVersion_ = 0;
};

}  // namespace mirrorball
