// Decides where the light probes stand: closely around what the scene's camera looks at.
#pragma once

#include "render/gpu_scene.hpp"
#include "render/probe_grid.hpp"

namespace mirrorball {

inline constexpr int kMostLightProbes = 4096;

/// It is the same at every moment of the scene's time.
GridLayout placeLightProbes(const GpuScene& scene, const Camera& camera);

}  // namespace mirrorball
