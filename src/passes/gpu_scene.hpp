// The scene, flattened for drawing. Each placed mesh is an item with a row in a table that the
// shaders read; items that can be drawn with one call share a batch. It also says what moved, so
// that captures redraw only that.
#pragma once

#include <array>
#include <vector>

#include "gl/program.hpp"
#include "gl/table.hpp"
#include "passes/drawn_material.hpp"
#include "passes/gpu_assets.hpp"
#include "passes/prefilter.hpp"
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

  const GpuImage* map(Map which) const { return maps[static_cast<std::size_t>(which)]; }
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

struct Item {
  int object = 0;
  int part = 0;
  int batch = 0;
  int probe = -1;  ///< Of its object, if that has one.
  float orbit = 0;
  mat4 placed{1};  ///< Before orbiting.
  mat4 worldFromObject{1};
  Levels levels;  ///< Of a prefiltered map, those that its roughness reads.
  Bounds local;
  Bounds bounds;
};

/// An object that shows its surroundings.
struct Reflector {
  int firstItem = 0;  ///< With endItem, all of the object's items.
  int endItem = 0;
  int item = 0;       ///< The first of them that reflects.
  Material material;  ///< That item's.
  Bounds bounds;
  vec4 sphere{0};  ///< Centre and radius, if it is an exact sphere.
};

struct Movement {
  int item = 0;
  Bounds before;
};

class GpuScene {
 public:
  /// Brings everything up to date for a time.
  void update(const Scene& scene, const RenderSettings& settings, double time);

  GpuMesh& mesh(const std::shared_ptr<const Mesh>& mesh) { return meshes_[mesh]; }
  const GpuImage& image(const std::shared_ptr<const Image>& image) { return images_[image]; }
  const gl::Texture& table() const { return table_.texture(); }
  const Batch& batchOf(const Item& item) const { return batches[item.batch]; }
  bool has(MaterialType type) const;
  bool isLit() const { return has(MaterialType::Pbr) || has(MaterialType::Phong); }

  std::vector<Batch> batches;
  std::vector<Item> items;
  std::vector<Reflector> reflectors;
  Bounds bounds;
  Levels levels;  ///< All that the items read.
  /// The roughness values that cover the most area. Each gets a specular map of its own.
  std::vector<float> commonRoughness;
  bool hasDispersion = false;

  /// What the last update did: made everything anew, or moved these items.
  bool rebuilt = false;
  std::vector<Movement> moved;
  /// Count the updates that rebuilt, and those that changed anything.
  std::uint64_t builds = 0;
  std::uint64_t changes = 0;

 private:
  struct BatchIndex;

  void rebuild(const Scene& scene);
  void findCommonRoughness(const Scene& scene);
  void addItem(const Object& object, Item item, const std::shared_ptr<const Mesh>& mesh,
               const Material& source, BatchIndex& index);
  void hideTouchingFaces();
  void place(double time);

  GpuCopies<Mesh, GpuMesh> meshes_;
  GpuCopies<Image, GpuImage> images_;
  gl::Table table_;
  std::uint64_t revision_ = 0;
  MaterialSettings materialSettings_;
  double time_ = 0;
};

}  // namespace mirrorball
