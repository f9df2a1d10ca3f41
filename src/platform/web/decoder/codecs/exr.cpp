// OpenEXR as a codec: see codec.hpp.
#include "io/image/exr.hpp"

#include <emscripten/emscripten.h>

#include <cstddef>

#include "platform/web/decoder/codec.hpp"

extern "C" EMSCRIPTEN_KEEPALIVE void decode(std::size_t size) {
  mirrorball::web::serveAsCodec(size, mirrorball::decodeExr);
}
