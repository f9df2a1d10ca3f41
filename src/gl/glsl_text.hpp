// The little that is known here of GLSL's grammar: its comments, and where a loop's condition is.
#pragma once

#include <string>
#include <string_view>

namespace mirrorball::gl {

/// Spaces take their place, so that everything else stays where it was.
std::string withoutComments(std::string_view code);

/// Every `for` and `while` goes on only as long as `condition` holds too. No line moves.
std::string withLoopCondition(std::string_view code, std::string_view condition);

inline bool isNameLetter(char letter) {
  return letter == '_' || (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
         (letter >= 'A' && letter <= 'Z');
}

}  // namespace mirrorball::gl
