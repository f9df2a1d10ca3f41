// One name can be spelled in several ways. macOS stores "é" as "e" and a combining accent, while
// the file that names it holds the one letter, and Windows does not mind the case.
// Reference: Unicode Standard Annex 15, "Normalization Forms".
#pragma once

#include <string>
#include <string_view>

namespace mirrorball {

/// The same for all spellings of a UTF-8 name in Latin, Greek, Cyrillic, kana or Hangul. It is only
/// for comparing.
std::u32string nameKey(std::string_view name);

}  // namespace mirrorball
