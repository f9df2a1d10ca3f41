// A scene as one file: a zip of scene.json and its skies, models and textures in ordinary formats.
// `load` opens it.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "io/loading/built_in.hpp"
#include "scene/scene.hpp"

namespace mirrorball {

inline constexpr std::string_view kBundleScene = "scene.json";
inline constexpr std::string_view kBundleExtras = "extras/";

/// Put the present camera and changed settings into `scene` first. `extras`, such as edited
/// shaders, come back in Loaded::extras.
Result<std::string> saveBundle(const Scene& scene, std::span<const NamedFile> extras = {});

/// False if the scene names only what is built in, so that writeScene's text alone is enough.
inline bool needsBundle(const Scene& scene) {
  const auto isOwn = [](const std::string& source) {
    return !source.empty() && !isBuiltInFile(source);
  };
  bool needed = !isBuiltInSky(scene.sky.source) || isOwn(scene.sphereMap.source);
  for (const Object& object : scene.objects) {
    needed = needed || isOwn(object.modelSource);
    if (!object.material) continue;
    for (const auto& [use, map] : object.material->maps) needed = needed || isOwn(map.source);
  }
  return needed;
}

}  // namespace mirrorball
