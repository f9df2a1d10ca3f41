// A probe is one picture, from one point, that leaves its own object out. This tells when that is
// not enough, so that the default method traces rays instead.
#pragma once

#include "render/gpu_scene.hpp"

namespace mirrorball {

bool probesSuffice(const GpuScene& scene);

}  // namespace mirrorball
