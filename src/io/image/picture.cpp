#include "io/image/picture.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>

#include "io/files/paths.hpp"
#include "io/files/plain_text.hpp"
#include "io/files/unread_formats.hpp"
#include "io/image/bitmap.hpp"
#include "io/image/gain_map.hpp"
#include "io/image/hdr.hpp"
#include "io/image/ktx2.hpp"
#include "io/image/orientation.hpp"
#include "io/image/photo_metadata.hpp"

namespace mirrorball {
namespace {

bool isHdr(std::string_view bytes) { return bytes.starts_with("#?"); }

bool isPfm(std::string_view bytes) {
  return (bytes.starts_with("PF") || bytes.starts_with("Pf")) &&
         trimmed(bytes.substr(2, 1)).empty();
}

bool isBitmap(std::string_view bytes) {
  return isPng(bytes) || isJpeg(bytes) || bytes.starts_with("BM");
}

/// The texels as they are stored.
Result<Image> decode(const std::string& path, std::string_view bytes, const LoadOptions& options) {
  if (bytes.empty()) return failure("the file is empty");
  if (isHdr(bytes)) return decodeHdr(bytes);
  if (isPfm(bytes)) return decodePfm(bytes);
  if (bytes.starts_with(kKtx2Signature)) return decodeKtx2(bytes);
  if (bytes.starts_with(kExrSignature)) {
    if (!options.decodeExr) return failure("the OpenEXR decoder is not available");
    return options.decodeExr(bytes);
  }
  if (isWebp(bytes)) {
    if (!options.decodeWebp) return failure("the WebP decoder is not available");
    return options.decodeWebp(bytes);
  }
  if (isBitmap(bytes) || extension(path) == ".tga") return decodeBitmap(bytes);  // TGA has no mark.
  return failure(unreadFormat(path, bytes)
                     .value_or("not a picture in a known format (Radiance HDR, OpenEXR, PFM, KTX2, "
                               "JPEG, PNG, WebP, TGA, BMP)"));
}

}  // namespace

bool hasPictureExtension(std::string_view path) {
  constexpr auto kKnown = std::to_array<std::string_view>(
      {".hdr", ".exr", ".pfm", ".ktx2", ".jpg", ".jpeg", ".png", ".webp", ".tga", ".bmp"});
  return std::ranges::contains(kKnown, extension(path));
}

bool hasPictureSignature(std::string_view bytes) {
  return isOnlyForSkies(bytes) || isBitmap(bytes) || isWebp(bytes);
}

bool isOnlyForSkies(std::string_view bytes) {
  return isHdr(bytes) || isPfm(bytes) || bytes.starts_with(kExrSignature) ||
         bytes.starts_with(kKtx2Signature);
}

Result<Image> decodePicture(const std::string& path, std::string_view bytes,
                            const LoadOptions& options) {
  const PhotoMetadata metadata = readPhotoMetadata(bytes);
  Result<Image> image = decode(path, bytes, options);
  if (image && isJpeg(bytes)) image = withGainMap(std::move(*image), metadata, bytes);
  if (!image) return errorIn(path, image.error().message);
  return oriented(std::move(*image), exifOrientation(metadata.exif));
}

Result<Image> decodeMap(const std::string& path, std::string_view bytes,
                        const LoadOptions& options) {
  if (isOnlyForSkies(bytes)) {
    return errorIn(path, "a material's map must be a JPEG, PNG, WebP, TGA or BMP");
  }
  Result<Image> image = decode(path, bytes, options);
  if (!image) return errorIn(path, image.error().message);
  return image;
}

}  // namespace mirrorball
