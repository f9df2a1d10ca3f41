#include "io/image/texture_cache.hpp"

#include <functional>
#include <memory>
#include <string>
#include <utility>

#include "io/files/paths.hpp"
#include "io/image/picture.hpp"

namespace mirrorball {

Result<SharedImage> TextureCache::decode(const FoundFile& file, Map use) {
  const PixelFormat format = holdsColor(use) ? PixelFormat::Srgba8 : PixelFormat::Rgba8;
  SharedImage& known = decoded_[{file.path, format}];
  if (known) return known;
  Result<Image> image = decodePicture(file.path, *file.bytes, options_);
  if (!image) return failure(image.error());
  if (image->format == PixelFormat::Rgb9e5) {
    return errorIn(file.path, "a material's map must be a JPEG, PNG, TGA or BMP");
  }
  image->format = format;
  return known = std::make_shared<const Image>(std::move(*image));
}

SharedImage TextureCache::derived(const std::string& name, const std::function<Image()>& make) {
  SharedImage& known = derived_[name];
  if (!known) known = std::make_shared<const Image>(make());
  return known;
}

}  // namespace mirrorball
