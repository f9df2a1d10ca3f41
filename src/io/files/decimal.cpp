#include "io/files/decimal.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string_view>

namespace mirrorball {
namespace {

bool takeOneOf(std::string_view& text, std::string_view letters) {
  const bool found = !text.empty() && letters.contains(text.front());
  if (found) text.remove_prefix(1);
  return found;
}

double takeSign(std::string_view& text) {
  if (takeOneOf(text, "-")) return -1;
  takeOneOf(text, "+");
  return 1;
}

struct Digits {
  double value = 0;
  double dropped = 0;  ///< How many came after a double was full.

  /// Appends the digits that `text` starts with, and counts them.
  double take(std::string_view& text) {
    double count = 0;
    for (; !text.empty() && text.front() >= '0' && text.front() <= '9'; text.remove_prefix(1)) {
      if (value < 1e18) {
        value = 10 * value + (text.front() - '0');
      } else {
        ++dropped;
      }
      ++count;
    }
    return count;
  }
};

}  // namespace

std::optional<double> takeDecimal(std::string_view& text) {
  while (takeOneOf(text, " \t\r\n")) continue;
  const double sign = takeSign(text);
  Digits digits;
  const double whole = digits.take(text);
  const double decimals = takeOneOf(text, ".") ? digits.take(text) : 0;
  if (whole + decimals == 0) return std::nullopt;

  double exponent = digits.dropped - decimals;
  if (takeOneOf(text, "eE")) {
    const double direction = takeSign(text);
    Digits power;
    power.take(text);
    exponent += direction * power.value;
  }
  // Unlike its inverse, a power of ten is exact.
  const double scale = std::pow(10.0, std::min(std::abs(exponent), 280.0));
  return sign * (exponent < 0 ? digits.value / scale : digits.value * scale);
}

}  // namespace mirrorball
