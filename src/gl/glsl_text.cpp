#include "gl/glsl_text.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

namespace mirrorball::gl {
namespace {

constexpr std::size_t kNone = std::string_view::npos;
constexpr std::string_view kSpace = " \t\r\n";

bool isWordAt(std::string_view code, std::size_t at, std::string_view word) {
  const std::size_t end = at + word.size();
  return code.substr(at).starts_with(word) && (at == 0 || !isNameLetter(code[at - 1])) &&
         end < code.size() && !isNameLetter(code[end]);
}

/// The semicolon or the unmatched bracket that ends a part of a loop's head.
std::size_t endOfPart(std::string_view code, std::size_t start) {
  int depth = 0;
  for (std::size_t at = start; at < code.size(); ++at) {
    if (code[at] == '(') ++depth;
    if (code[at] == ';' || (code[at] == ')' && --depth < 0)) return at;
  }
  return kNone;
}

}  // namespace

std::string withoutComments(std::string_view code) {
  std::string plain(code);
  for (std::size_t at = 0; (at = plain.find('/', at)) != kNone; ++at) {
    const bool isBlock = code.substr(at).starts_with("/*");
    if (!isBlock && !code.substr(at).starts_with("//")) continue;
    const std::size_t last = isBlock ? code.find("*/", at + 2) : code.find_first_of("\r\n", at);
    const std::size_t end = last == kNone ? code.size() : last + (isBlock ? 2 : 0);
    std::replace_if(&plain[at], &plain[end], [](char it) { return it != '\n' && it != '\r'; }, ' ');
  }
  return plain;
}

std::string withLoopCondition(std::string_view code, std::string_view condition) {
  const std::string plain = withoutComments(code);
  std::string bounded;
  std::size_t copied = 0;
  for (std::size_t at = 0; at < plain.size(); ++at) {
    const bool isFor = isWordAt(plain, at, "for");
    if (!isFor && !isWordAt(plain, at, "while")) continue;
    std::size_t before = plain.find_first_not_of(kSpace, at + (isFor ? 3 : 5));
    if (before == kNone || plain[before] != '(') continue;
    if (isFor) before = endOfPart(plain, before + 1);
    const std::size_t end = before == kNone ? kNone : endOfPart(plain, before + 1);
    if (end == kNone) break;

    bounded.append(plain, copied, before + 1 - copied).append(condition);
    const bool hasOwn = plain.find_first_not_of(kSpace, before + 1) < end;
    bounded.append(hasOwn ? " && (" : "").append(plain, before + 1, end - before - 1);
    bounded.append(hasOwn ? ")" : "");
    at = copied = end;
  }
  return bounded.append(plain, copied);
}

}  // namespace mirrorball::gl
