// meshoptimizer's decoder as a codec: see codec.hpp. Its bytes start with their MeshoptLayout.
#include "io/gltf/meshopt.hpp"

#include <emscripten/emscripten.h>

#include <cstddef>
#include <cstring>
#include <string_view>

#include "platform/web/decoder/codec.hpp"

extern "C" EMSCRIPTEN_KEEPALIVE void decode(std::size_t size) {
  mirrorball::web::serveAsCodec(size, [](std::string_view bytes) {
    mirrorball::MeshoptLayout layout;
    std::memcpy(&layout, bytes.data(), sizeof layout);
    return mirrorball::decodeMeshopt(bytes.substr(sizeof layout), layout);
  });
}
