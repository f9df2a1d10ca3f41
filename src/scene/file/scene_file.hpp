// The scene file, to and from text. Skies, models and textures appear here only by name:
// io/loading/load.hpp fetches them. docs/scenes.md describes the format.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "scene/file/json.hpp"
#include "scene/file/material_file.hpp"
#include "scene/scene.hpp"

namespace mirrorball {

inline constexpr int kSceneVersion = 1;
inline constexpr std::size_t kMaxObjects = 10'000;
/// For a scene file that names none.
inline constexpr std::string_view kDefaultSky = "sunset";

Result<Scene> parseScene(std::string_view text, std::string_view fileName);

/// For a scene inside another document, which gets the errors.
Scene readScene(Json json);
/// An object of settings, each checked against the table.
std::vector<SettingChange> readSettings(Json json);

std::string writeScene(const Scene& scene);

// The parts of a scene.
Object readObject(Json json);
Light readLight(Json json);
std::string writeObject(const Object& object);
std::string writeLight(const Light& light);

}  // namespace mirrorball
