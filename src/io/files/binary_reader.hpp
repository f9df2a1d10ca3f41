// Reads the numbers of a binary file. Past the end it gives zeros and remembers that, so a parser
// can read straight through and ask once whether the file was whole.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace mirrorball {

class BinaryReader {
 public:
  BinaryReader(std::string_view bytes, std::endian order) : bytes_(bytes), order_(order) {}

  bool ranOut() const { return ranOut_; }
  std::size_t position() const { return position_; }
  std::size_t remaining() const { return bytes_.size() - position_; }

  BinaryReader& seek(std::uint64_t position) {
    position_ = 0;
    take(position);
    return *this;
  }

  /// Empty if there are not that many.
  std::string_view take(std::uint64_t count) {
    if (count > remaining()) {
      ranOut_ = true;
      position_ = bytes_.size();
      return {};
    }
    const std::string_view taken = bytes_.substr(position_, static_cast<std::size_t>(count));
    position_ += taken.size();
    return taken;
  }

  std::uint8_t u8() { return number<std::uint8_t>(); }
  std::uint16_t u16() { return number<std::uint16_t>(); }
  std::uint32_t u32() { return number<std::uint32_t>(); }
  std::int32_t i32() { return number<std::int32_t>(); }
  std::uint64_t u64() { return number<std::uint64_t>(); }

 private:
  template <typename Number>
  Number number() {
    Number value = 0;
    take(sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
    return order_ == std::endian::native ? value : std::byteswap(value);
  }

  std::string_view bytes_;
  std::endian order_;
  std::size_t position_ = 0;
  bool ranOut_ = false;
};

}  // namespace mirrorball
