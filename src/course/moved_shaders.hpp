// Lessons, homework and kept edits may name a shader by the path that an earlier release gave it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace mirrorball {

/// The file that does its job now, if it has moved.
std::optional<std::string> newPlaceOfShader(std::string_view path);

}  // namespace mirrorball
