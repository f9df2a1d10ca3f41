// What a shader editor needs to know, on the page and in the window alike. Its changes are the
// shader commands of app/document/commands.hpp.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/document/commands.hpp"

namespace mirrorball {

/// The lesson's files, its exercises first, and then any other that has an edit.
std::vector<std::string> shadersOnOffer(const Document& document);

/// The edit, or else the lesson's starter, or else the shipped file.
Result<std::string> shaderText(const Document& document, const std::string& path);

/// The lesson's version of the file, with gaps to fill. Null if it has none.
const std::string* starterFor(const Document& document, std::string_view path);
Result<Command> useStarter(const Document& document, const std::string& path);

struct ShaderPlace {
  std::string_view path;
  int line = 0;
};

/// Where a compiler's error, "lib/brdf.glsl:12: ...", points.
std::optional<ShaderPlace> placeOfError(std::string_view error);

}  // namespace mirrorball
