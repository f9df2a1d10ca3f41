#include "app/shader_editing.hpp"

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "course/lesson.hpp"
#include "course/moved_shaders.hpp"

namespace mirrorball {

std::vector<std::string> shadersOnOffer(const Document& document) {
  std::vector<std::string> paths{"render/forward.glsl", "parallax/search.glsl",
                                 "post/tone_mappers.glsl"};
  if (document.lesson && !document.lesson->shaders.empty()) {
    paths = document.lesson->shaders;
    const auto exercise = std::ranges::find_if(
        paths, [&](const std::string& path) { return starterFor(document, path) != nullptr; });
    if (exercise != paths.end()) std::rotate(paths.begin(), exercise, exercise + 1);
  }
  for (const auto& [path, text] : document.shaderEdits()) {
    if (!std::ranges::contains(paths, path)) paths.push_back(path);
  }
  return paths;
}

Result<std::string> shaderText(const Document& document, const std::string& path) {
  const auto edit = document.shaderEdits().find(path);
  if (edit != document.shaderEdits().end()) return edit->second;
  if (const auto place = newPlaceOfShader(path)) return failure(path + " has moved to " + *place);
  if (const std::string* starter = starterFor(document, path)) return *starter;
  const Result<std::string> shipped = gl::ShaderSources().text(path);
  return shipped ? shownShader(path) : shipped;
}

const std::string* starterFor(const Document& document, std::string_view path) {
  if (!document.lesson) return nullptr;
  const auto starter = document.lesson->starters.find(path);
  return starter != document.lesson->starters.end() ? &starter->second : nullptr;
}

Result<Command> useStarter(const Document& document, const std::string& path) {
  const std::string* starter = starterFor(document, path);
  if (starter == nullptr) return failure("this lesson has no starter for " + path);
  return command::overwriteShaders("Use the starter", {{path, *starter}});
}

std::optional<ShaderPlace> placeOfError(std::string_view error) {
  const std::size_t colon = error.find(':');
  ShaderPlace place{error.substr(0, colon)};
  if (colon == std::string_view::npos || !place.path.ends_with(".glsl")) return std::nullopt;
  std::from_chars(error.data() + colon + 1, error.data() + error.size(), place.line);
  return place.line > 0 ? std::optional(place) : std::nullopt;
}

}  // namespace mirrorball
