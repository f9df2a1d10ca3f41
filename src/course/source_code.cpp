#include "course/source_code.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/assets.hpp"
#include "gl/glsl_text.hpp"
#include "io/files/plain_text.hpp"

namespace mirrorball {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

std::size_t startOfLine(std::string_view code, std::size_t at) {
  return at == 0 ? 0 : code.rfind('\n', at - 1) + 1;
}

}  // namespace

std::optional<std::string_view> findFunction(std::string_view code, std::string_view name) {
  const std::string plain = gl::withoutComments(code);
  const std::string opening = " " + std::string(name) + "(";
  for (std::size_t at = plain.find(opening); at != kNone; at = plain.find(opening, at + 1)) {
    const std::size_t start = startOfLine(plain, at);
    const std::size_t body = plain.find_first_of("{;", at);
    const bool isCall = plain[start] == ' ' || plain.find_first_of("(=", start) < at;
    if (isCall || body == kNone || plain[body] == ';') continue;
    int depth = 0;
    for (std::size_t end = body; end < plain.size(); ++end) {
      if (plain[end] == '{') ++depth;
      if (plain[end] == '}' && --depth == 0) return code.substr(start, end + 1 - start);
    }
    break;
  }
  return std::nullopt;
}

Result<std::string> quoteFunction(std::string_view code, std::string_view name) {
  if (name.empty()) return std::string(code);
  const std::optional<std::string_view> function = findFunction(code, name);
  if (!function) return failure("has no function \"" + std::string(name.substr(0, 80)) + '"');
  auto start = static_cast<std::size_t>(function->data() - code.data());
  const std::size_t end = start + function->size();
  while (start > 0 && code.substr(startOfLine(code, start - 1)).starts_with("//"))
    start = startOfLine(code, start - 1);
  return std::string(code.substr(start, end - start)) + '\n';
}

CodePlace CodePlace::read(std::string_view words) {
  words = trimmed(words);
  const std::size_t space = std::min(words.find(' '), words.size());
  return {std::string(words.substr(0, space)), std::string(trimmed(words.substr(space)))};
}

Result<std::string> shownShader(const std::string& path) {
  if (path.ends_with(".glsl") && !path.contains("..")) {
    for (const std::string_view folder : {kHiddenShaders, std::string_view("shaders/")}) {
      if (Result<std::string> text = readAsset(std::string(folder) + path)) return text;
    }
  }
  return failure("there is no shader \"" + path.substr(0, 80) + '"');
}

}  // namespace mirrorball
