#include "io/files/plain_text.hpp"

#include <algorithm>
#include <string>
#include <string_view>

#include "io/files/paths.hpp"

namespace mirrorball {

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

Result<std::string_view> plainText(std::string_view path, std::string_view bytes) {
  const std::string_view start = bytes.substr(0, 4096);
  const bool alternatesZeros = start.size() >= 4 && (start[0] == 0) == (start[2] == 0) &&
                               (start[1] == 0) == (start[3] == 0) &&
                               (start[0] == 0) != (start[1] == 0);
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF") || alternatesZeros) {
    return errorIn(path, "the text is UTF-16; save it as UTF-8");
  }
  if (start.contains('\0')) return errorIn(path, "not a text file");
  while (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  return bytes;
}

}  // namespace mirrorball
