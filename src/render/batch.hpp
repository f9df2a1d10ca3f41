// What the instances of one draw call share: a mesh, maps, and all that chooses their shader.
#pragma once

#include <memory>
#include <string_view>
#include <utility>

#include "gl/variant.hpp"
#include "render/gpu_assets.hpp"
#include "render/material_details.hpp"
#include "scene/scene.hpp"

namespace mirrorball {

struct Batch {
  std::shared_ptr<const Mesh> model;  ///< Null for a built-in shape.
  Shape shape = Shape::Sphere;
  bool isRoundSphere = false;
  bool isInsideOut = false;  ///< A negative scale reverses its triangles' winding.

  MaterialType shadingModel = MaterialType::Pbr;
  const MaterialDetails* details = nullptr;
  const gl::Texture* colorMaps = nullptr;
  const gl::Texture* dataMaps = nullptr;
  bool placesMaps = false;
  int tangentUvSet = -1;  ///< The uvs that its tangents follow, or -1 if it needs none.
  bool isLayered = false;
  bool cutsOut = false;  ///< Its opacity is not 1 everywhere.
  bool blends = false;
  bool reflectsScene = false;
  bool isSharp = false;
  bool scatters = false;
  bool transmits = false;      ///< It is clear solid glass, whose rays a reflection method follows.
  bool showsBackdrop = false;  ///< It is any other kind of glass.
  bool isThinGlass = false;
  bool isGlossy = false;     ///< It is no reflector, yet smooth enough to show the scene.
  bool isFrosted = false;    ///< It is rough, solid glass.
  bool isGlassSlab = false;  ///< It is a box of clear glass that is far thinner than it is wide.
  bool disperses = false;
  bool hasCommonRoughness = false;  ///< See common_roughness.hpp.
  bool doubleSided = false;
  bool castsShadow = true;
  bool isGround = false;  ///< See ground.hpp.

  /// With the flags that follow from a material. `leastAlpha` is that of its opacity, colour map
  /// and vertices together.
  static Batch of(const Material& material, float leastAlpha);

  /// As shaders/lib/bsdf.glsl numbers them.
  int modelInShaders() const { return isGround ? 3 : std::to_underlying(shadingModel); }
  bool needsDetails() const {
    return colorMaps != nullptr || dataMaps != nullptr || isLayered || cutsOut;
  }
  /// What lies behind it has to be drawn first.
  bool isTranslucent() const { return blends || showsBackdrop; }
  /// Most light goes straight through it.
  bool isPane() const { return isThinGlass || isGlassSlab; }
  /// A depth map has no shades, so it leaves out a pane.
  bool isInShadowMaps() const { return castsShadow && !isPane(); }
  bool is(Shape other) const { return !model && shape == other; }
  bool isCurvedShape() const { return is(Shape::Sphere) || is(Shape::Torus); }
  /// All that it shows is its surroundings, as a polished metal or glass does.
  bool isMirrorOrGlass() const { return isSharp && !scatters; }
  bool hasFlatFaces() const {
    return !model && !isCurvedShape() && !doubleSided && !details->has(Map::Normal);
  }
  bool mayBeFlatMirror() const {
    return isSharp && !transmits && !showsBackdrop && !isCurvedShape() &&
           !details->has(Map::Normal);
  }
  bool isFlatMirror() const { return !model && !isCurvedShape() && isMirrorOrGlass(); }
  const std::shared_ptr<const Mesh>& mesh(int level) const {
    return model ? model : shapeMesh(shape, level);
  }

  /// The variant of a shader that needs this batch's shape, holes included, but not its material.
  gl::Variant shapeVariant(std::string_view fragment) const {
    return gl::Variant{fragment, "render/mesh_vertex.glsl"}
        .set(gl::Switch::Textured, cutsOut)
        .set(gl::Switch::PlacedMaps, cutsOut && placesMaps)
        .set(gl::Switch::CutOut, cutsOut);
  }

  /// The variant of one that includes shaders/render/mesh_surface.glsl.
  gl::Variant surfaceVariant(std::string_view fragment) const {
    return shapeVariant(fragment)
        .set(gl::Switch::Textured, needsDetails())
        .set(gl::Switch::PlacedMaps, placesMaps)
        .set(gl::Switch::Layered, isLayered)
        .set(gl::Switch::Model, modelInShaders())
        .set(gl::Switch::Ground, isGround)
        .set(gl::Switch::Scatters, scatters)
        .set(gl::Switch::Sharp, isSharp)
        .set(gl::Switch::Transmits, transmits || showsBackdrop);
  }

  auto operator<=>(const Batch&) const = default;
};

}  // namespace mirrorball
