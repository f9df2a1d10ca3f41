#include "io/image/picture.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "io/files/paths.hpp"
#include "io/files/plain_text.hpp"
#include "io/image/bitmap.hpp"
#include "io/image/hdr.hpp"

namespace mirrorball {
namespace {

bool isHdr(std::string_view bytes) { return bytes.starts_with("#?"); }

bool isPfm(std::string_view bytes) {
  return (bytes.starts_with("PF") || bytes.starts_with("Pf")) &&
         trimmed(bytes.substr(2, 1)).empty();
}

bool isBitmap(std::string_view bytes) {
  return bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8\xFF") ||
         bytes.starts_with("BM");
}

Result<Image> decode(const std::string& path, std::string_view bytes, const LoadOptions& options) {
  if (bytes.empty()) return failure("the file is empty");
  if (isHdr(bytes)) return decodeHdr(bytes);
  if (isPfm(bytes)) return decodePfm(bytes);
  if (bytes.starts_with(kExrSignature)) {
    if (!options.decodeExr) return failure("the OpenEXR decoder is not available");
    return options.decodeExr(bytes);
  }
  if (isBitmap(bytes) || extension(path) == ".tga") return decodeBitmap(bytes);  // TGA has no mark.
  return failure(
      "not a picture in a known format (Radiance HDR, OpenEXR, PFM, JPEG, PNG, TGA, BMP)");
}

}  // namespace

bool hasPictureExtension(std::string_view path) {
  constexpr std::array<std::string_view, 8> kKnown{".hdr",  ".exr", ".pfm", ".jpg",
                                                   ".jpeg", ".png", ".tga", ".bmp"};
  return std::ranges::contains(kKnown, extension(path));
}

bool hasPictureSignature(std::string_view bytes) {
  return isHdr(bytes) || isPfm(bytes) || isBitmap(bytes) || bytes.starts_with(kExrSignature);
}

Result<Image> decodePicture(const std::string& path, std::string_view bytes,
                            const LoadOptions& options) {
  Result<Image> image = decode(path, bytes, options);
  if (!image) return errorIn(path, image.error().message);
  return image;
}

}  // namespace mirrorball
