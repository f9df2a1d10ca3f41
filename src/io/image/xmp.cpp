#include "io/image/xmp.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/files/decimal.hpp"
#include "io/files/plain_text.hpp"

namespace mirrorball {
namespace {

constexpr auto kNone = std::string_view::npos;

/// From what follows an attribute's name. Nothing if that is not `="value"`.
std::optional<std::string_view> attributeValue(std::string_view rest) {
  rest = trimmed(rest);
  if (!rest.starts_with('=')) return std::nullopt;
  rest = trimmed(rest.substr(1));
  if (rest.empty()) return std::nullopt;
  return rest.substr(1, rest.find(rest.front(), 1) - 1);
}

/// `element` starts inside its first tag.
std::string withoutTags(std::string_view element) {
  std::string text;
  bool isInTag = true;
  for (const char letter : element) {
    isInTag = isInTag || letter == '<';
    text += isInTag ? ' ' : letter;
    isInTag = isInTag && letter != '>';
  }
  return text;
}

}  // namespace

XmpProperties::XmpProperties(std::string_view xmp, std::string_view namespaceUri,
                             std::string_view usualPrefix)
    : xmp_(trimmed(xmp)), prefix_(usualPrefix) {
  constexpr std::string_view kDeclaration = "xmlns:";
  const std::size_t uri = xmp.find(namespaceUri);
  if (const std::size_t at = xmp.rfind(kDeclaration, uri); uri != kNone && at != kNone) {
    const std::string_view rest = xmp.substr(at + kDeclaration.size());
    prefix_ = trimmed(rest.substr(0, rest.find('=')));
  }
}

std::string XmpProperties::text(std::string_view name) const {
  const std::string whole = std::string(prefix_).append(":").append(name);
  for (std::size_t at = xmp_.find(whole, 1); at != kNone; at = xmp_.find(whole, at + 1)) {
    const std::string_view rest = xmp_.substr(at + whole.size());
    if (xmp_[at - 1] == '<' && rest.substr(0, 1).find_first_of("> \t\r\n") == 0) {
      return std::string(trimmed(withoutTags(rest.substr(0, rest.find("</" + whole)))));
    }
    if (const auto value = attributeValue(rest)) return std::string(trimmed(*value));
  }
  return {};
}

std::vector<double> XmpProperties::numbers(std::string_view name) const {
  std::string list = text(name);
  std::ranges::replace(list, ',', ' ');
  std::vector<double> found;
  for (std::string_view rest = list; !rest.empty();) {
    const std::optional<double> number = takeDecimal(rest);
    if (!number) return {};
    found.push_back(*number);
  }
  return found;
}

}  // namespace mirrorball
