#include "io/gltf/draco.hpp"

#include <draco/compression/decode.h>

#include <cstddef>
#include <string>
#include <string_view>

#include "io/files/limits.hpp"

namespace mirrorball {

Result<DracoMesh> decodeDraco(std::string_view bytes) {
  const std::string damaged = "a Draco mesh is truncated or damaged";
  draco::DecoderBuffer buffer;
  buffer.Init(bytes.data(), bytes.size());
  const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
  if (!decoded.ok()) return failure(damaged + " (" + decoded.status().error_msg_string() + ")");
  draco::Mesh& source = *decoded.value();
  if (source.num_faces() > kMaxTriangles || source.num_points() > 3 * kMaxTriangles) {
    return failure("a Draco mesh has more than the limit of 10 million triangles");
  }

  DracoMesh mesh;
  mesh.indices.reserve(std::size_t{3} * source.num_faces());
  for (draco::FaceIndex face(0); face < source.num_faces(); ++face) {
    for (const draco::PointIndex corner : source.face(face)) mesh.indices.push_back(corner.value());
  }
  for (int i = 0; i < source.num_attributes(); ++i) {
    draco::PointAttribute& from = *source.attribute(i);
    if (from.num_components() > 4) continue;  // None that a renderer reads is so wide.
    from.set_normalized(false);               // It is the glTF accessor that decides.
    DracoAttribute& to = mesh.attributes.emplace_back(from.unique_id(), from.num_components(),
                                                      draco::IsDataTypeIntegral(from.data_type()));
    to.values.resize(std::size_t{to.width} * source.num_points());
    for (draco::PointIndex point(0); point < source.num_points(); ++point) {
      const draco::AttributeValueIndex at = from.mapped_index(point);
      float* values = &to.values[std::size_t{to.width} * point.value()];
      if (at.value() >= from.size() || !from.ConvertValue(at, values)) return failure(damaged);
    }
  }
  return mesh;
}

}  // namespace mirrorball
