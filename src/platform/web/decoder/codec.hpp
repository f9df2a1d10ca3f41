// A codec is a decoder that few files need, built as a program of its own so that the worker
// fetches it only when it meets such a file. The two programs share no memory: the codec offers its
// result piece by piece, and the worker copies each piece straight to where it belongs.
#pragma once

#include <cstddef>
#include <new>
#include <string>
#include <string_view>
#include <type_traits>

#include "core/image.hpp"
#include "core/result.hpp"
#include "io/gltf/draco.hpp"
#include "platform/web/decoder/host.hpp"

namespace mirrorball::web {

// Each `eachPiece` lists a result's pieces once, for both sides. A piece is a plain value or a list
// of them. Of any other list it is the count.
void eachPiece(std::string& bytes, auto visit) { visit(bytes); }

void eachPiece(Image& image, auto visit) {
  visit(image.width, image.height, image.format, image.scale, image.texels);
}

void eachPiece(DracoMesh& mesh, auto visit) {
  visit(mesh.indices, mesh.attributes);
  for (DracoAttribute& it : mesh.attributes) visit(it.id, it.width, it.wasInteger, it.values);
}

template <typename T>
void givePiece(const T& piece) {
  if constexpr (std::is_trivially_copyable_v<T>) {
    host::givePiece(&piece, sizeof piece);
  } else {
    host::givePiece(piece.data(), piece.size() * sizeof piece[0]);
  }
}

template <typename T>
void takePiece(T& piece) {
  const std::size_t size = host::nextPiece();
  if constexpr (std::is_trivially_copyable_v<T>) {
    host::take(&piece);
  } else {
    piece.resize(size / sizeof piece[0]);
    if constexpr (std::is_trivially_copyable_v<typename T::value_type>) host::take(piece.data());
  }
}

/// In the codec: decodes the `size` bytes that are on offer.
template <typename Decode>
void serveAsCodec(std::size_t size, Decode decode) {
  std::set_new_handler(host::outOfMemory);
  std::string bytes(size, '\0');
  host::take(bytes.data());
  // The pieces are read after this returns.
  static std::invoke_result_t<Decode, std::string_view> result;
  result = decode(bytes);
  if (!result) return host::fail(result.error().message.data(), result.error().message.size());
  eachPiece(*result, [](const auto&... pieces) { (givePiece(pieces), ...); });
}

/// In the worker's own program. `name` is that of a file in codecs/.
template <typename T>
Result<T> callCodec(std::string_view name, std::string_view bytes) {
  const double count = host::runCodec(name.data(), name.size(), bytes.data(), bytes.size());
  if (count < 0) {
    std::string cause(static_cast<std::size_t>(-count), '\0');
    host::take(cause.data());
    return failure(cause);
  }
  T result;
  eachPiece(result, [](auto&... pieces) { (takePiece(pieces), ...); });
  return result;
}

}  // namespace mirrorball::web
