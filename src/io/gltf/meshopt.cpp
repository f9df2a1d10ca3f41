#include "io/gltf/meshopt.hpp"

#include <meshoptimizer.h>

#include <string>
#include <string_view>

namespace mirrorball {
namespace {

/// meshoptimizer takes these rules of the extension on trust.
bool isAllowed(const MeshoptLayout& layout) {
  const auto [count, stride, mode, filter] = layout;
  if (mode == cgltf_meshopt_compression_mode_attributes) {
    if (filter == cgltf_meshopt_compression_filter_octahedral) return stride == 4 || stride == 8;
    if (filter == cgltf_meshopt_compression_filter_quaternion) return stride == 8;
    return stride > 0 && stride <= 256 && stride % 4 == 0;
  }
  if (mode == cgltf_meshopt_compression_mode_triangles && count % 3 != 0) return false;
  return mode != cgltf_meshopt_compression_mode_invalid && (stride == 2 || stride == 4) &&
         filter == cgltf_meshopt_compression_filter_none;
}

}  // namespace

Result<std::string> decodeMeshopt(std::string_view bytes, const MeshoptLayout& layout) {
  if (!isAllowed(layout)) {
    return failure("a meshopt buffer view's mode, filter, stride and count do not go together");
  }
  const auto [count, stride, mode, filter] = layout;
  auto* decode = meshopt_decodeVertexBuffer;
  if (mode == cgltf_meshopt_compression_mode_triangles) decode = meshopt_decodeIndexBuffer;
  if (mode == cgltf_meshopt_compression_mode_indices) decode = meshopt_decodeIndexSequence;

  std::string plain(count * stride, '\0');
  const auto* source = reinterpret_cast<const unsigned char*>(bytes.data());
  if (decode(plain.data(), count, stride, source, bytes.size()) != 0) {
    return failure("a meshopt buffer view is truncated or damaged");
  }
  if (filter == cgltf_meshopt_compression_filter_octahedral) {
    meshopt_decodeFilterOct(plain.data(), count, stride);
  } else if (filter == cgltf_meshopt_compression_filter_quaternion) {
    meshopt_decodeFilterQuat(plain.data(), count, stride);
  } else if (filter == cgltf_meshopt_compression_filter_exponential) {
    meshopt_decodeFilterExp(plain.data(), count, stride);
  }
  return plain;
}

}  // namespace mirrorball
