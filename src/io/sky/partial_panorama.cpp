#include "io/sky/partial_panorama.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/files/limits.hpp"
#include "io/files/plain_text.hpp"
#include "io/image/xmp.hpp"

namespace mirrorball {

using glm::dvec2;

std::optional<PanoramaArea> panoramaArea(std::string_view xmp, const Image& picture) {
  const XmpProperties tags(xmp, "http://ns.google.com/photos/1.0/panorama/", "GPano");
  const auto tag = [&](std::string_view name, double fallback) {
    const std::vector<double> numbers = tags.numbers(name);
    return numbers.size() == 1 && std::abs(numbers[0]) < 1e9 ? numbers[0] : fallback;
  };
  const std::string projection = lowerCase(tags.text("ProjectionType"));
  if (!projection.empty() && projection != "equirectangular") return std::nullopt;

  const dvec2 actual(picture.width, picture.height);
  const dvec2 cropped(tag("CroppedAreaImageWidthPixels", actual.x),
                      tag("CroppedAreaImageHeightPixels", actual.y));
  const double fullWidth = tag("FullPanoWidthPixels", 0);
  const dvec2 full(fullWidth, tag("FullPanoHeightPixels", fullWidth / 2));
  if (std::min({cropped.x, cropped.y, full.x, full.y}) < 1) return std::nullopt;
  if (cropped.x > 1.01 * full.x || cropped.y > 1.01 * full.y) return std::nullopt;
  // Editors resize a picture and leave its tags, which still hold if it has kept its shape.
  const double expectedHeight = cropped.y * actual.x / cropped.x;
  if (std::abs(actual.y - expectedHeight) > 1 + 0.02 * actual.y) return std::nullopt;

  const dvec2 centred = (full - cropped) / 2.0;
  const dvec2 corner(tag("CroppedAreaLeftPixels", centred.x),
                     tag("CroppedAreaTopPixels", centred.y));
  return PanoramaArea{corner / full, glm::min(cropped / full, 1.0)};
}

Image placedOnSphere(Image picture, const PanoramaArea& area) {
  // A narrow view would make a vast sphere that is nearly all black, so it is reduced.
  const double mostTexels = std::clamp(8.0 * static_cast<double>(picture.texels.size()),
                                       8192.0 * 4096, static_cast<double>(kMaxTexels));
  dvec2 wanted = dvec2(picture.width, picture.height) / area.size;
  while (wanted.x * wanted.y > mostTexels || std::max(wanted.x, wanted.y) > kMaxPictureSide) {
    wanted /= 2;
    picture = halved(picture);
  }
  const ivec2 size(glm::max(glm::round(wanted), 1.0));
  if (size == ivec2(picture.width, picture.height) && area.corner == dvec2(0)) return picture;

  const std::uint32_t black = picture.format == PixelFormat::Rgb9e5 ? 0 : 0xFF000000U;
  Image sphere{size.x, size.y, picture.format, picture.scale, {}};
  sphere.texels.assign(sphere.index(0, size.y), black);
  // The picture may reach across the seam, but not over a pole.
  const dvec2 start(glm::fract(area.corner.x), std::clamp(area.corner.y, -1.0, 1.0));
  const ivec2 corner(glm::round(start * dvec2(size)));
  for (int y = std::max(0, -corner.y); y < std::min(picture.height, size.y - corner.y); ++y) {
    for (int x = 0; x < picture.width; ++x) {
      sphere.texels[sphere.index((corner.x + x) % size.x, corner.y + y)] =
          picture.texels[picture.index(x, y)];
    }
  }
  return sphere;
}

}  // namespace mirrorball
