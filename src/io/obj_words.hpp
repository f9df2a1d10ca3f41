// The numbers in an OBJ statement. The C library's readers take longer to set up than a number
// takes to scan, and tinyobjloader reads a damaged one as 0 without a word.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <string_view>

#include "io/text_scan.hpp"

namespace mirrorball {

/// A face's corner as it is written: 1 is the first of its kind, -1 the latest and 0 none.
struct ObjCorner {
  int position = 0;
  int uv = 0;
  int normal = 0;
};

/// Reads a statement's arguments from left to right.
class ObjWords {
 public:
  explicit ObjWords(std::string_view text) : at_(text.data()), end_(at_ + text.size()) {}

  /// Skips to the next word. False at the end or a comment.
  bool hasNext() {
    while (isBlank(peek())) ++at_;
    return peek() != '#';
  }

  /// Takes a word. If that is no number, this is false and `number` stays as it was.
  bool takeNumber(float& number) {
    const bool negative = takeMinus();
    const char* const first = at_;
    std::int64_t digits = 0;
    std::int64_t exponent = 0;
    // Digits past the eighteenth cannot change a float.
    constexpr std::int64_t kEnough = 100'000'000'000'000'000;
    for (; digits < kEnough && isAtDigit(); ++at_) digits = 10 * digits + (*at_ - '0');
    for (; isAtDigit(); ++at_) ++exponent;
    const bool hasPoint = take('.');
    for (; digits < kEnough && isAtDigit(); ++at_, --exponent) digits = 10 * digits + (*at_ - '0');
    while (isAtDigit()) ++at_;
    bool valid = at_ - first > (hasPoint ? 1 : 0);
    if (take('e') || take('E')) {
      exponent += takeInteger();
      valid = valid && at_[-1] >= '0' && at_[-1] <= '9';
    }
    if (!finishWord() || !valid) return false;
    const auto size = static_cast<float>(timesPowerOfTen(static_cast<double>(digits), exponent));
    number = std::copysign(size, negative ? -1.F : 1.F);
    return true;
  }

  /// Takes a word. False unless it is like 1, 1/2, 1//3 or 1/2/3.
  bool takeCorner(ObjCorner& corner) {
    corner.position = takeInteger();
    corner.uv = take('/') ? takeInteger() : 0;
    corner.normal = take('/') ? takeInteger() : 0;
    return finishWord();
  }

 private:
  static double timesPowerOfTen(double number, std::int64_t exponent) {
    static constexpr std::array<double, 19> kPowers{1,    1e1,  1e2,  1e3,  1e4,  1e5,  1e6,
                                                    1e7,  1e8,  1e9,  1e10, 1e11, 1e12, 1e13,
                                                    1e14, 1e15, 1e16, 1e17, 1e18};
    if (exponent <= 0 && -exponent < std::ssize(kPowers)) {
      return number / kPowers[static_cast<std::size_t>(-exponent)];
    }
    return number * std::pow(10.0, std::min(static_cast<double>(exponent), 99.0));
  }

  /// The end reads as the start of a comment.
  char peek() const { return at_ < end_ ? *at_ : '#'; }
  bool isAtDigit() const { return peek() >= '0' && peek() <= '9'; }

  bool take(char wanted) {
    const bool found = peek() == wanted;
    if (found) ++at_;
    return found;
  }

  bool takeMinus() { return !take('+') && take('-'); }

  /// It stops at the largest int, so that a huge index cannot wrap round to a valid one.
  int takeInteger() {
    const bool negative = takeMinus();
    constexpr std::int64_t kLargest = INT32_MAX;
    std::int64_t number = 0;
    for (; number < kLargest && isAtDigit(); ++at_) number = 10 * number + (*at_ - '0');
    while (isAtDigit()) ++at_;
    number = std::min(number, kLargest);
    return static_cast<int>(negative ? -number : number);
  }

  /// Skips what is left of the word, and is true if nothing was.
  bool finishWord() {
    const char* const from = at_;
    while (!isBlank(peek()) && peek() != '#') ++at_;
    return at_ == from;
  }

  const char* at_;
  const char* end_;
};

}  // namespace mirrorball
