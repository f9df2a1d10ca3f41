// What the instances of one draw call share: a mesh, maps, and all that chooses their shader.
#pragma once

#include <array>
#include <memory>
#include <string_view>
#include <utility>

#include "gl/variant.hpp"
#include "render/gpu_assets.hpp"
#include "scene/scene.hpp"

namespace mirrorball {

struct Batch {
  std::shared_ptr<const Mesh> model;  ///< Null for a built-in shape.
  Shape shape = Shape::Sphere;
  bool isRoundSphere = false;
  bool isInsideOut = false;  ///< A negative scale reverses its triangles' winding.

  MaterialType shadingModel = MaterialType::Pbr;
  std::array<const GpuImage*, kMapCount> maps{};
  bool reflectsScene = false;
  bool isSharp = false;
  bool scatters = false;
  bool transmits = false;
  bool disperses = false;
  bool hasCommonRoughness = false;  ///< See common_roughness.hpp.
  bool doubleSided = false;
  bool castsShadow = true;

  const GpuImage* map(Map which) const { return maps[std::to_underlying(which)]; }
  bool cutsOut() const { return map(Map::Color) != nullptr && map(Map::Color)->hasHoles; }
  bool is(Shape other) const { return !model && shape == other; }
  bool isCurvedShape() const { return is(Shape::Sphere) || is(Shape::Torus); }
  /// All that it shows is its surroundings, as a polished metal or glass does.
  bool isMirrorOrGlass() const { return isSharp && !scatters; }
  bool hasFlatFaces() const {
    return !model && !isCurvedShape() && !doubleSided && map(Map::Normal) == nullptr;
  }
  bool isFlatMirror() const { return !model && !isCurvedShape() && isMirrorOrGlass(); }
  const std::shared_ptr<const Mesh>& mesh(int level) const {
    return model ? model : shapeMesh(shape, level);
  }

  /// The variant of a shader that needs this batch's shape, holes included, but not its material.
  gl::Variant shapeVariant(std::string_view fragment) const {
    return gl::Variant{fragment, "render/mesh_vertex.glsl"}
        .set(gl::Switch::Textured, cutsOut())
        .set(gl::Switch::CutOut, cutsOut());
  }

  /// The variant of one that includes shaders/render/mesh_surface.glsl.
  gl::Variant surfaceVariant(std::string_view fragment) const {
    return shapeVariant(fragment)
        .set(gl::Switch::Textured, maps != decltype(maps){})
        .set(gl::Switch::Model, std::to_underlying(shadingModel))
        .set(gl::Switch::Scatters, scatters)
        .set(gl::Switch::Sharp, isSharp)
        .set(gl::Switch::Transmits, transmits);
  }

  auto operator<=>(const Batch&) const = default;
};

}  // namespace mirrorball
