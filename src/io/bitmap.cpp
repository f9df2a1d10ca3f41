#include "io/bitmap.hpp"

#include <stb_image.h>

#include <memory>

#include "io/radiance_image.hpp"

namespace mirrorball {
namespace {

std::int64_t bigEndian(std::string_view bytes) {
  std::int64_t number = 0;
  for (const char byte : bytes) number = number * 256 + static_cast<unsigned char>(byte);
  return number;
}

/// stb_image fills the rest of a cut-off JPEG with grey. A whole one has an end marker after its
/// first scan; the segments before that are stepped over because a thumbnail has its own.
bool isTruncatedJpeg(std::string_view bytes) {
  if (!bytes.starts_with(kJpegSignature)) return false;
  std::size_t at = 2;
  while (at + 4 <= bytes.size() && bytes[at] == '\xFF' && bytes[at + 1] != '\xDA') {
    const bool padding = bytes[at + 1] == '\xFF';
    at += padding ? 1 : 2 + static_cast<std::size_t>(bigEndian(bytes.substr(at + 2, 2)));
  }
  return bytes.find("\xFF\xD9", at) == std::string_view::npos;
}

Error stbFailure() {
  const char* given = stbi_failure_reason();
  const std::string reason = given != nullptr ? given : "";
  if (reason == "Out of memory") return {"not enough memory"};
  return {"the picture is truncated or damaged" + (reason.empty() ? "" : " (" + reason + ")")};
}

}  // namespace

Result<Image> decodeBitmap(std::string_view bytes) {
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto size = static_cast<int>(bytes.size());
  Image image;
  // stb_image will not even measure a very large PNG.
  if (bytes.starts_with("\x89PNG") && size >= 24 && bytes.substr(12, 4) == "IHDR") {
    const Result<> fits =
        checkPictureSize(bigEndian(bytes.substr(16, 4)), bigEndian(bytes.substr(20, 4)));
    if (!fits) return fits.error();
  }
  if (stbi_info_from_memory(data, size, &image.width, &image.height, nullptr) == 0) {
    return Error{"the picture's header is truncated or damaged"};
  }
  image.height = std::abs(image.height);  // A top-down BMP's is negative.
  if (const Result<> fits = checkPictureSize(image.width, image.height); !fits) return fits.error();
  constexpr std::size_t kMostTexelsPerByte = 8300;  // One bit each, deflated 1032 to 1.
  if (isTruncatedJpeg(bytes) || image.index(0, image.height) / kMostTexelsPerByte > bytes.size()) {
    return Error{"the file is truncated"};
  }
  const std::unique_ptr<stbi_uc, void (*)(void*)> texels(
      stbi_load_from_memory(data, size, &image.width, &image.height, nullptr, 4), stbi_image_free);
  if (!texels) return stbFailure();
  const auto* first = reinterpret_cast<const std::uint32_t*>(texels.get());
  image.texels.assign(first, first + image.index(0, image.height));
  return image;
}

}  // namespace mirrorball
