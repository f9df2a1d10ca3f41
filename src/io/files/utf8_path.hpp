// The program's paths are UTF-8, which on Windows std::filesystem does not assume.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace mirrorball {

inline std::filesystem::path pathFromUtf8(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}

inline std::string utf8FromPath(const std::filesystem::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

}  // namespace mirrorball
