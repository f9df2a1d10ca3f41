#include "ui/widgets/words.hpp"

#include <cstdarg>
#include <cstdio>
#include <string_view>

namespace mirrorball::ui {

Words formatted(const char* format, ...) {
  Words plain;
  va_list values;
  va_start(values, format);
  static_cast<void>(std::vsnprintf(plain.letters.data(), plain.letters.size(), format, values));
  va_end(values);

  constexpr std::string_view kMinus = "−";
  Words words;
  std::size_t length = 0;
  for (const char& letter : std::string_view(plain)) {
    const std::string_view sign = letter == '-' ? kMinus : std::string_view(&letter, 1);
    if (length + sign.size() >= words.letters.size()) break;
    length += sign.copy(&words.letters[length], sign.size());
  }
  return words;
}

}  // namespace mirrorball::ui
