// The reflection methods, side by side: it brings up to date those that the settings use, and gives
// each reflector the shader of its method.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "frame/request.hpp"
#include "render/shading.hpp"
#include "techniques/cube_map/probe_cubes.hpp"
#include "techniques/ibl/filtered_probe.hpp"
#include "techniques/parallax/probe_atlas.hpp"
#include "techniques/planar/planar_mirrors.hpp"
#include "techniques/sphere_map/sphere_map.hpp"
#include "techniques/trace/ray_tracer.hpp"

namespace mirrorball {

/// The method right of the split, or the only one if the picture is not split.
ReflectionMode rightHandMode(const RenderSettings& settings);

/// Whether the ray tracer draws the sharp reflectors, or judges them.
bool tracesReflectors(const GpuScene& scene, const RenderSettings& settings);

class Reflections {
 public:
  struct Inputs {
    const FrameRequest& request;
    const RenderSettings& settings;  ///< The request's, with the method that is really used.
    const View& view;
    const Lighting& lighting;
    const Lighting& shippedLighting;     ///< As it would be without the user's shader edits.
    const SplitSky* splitSky = nullptr;  ///< There is one whenever a surface is rough.
    FunctionRef<void(const View&, const gl::Pass&)> drawSky;
    bool redrawsAll = false;
    TraceTables& tables;
  };

  Result<> update(gl::Device& device, GpuScene& scene, const Inputs& inputs);
  /// Call after `update`. The default method draws the scene again for each large flat mirror.
  MirroredViews drawFlatMirrors(gl::Device& device, GpuScene& scene, const Inputs& inputs);
  /// False while another frame would improve them.
  bool isSettled() const {
    return !queue_.isBehind() && !cubes.hasRoundsLeft() && rayTracer.isDone();
  }

  /// Puts the forward shader of any batch in use. A reflector finds what it shows by `mode`.
  gl::Program& use(gl::Device& device, const Batch& batch, int probe, ReflectionMode mode,
                   const Shading& shading) const;
  /// Puts any shader in use that declares `environment`, with a method's definition of it.
  gl::Program& useEnvironment(gl::Device& device, const gl::Variant& shader, int probe,
                              ReflectionMode mode) const;

  Probes probes;
  ProbeCubes cubes;
  ProbeAtlas atlas;
  PlanarMirrors planar;
  std::array<FilteredProbe, kMaxProbes> filtered;
  std::array<SphereMap, kMaxProbes> sphereMaps;
  RayTracer rayTracer;

 private:
  /// All that a probe's picture depends on, apart from where things are.
  struct Appearance {
    Lighting lighting;
    std::uint64_t scene = 0;
    std::uint64_t probes = 0;
    int shaders = 0;
    int bounces = 0;
    bool showsSky = false;

    bool operator==(const Appearance&) const = default;
  };

  void placeProbes(GpuScene& scene, const Inputs& inputs);
  void capture(gl::Device& device, GpuScene& scene, const Inputs& inputs);
  void filterCubes(gl::Device& device, const GpuScene& scene, const Inputs& inputs);
  void makeSphereMaps(gl::Device& device, GpuScene& scene, const Inputs& inputs);

  FaceQueue queue_;
  Appearance appearance_;
  std::array<Bounds, kMaxProbes> rooms_;
  std::array<std::uint64_t, kMaxProbes> filteredVersions_{};
  std::optional<mat3> sphereMapFromWorld_;
  std::uint64_t sphereMapScene_ = 0;
};

/// Where a reflector shows in a view.
ViewRect project(const Reflector& reflector, const View& view);

}  // namespace mirrorball
