// Finds functions in C++ and GLSL, for lessons to quote and for exercises to replace.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/result.hpp"

namespace mirrorball {

/// The part of `code` that defines the function: from the left margin to where its braces balance.
std::optional<std::string_view> findFunction(std::string_view code, std::string_view name);

/// The function with the comment above it or, without a name, all the code.
Result<std::string> quoteFunction(std::string_view code, std::string_view name);

/// "lib/reflect.glsl reflectRay", as it follows "starter", "check" or "quote" on a fence.
struct CodePlace {
  std::string path;
  std::string function;  ///< Empty for the whole file.

  static CodePlace read(std::string_view words);
  bool operator==(const CodePlace&) const = default;
};

/// Where scripts/hide-solutions puts its copies of shaders, which have starters for solutions.
inline constexpr std::string_view kHiddenShaders = "assets/hidden/";

/// A file under shaders/ as readers get to see it.
Result<std::string> shownShader(const std::string& path);

}  // namespace mirrorball
