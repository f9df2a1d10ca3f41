// What the items of one draw call share: a mesh, maps, and all that chooses their shader.
#pragma once

#include <array>
#include <memory>
#include <string_view>
#include <utility>

#include "gl/program.hpp"
#include "passes/gpu_assets.hpp"
#include "passes/sphere_outline.hpp"
#include "scene/scene.hpp"

namespace mirrorball {

struct Batch {
  std::shared_ptr<const Mesh> model;  ///< Null for a built-in shape.
  Shape shape = Shape::Sphere;
  MaterialType type = MaterialType::Pbr;
  std::array<const GpuImage*, kMapCount> maps{};
  bool reflects = false;
  bool doubleSided = false;
  bool castsShadow = true;
  bool mirrored = false;     ///< A negative scale turns its triangles inside out.
  bool exactSphere = false;  ///< A round sphere: shaded by its true normal.
  bool outlineOnly = false;  ///< And drawn as a disc: see sphere_outline.hpp.
  int commonRoughness = -1;  ///< Index into GpuScene::commonRoughness, if all its items have that.

  const GpuImage* map(Map which) const { return maps[std::to_underlying(which)]; }
  bool isBox() const { return !model && shape == Shape::Box; }
  bool isCurvedShape() const { return !model && (shape == Shape::Sphere || shape == Shape::Torus); }
  bool isSharpReflector() const {
    return type == MaterialType::Mirror || type == MaterialType::Glass;
  }
  bool isFlatMirror() const { return !model && !isCurvedShape() && isSharpReflector(); }
  bool cutsOut() const { return map(Map::Color) != nullptr && map(Map::Color)->hasHoles; }
  const std::shared_ptr<const Mesh>& mesh(int level) const {
    return model ? model : outlineOnly ? sphereOutline(level) : shapeMesh(shape, level);
  }

  /// A variant of a shader that includes lib/material.glsl, for this mesh and these maps.
  gl::Variant variant(std::string_view fragment) const;
  /// The same for a pass that needs the surface's shape but not its look.
  gl::Variant shapeVariant(std::string_view fragment) const;
};

}  // namespace mirrorball
