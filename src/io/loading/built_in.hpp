// The skies and scenes that the program knows by name. Nothing here needs the heavy decoders.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "io/files/files.hpp"
#include "scene/scene.hpp"

namespace mirrorball {

inline constexpr std::array<std::string_view, 9> kBuiltInSkies{
    "sunset", "forest", "interior", "studio", "night", "atmosphere", "letters", "white", "black"};
inline constexpr std::array<std::string_view, 7> kBuiltInScenes{
    "default", "chessboard", "night-square", "materials", "room", "mirrors", "glass"};

/// Starts the path of a file under assets/: "builtin:models/lamp.obj".
inline constexpr std::string_view kBuiltInPrefix = "builtin:";

/// Those that scenes may name.
inline constexpr std::array<std::string_view, 16> kBuiltInFiles{
    "builtin:models/lamp.obj",           "builtin:models/bench.obj",
    "builtin:models/bollard.obj",        "builtin:models/terrace.obj",
    "builtin:textures/brick-color.jpg",  "builtin:textures/brick-normal.jpg",
    "builtin:textures/brick-orm.jpg",    "builtin:textures/wall-color.jpg",
    "builtin:textures/wall-normal.jpg",  "builtin:textures/wall-orm.jpg",
    "builtin:textures/iron-color.jpg",   "builtin:textures/iron-normal.jpg",
    "builtin:textures/iron-orm.jpg",     "builtin:textures/brass-color.jpg",
    "builtin:textures/brass-normal.jpg", "builtin:textures/brass-orm.jpg"};

bool isBuiltInSky(std::string_view name);
bool isBuiltInScene(std::string_view name);
inline bool isBuiltInFile(std::string_view path) { return path.starts_with(kBuiltInPrefix); }

/// "glass" gives "builtin:scenes/glass.json".
std::string builtInScenePath(std::string_view name);
/// "builtin:models/lamp.obj" gives "assets/models/lamp.obj".
std::string assetName(std::string_view builtInPath);

/// Fails for a photograph that `files` cannot give.
Result<Sky> builtInSky(Files& files, std::string_view name);

/// Completes a parsed scene that needs only shapes and a sky that is at hand. Others fail here and
/// open with `loadSceneFiles`.
Result<Scene> withPreloadedFiles(Scene scene);

/// The same for a built-in scene, such as the default one.
Result<Scene> loadPreloadedScene(std::string_view name);

}  // namespace mirrorball
