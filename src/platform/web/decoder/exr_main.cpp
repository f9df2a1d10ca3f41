// The OpenEXR decoder as a program of its own, which the worker fetches when it first meets one.
#include <emscripten/emscripten.h>

#include <cstddef>
#include <cstdint>
#include <new>
#include <string>

#include "io/image/exr.hpp"
#include "platform/web/decoder/host.hpp"

namespace mirrorball::web {

extern "C" EMSCRIPTEN_KEEPALIVE void decode(std::size_t size) {
  std::set_new_handler(host::outOfMemory);
  std::string bytes(size, '\0');
  host::take(bytes.data());
  // The worker reads the texels after this returns, and then drops the whole instance.
  static const Result<Image> image = decodeExr(bytes);
  if (!image) return host::fail(image.error().message.data(), image.error().message.size());
  const host::ImageHeader header{image->width, image->height, image->scale};
  host::deliver(&header, sizeof header, image->texels.data(),
                image->texels.size() * sizeof(std::uint32_t));
}

}  // namespace mirrorball::web
