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

/// Reads a statement's arguments from left to right. Inlining keeps its place in a register.
class ObjWords {
 public:
  explicit ObjWords(std::string_view text) : at_(text.data()), end_(at_ + text.size()) {}

  /// Skips to the next word. False at the end or a comment.
  bool hasNext() {
    while (isBlank(peek())) ++at_;
    return peek() != '#';
  }

  /// Takes a word. If that is no number, this is false and `number` stays as it was.
  [[gnu::always_inline]] bool takeNumber(float& number) {
    const bool negative = takeMinus();
    const char* const first = at_;
    std::int64_t digits = 0;
    appendDigits(digits);
    std::int64_t exponent = skipDigits();
    const bool hasPoint = take('.');
    exponent -= appendDigits(digits);
    skipDigits();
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
  static constexpr auto kPowersOfTen = [] {
    std::array<std::int64_t, 19> powers{1};
    for (std::size_t at = 1; at < powers.size(); ++at) powers[at] = 10 * powers[at - 1];
    return powers;
  }();

  static double timesPowerOfTen(double number, std::int64_t exponent) {
    if (exponent <= 0 && -exponent < std::ssize(kPowersOfTen)) {
      return number / static_cast<double>(kPowersOfTen[static_cast<std::size_t>(-exponent)]);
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

  /// Stops once `number` has eighteen, as more cannot change a float. Gives how many it took.
  [[gnu::always_inline]] std::ptrdiff_t appendDigits(std::int64_t& number) {
    const char* const from = at_;
    if (end_ - at_ >= 8 && number < kPowersOfTen[10]) {
      const Digits digits = leadingDigits(eightBytesAt(at_));
      number = number * kPowersOfTen[digits.count] + digits.value;
      at_ += digits.count;
    }
    for (; isAtDigit() && number < kPowersOfTen[17]; ++at_) number = 10 * number + (*at_ - '0');
    return at_ - from;
  }

  std::ptrdiff_t skipDigits() {
    const char* const from = at_;
    while (isAtDigit()) ++at_;
    return at_ - from;
  }

  /// It stops at the largest int, so that a huge index cannot wrap round to a valid one.
  [[gnu::always_inline]] int takeInteger() {
    const bool negative = takeMinus();
    std::int64_t number = 0;
    appendDigits(number);
    skipDigits();
    number = std::min<std::int64_t>(number, INT32_MAX);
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
