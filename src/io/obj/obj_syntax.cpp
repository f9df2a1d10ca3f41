#include "io/obj/obj_syntax.hpp"

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace mirrorball {
namespace {

/// The states that every syntax has: after a fault, and between words.
enum : std::uint8_t { Damaged, Gap };

/// A state machine, in which a byte that has no step leads to Damaged for good.
class Syntax {
 public:
  struct Step {
    std::initializer_list<std::uint8_t> from;
    std::string_view bytes;
    std::uint8_t to = Damaged;
  };

  constexpr Syntax(std::initializer_list<Step> steps) {
    for (const auto& [states, bytes, to] : steps) {
      for (const std::uint8_t from : states) {
        for (const unsigned char byte : bytes) next_[byte] |= std::uint64_t{to} << 4U * from;
      }
    }
  }

  bool allows(std::string_view words) const {
    std::uint64_t state = Gap;
    for (const char byte : words) state = after(state, byte);
    return after(state, ' ') == Gap;
  }

 private:
  std::uint64_t after(std::uint64_t state, unsigned char byte) const {
    return (next_[byte] >> 4 * state) & 0xFU;
  }

  /// For each byte, the next state from each of 16, in four bits apiece. Unlike with a table of
  /// bytes and states, a look-up need not wait for the one before it.
  std::array<std::uint64_t, 256> next_{};
};

constexpr std::string_view kDigits = "0123456789";

}  // namespace

bool areNumbers(std::string_view words) {
  // An exponent stops at three digits, because a long one overflows in the library.
  enum : std::uint8_t { Sign = Gap + 1, Whole, Point, Fraction, E, ESign, Exp1, Exp2, Exp3 };
  static constexpr Syntax kNumbers{{{Gap}, "+-", Sign},
                                   {{Gap, Sign, Whole}, kDigits, Whole},
                                   {{Gap, Sign}, ".", Point},
                                   {{Whole}, ".", Fraction},
                                   {{Point, Fraction}, kDigits, Fraction},
                                   {{Whole, Fraction}, "eE", E},
                                   {{E}, "+-", ESign},
                                   {{E, ESign}, kDigits, Exp1},
                                   {{Exp1}, kDigits, Exp2},
                                   {{Exp2}, kDigits, Exp3},
                                   {{Gap, Whole, Fraction, Exp1, Exp2, Exp3}, " \t", Gap}};
  return kNumbers.allows(words);
}

bool hasHugeNumber(std::string_view words) {
  int digits = 0;
  for (const char letter : words) {
    digits = letter >= (digits > 0 ? '0' : '1') && letter <= '9' ? digits + 1 : 0;
    if (digits == 10) return true;
  }
  return false;
}

bool areCorners(std::string_view words) {
  enum : std::uint8_t { Sign1 = Gap + 1, Position, Slash1, Sign2, Uv, Slash2, Sign3, Normal };
  static constexpr Syntax kCorners{{{Gap}, "+-", Sign1},
                                   {{Gap, Sign1, Position}, kDigits, Position},
                                   {{Position}, "/", Slash1},
                                   {{Slash1}, "+-", Sign2},
                                   {{Slash1, Sign2, Uv}, kDigits, Uv},
                                   {{Slash1, Uv}, "/", Slash2},
                                   {{Slash2}, "+-", Sign3},
                                   {{Slash2, Sign3, Normal}, kDigits, Normal},
                                   {{Gap, Position, Slash1, Uv, Slash2, Normal}, " \t", Gap}};
  return kCorners.allows(words);
}

}  // namespace mirrorball
