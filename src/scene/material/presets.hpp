// A scene file may call a material "mirror" or "glass". The renderer knows no such kinds: they only
// set the values of the one material.
#pragma once

#include "scene/material/material.hpp"

namespace mirrorball {

/// Below this, a reflection is blurred by hardly more than a pixel.
inline constexpr float kPolishedRoughness = 0.06F;

/// Its type is then a shading model, and the values that its old type ignored are neutral.
Material applyPreset(Material material);

// These ask about a material whose preset has been applied.

/// It shows the objects around it and not just the sky, and so wants a probe.
bool reflectsScene(const Material& material);
/// It does so without blur, so that one ray for each pixel finds what it shows.
bool isSharpReflector(const Material& material);
/// It has a diffuse or a rough lobe, which lights can light.
bool scatters(const Material& material);
/// It needs the shader code of glTF's extensions.
bool isLayered(const Material& material);

}  // namespace mirrorball
