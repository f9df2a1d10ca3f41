#include "io/image/texture_cache.hpp"

#include <functional>
#include <memory>
#include <string>
#include <utility>

#include "io/image/map_budget.hpp"
#include "io/image/picture.hpp"

namespace mirrorball {

Result<SharedImage> TextureCache::decode(const FoundFile& file, Map use) {
  const PixelFormat format = holdsColor(use) ? PixelFormat::Srgba8 : PixelFormat::Rgba8;
  SharedImage& known = decoded_[{file.path, format}];
  if (known) return known;
  Result<Image> image = decodeMap(file.path, *file.bytes, options_);
  if (!image) return failure(image.error());
  image->format = format;
  return known = keep(std::move(*image));
}

SharedImage TextureCache::derived(const std::string& name, const std::function<Image()>& make) {
  SharedImage& known = derived_[name];
  if (!known) known = keep(make());
  return known;
}

SharedImage TextureCache::keep(Image image) const {
  if (options_.mapBudget) return options_.mapBudget->add(std::move(image));
  return std::make_shared<const Image>(std::move(image));
}

}  // namespace mirrorball
