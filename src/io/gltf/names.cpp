#include "io/gltf/names.hpp"

#include <algorithm>
#include <string>

#include "scene/file/json.hpp"

namespace mirrorball::gltf {

std::string nameText(const char* written) {
  std::string text = written != nullptr ? written : "";
  const auto isSpecial = [](char c) { return c < ' ' || c > '~' || c == '\\'; };
  if (std::ranges::none_of(text, isSpecial)) return text;
  if (const JsonDocument quoted('"' + text + '"', ""); quoted.status()) return quoted.root().text();
  std::ranges::replace_if(text, isSpecial, '?');
  return text;
}

std::string UniqueNames::next(const char* written) {
  const std::string number = ' ' + std::to_string(++count_);
  std::string name = nameText(written);
  if (name.empty()) name = kind_ + number;
  while (!taken_.insert(name).second) name += number;
  return name;
}

}  // namespace mirrorball::gltf
