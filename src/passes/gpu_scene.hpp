// The scene, flattened for drawing. Each placed mesh is an item with a row in a table that the
// shaders read; items that can be drawn with one call share a batch. It also says what moved, so
// that captures redraw only that.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "gl/table.hpp"
#include "passes/batch.hpp"
#include "passes/drawn_material.hpp"
#include "passes/prefilter.hpp"

namespace mirrorball {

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
