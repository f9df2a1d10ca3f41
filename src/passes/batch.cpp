#include "passes/batch.hpp"

#include <array>
#include <cstddef>
#include <string_view>

namespace mirrorball {
namespace {

constexpr std::string_view kMeshVertexShader = "vertex/mesh.glsl";

}  // namespace

gl::Variant Batch::variant(std::string_view fragment) const {
  constexpr std::array<std::string_view, kMapCount> kMapDefines{
      "COLOR_MAP", "NORMAL_MAP", "METALLIC_MAP", "ROUGHNESS_MAP", "OCCLUSION_MAP", "EMISSIVE_MAP"};
  gl::Variant variant(fragment, kMeshVertexShader);
  for (std::size_t i = 0; i < maps.size(); ++i) {
    // Phong shading knows no metals, and needs all the rest of the 16 samplers that GLES promises.
    const bool isRead = type != MaterialType::Phong || static_cast<Map>(i) != Map::Metallic;
    variant.define(kMapDefines[i], maps[i] != nullptr && isRead);
  }
  const bool isFlat = !model && !isCurvedShape() && map(Map::Normal) == nullptr && !doubleSided;
  return variant.define("TEXTURED", maps != decltype(maps){})
      .define("CUT_OUT", cutsOut())
      .define("VERTEX_COLORS", model && !model->colors.empty())
      .define("BOX", isBox())
      .define("DOUBLE_SIDED", doubleSided)
      .define("EXACT_SPHERE", exactSphere)
      .define("OUTLINE_ONLY", outlineOnly)
      .define("FLAT_FACES", isFlat && (type == MaterialType::Pbr || type == MaterialType::Phong));
}

gl::Variant Batch::shapeVariant(std::string_view fragment) const {
  return gl::Variant(fragment, kMeshVertexShader)
      .define("TEXTURED", cutsOut())
      .define("CUT_OUT", cutsOut())
      .define("BOX", isBox())
      .define("EXACT_SPHERE", outlineOnly)
      .define("OUTLINE_ONLY", outlineOnly);
}

}  // namespace mirrorball
