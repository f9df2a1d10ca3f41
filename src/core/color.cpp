#include "core/color.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace mirrorball {
namespace {

/// Finds the nearest byte without a power. The steps are so fine that none spans two roundings.
class SrgbTable {
 public:
  SrgbTable() {
    for (std::size_t byte = 0; byte < roundsUpAt_.size(); ++byte) {
      roundsUpAt_[byte] = linearFromSrgb((static_cast<float>(byte) + 0.5F) / 255);
    }
    std::uint8_t byte = 0;
    for (std::size_t step = 0; step <= kSteps; ++step) {
      if (static_cast<float>(step) / kSteps >= roundsUpAt_[byte]) ++byte;
      byteAtStep_[step] = byte;
    }
  }

  std::uint32_t byteOf(float linear) const {
    linear = linear > 0 ? std::min(linear, 1.F) : 0;
    const std::uint32_t byte = byteAtStep_[static_cast<int>(linear * kSteps)];
    return byte + (linear >= roundsUpAt_[byte] ? 1 : 0);
  }

 private:
  static constexpr std::size_t kSteps = 4096;

  std::array<float, 256> roundsUpAt_{};
  std::array<std::uint8_t, kSteps + 1> byteAtStep_{};
};

}  // namespace

std::uint32_t srgbBytesFromLinear(vec3 color) {
  static const SrgbTable table;
  return table.byteOf(color.r) | table.byteOf(color.g) << 8U | table.byteOf(color.b) << 16U;
}

}  // namespace mirrorball
