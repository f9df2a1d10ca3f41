// A scene as one file: a zip of scene.json and its skies, models and textures in ordinary formats.
// `load` opens it.
#pragma once

#include <span>

#include "io/files.hpp"
#include "scene/scene.hpp"

namespace mirrorball {

/// Put the present camera and changed settings into `scene` first. `extras`, such as edited
/// shaders, come back in Loaded::extras.
Result<std::string> saveBundle(const Scene& scene, std::span<const NamedFile> extras = {});

/// False if the scene names only what is built in, so that writeScene's text alone is enough.
bool needsBundle(const Scene& scene);

}  // namespace mirrorball
