#include "io/sky/packed_sky.hpp"

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "io/image/bitmap.hpp"

namespace mirrorball {

Result<Image> decodePackedSky(std::string_view bytes) {
  const Failure damaged = failure("the file is truncated or damaged");
  PackedSkyHeader header;
  if (bytes.size() < sizeof header) return damaged;
  std::memcpy(&header, bytes.data(), sizeof header);
  bytes.remove_prefix(sizeof header);
  if (header.exactCount > bytes.size() / sizeof(ExactTexel)) return damaged;
  Result<Image> image = decodeBitmap(bytes.substr(header.exactCount * sizeof(ExactTexel)));
  if (!image) return image;

  std::array<float, 256> values{};
  for (std::size_t byte = 0; byte < 256; ++byte) {
    values[byte] = header.valueOf(static_cast<float>(byte));
  }
  for (std::uint32_t& texel : image->texels) {
    texel = packRgb9e5(
        {values[texel & 255U], values[(texel >> 8U) & 255U], values[(texel >> 16U) & 255U]});
  }
  for (std::size_t number = 0; number < header.exactCount; ++number) {
    ExactTexel exact;
    std::memcpy(&exact, &bytes[number * sizeof exact], sizeof exact);
    if (exact.index >= image->texels.size()) return damaged;
    image->texels[exact.index] = exact.rgb9e5;
  }
  image->format = PixelFormat::Rgb9e5;
  image->scale = header.scale;
  return image;
}

}  // namespace mirrorball
