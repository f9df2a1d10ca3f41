// The roughness that covers the most area gets a prefiltered map of its own. Most pixels then read
// one mip level instead of blending two, which halves the costliest lookup of a lit surface.
#pragma once

#include <optional>

#include "render/drawn_material.hpp"
#include "scene/scene.hpp"

namespace mirrorball {

/// Its roughness, if it reflects just the sky and is equally rough all over.
std::optional<float> uniformRoughness(const Material& material);

std::optional<float> findCommonRoughness(const Scene& scene, const MaterialSettings& settings);

}  // namespace mirrorball
