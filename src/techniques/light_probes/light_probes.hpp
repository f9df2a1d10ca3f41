// Objects hide the sky and pass light on. A light probe is a tiny irradiance map of all that lies
// around one point, and a grid of them gives every surface the light of its own place.
// shaders/light_probes/lookup.glsl reads them. Reference: Greger et al., "The Irradiance Volume",
// 1998.
#pragma once

#include <cstdint>
#include <optional>

#include "techniques/light_probes/movers.hpp"
#include "techniques/light_probes/probe_tracer.hpp"

namespace mirrorball {

class LightProbes {
 public:
  struct Inputs {
    const GpuScene& scene;
    const Camera& camera;  ///< The scene's own, around whose target the probes are closest.
    const Lighting& lighting;
    /// The scene as rays meet it, or null if that cannot be had. It is asked for only while
    /// tracing.
    FunctionRef<TraceTables*()> tables;
    float effort = 1;  ///< Scales one frame's rays. Infinity finishes them, and the fade too.
  };

  /// After a change the old light stays until the new has been traced, and that then fades in.
  void update(gl::Device& device, const Inputs& inputs);
  bool isSettled() const { return isCurrent_ && !tracer_.isBusy() && fade_ == 1; }

  ProbeGrid grid() const {
    return {shown_.color ? &shown_.color : nullptr, layout_, kMovedLightSlot, version_};
  }

  /// The mip level of the prefiltered sky that the rays read.
  static constexpr int kSkyLevel = 3;

 private:
  /// All that the traced light depends on.
  struct Subject {
    std::uint64_t scene = 0;
    RadianceMap sky;
    std::optional<Sun> sun;
    std::uint64_t lights = 0;
    int shaders = 0;

    bool operator==(const Subject&) const = default;
  };

  void trace(gl::Device& device, const Inputs& inputs);
  void blend(gl::Device& device, const Inputs& inputs);

  std::optional<Subject> traced_;
  bool isCurrent_ = false;
  ProbeTracer tracer_;
  Movers movers_;
  GridLayout layout_;
  gl::Target before_;  ///< The light fades from this, or else from the open sky,
  gl::Target after_;   ///< to this.
  gl::Target shown_;
  float fade_ = 1;
  std::uint64_t poseVersion_ = 0;
  std::uint64_t skyVersion_ = 0;
  std::uint64_t version_ = 0;
};

}  // namespace mirrorball
