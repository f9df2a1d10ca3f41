#include "io/image/bitmap.hpp"

#include <stb_image.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string>
#include <string_view>

#include "io/image/radiance_image.hpp"

namespace mirrorball {
namespace {

std::int64_t bigEndian(std::string_view bytes) {
  std::int64_t number = 0;
  for (const char byte : bytes) number = number * 256 + static_cast<unsigned char>(byte);
  return number;
}

/// stb_image takes zeros for whatever lies past a file's end, and reports success. Feeding it the
/// bytes shows when it wants more than there are.
struct Feed {
  std::string_view rest;
  bool ranOut = false;

  static int read(void* self, char* buffer, int size) {
    Feed& feed = *static_cast<Feed*>(self);
    const auto count = static_cast<int>(feed.rest.copy(buffer, size));
    feed.rest.remove_prefix(count);
    constexpr int kReadAhead = 128;  // A request of this size only fills its buffer.
    feed.ranOut = feed.ranOut || (count < size && (count == 0 || size != kReadAhead));
    return count;
  }

  static void skip(void* self, int size) {
    std::string_view& rest = static_cast<Feed*>(self)->rest;
    rest.remove_prefix(std::min<std::size_t>(size, rest.size()));
  }

  static int isAtEnd(void* self) { return static_cast<Feed*>(self)->rest.empty() ? 1 : 0; }
};

Failure stbFailure() {
  const char* given = stbi_failure_reason();
  const std::string reason = given != nullptr ? given : "";
  if (reason == "Out of memory") return failure("not enough memory");
  return failure("the picture is truncated or damaged" +
                 (reason.empty() ? "" : " (" + reason + ")"));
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
    if (!fits) return failure(fits.error());
  }
  if (stbi_info_from_memory(data, size, &image.width, &image.height, nullptr) == 0) {
    return failure("the picture's header is truncated or damaged");
  }
  image.height = std::abs(image.height);  // A top-down BMP's is negative.
  if (const Result<> fits = checkPictureSize(image.width, image.height); !fits)
    return failure(fits.error());
  constexpr std::size_t kMostTexelsPerByte = 8300;  // One bit each, deflated 1032 to 1.
  if (image.index(0, image.height) / kMostTexelsPerByte > bytes.size()) {
    return failure("the file is truncated");
  }
  Feed feed{bytes};
  const stbi_io_callbacks callbacks{Feed::read, Feed::skip, Feed::isAtEnd};
  const std::unique_ptr<stbi_uc, void (*)(void*)> texels(
      stbi_load_from_callbacks(&callbacks, &feed, &image.width, &image.height, nullptr, 4),
      stbi_image_free);
  if (feed.ranOut) return failure("the file is truncated");
  if (!texels) return stbFailure();
  const auto* first = reinterpret_cast<const std::uint32_t*>(texels.get());
  image.texels.assign(first, first + image.index(0, image.height));
  return image;
}

}  // namespace mirrorball
