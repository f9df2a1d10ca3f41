#include "io/image/webp.hpp"

#include <webp/decode.h>

#include <cstdint>
#include <string_view>

#include "io/image/radiance_image.hpp"

namespace mirrorball {

Result<Image> decodeWebp(std::string_view bytes) {
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  WebPBitstreamFeatures features{};
  if (WebPGetFeatures(data, bytes.size(), &features) != VP8_STATUS_OK) {
    return failure("the picture's header is truncated or damaged");
  }
  if (features.has_animation != 0) return failure("it is an animated WebP; give a still picture");
  if (const Result<> fits = checkPictureSize(features.width, features.height); !fits) {
    return failure(fits.error());
  }
  Image image{features.width, features.height};
  image.texels.resize(image.index(0, image.height));
  if (WebPDecodeRGBAInto(data, bytes.size(), reinterpret_cast<std::uint8_t*>(image.texels.data()),
                         4 * image.texels.size(), 4 * image.width) == nullptr) {
    return failure("the picture is truncated or damaged");
  }
  return image;
}

}  // namespace mirrorball
