// The scene, flattened for drawing. Each placed mesh is an instance, with a row in a table that the
// shaders read, and instances that one call can draw share a batch.
//
// Floats are coarse far from zero, so the renderer measures all positions from an origin near the
// camera. Below the frame, "world" means that shifted world.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "core/result.hpp"
#include "gl/pass_state.hpp"
#include "gl/table.hpp"
#include "render/batch.hpp"
#include "render/detail_levels.hpp"
#include "render/drawn_material.hpp"
#include "render/ground.hpp"
#include "render/memory_limits.hpp"
#include "scene/graph/scene_graph.hpp"

namespace mirrorball {

/// A box's second longest side, which tells a slab from a rod.
inline float middleSide(vec3 size) {
  return size.x + size.y + size.z - maxComponent(size) - minComponent(size);
}

inline bool isSlab(vec3 size) { return minComponent(size) < 0.1F * middleSide(size); }

struct Instance {
  int object = 0;
  int part = 0;
  Placement placement;
  int batch = 0;
  int probe = -1;  ///< Of its object, if that has one.
  bool isAnimated = false;
  std::size_t objectTriangles = 0;  ///< Of all its object's parts. A built-in shape counts none.
  /// Its own copy of a mesh that a skin or morph targets shape, and the mesh as it was loaded.
  Mesh* shaped = nullptr;
  const Mesh* unshaped = nullptr;
  mat4 worldFromObject{1};
  Bounds localBounds;
  Bounds bounds;
  Bounds range;  ///< Its bounds at rest or, if it orbits, those of its whole way round.

  /// The metres in one unit of its mesh, along each of that mesh's axes.
  vec3 scale() const {
    const mat4& axes = worldFromObject;
    return {glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
  }
};

struct RoughnessRange {
  float least = 1;
  float most = 0;

  bool empty() const { return least > most; }
  void add(const Material& material);
  bool operator==(const RoughnessRange&) const = default;
};

/// An object that shows its surroundings.
struct Reflector {
  int firstInstance = 0;  ///< With endInstance, all of the object's instances.
  int endInstance = 0;
  int instance = 0;   ///< The first of them that reflects.
  Material material;  ///< That instance's.
  bool hasSharpPart = false;
  RoughnessRange blurredParts;
  Bounds bounds;
  vec4 sphere{0};  ///< Its centre and radius, if it is a round sphere.
};

struct Movement {
  int instance = 0;
  Bounds before;
};

class GpuScene {
 public:
  struct Options {
    vec3 origin{0};
    MaterialSettings materials;
    gl::Cull cull = gl::Cull::Back;
    bool instancing = true;
    int mapTexels = 0;
    std::optional<float> groundCameraHeight;  ///< Without it, the sky has no ground.

    static Options of(const RenderSettings& settings, const Camera& camera,
                      const MemoryLimits& limits);
    bool operator==(const Options&) const = default;
  };

  /// Builds it anew if the scene or the options have changed, and poses it for a time.
  Result<> update(const Scene& scene, const Options& options, double time);

  const Options& options() const { return options_; }
  GpuMesh& mesh(const Batch& batch, int level) {
    return batch.model ? meshes_[batch.model][level] : shapes_[batch.mesh(level)];
  }
  const DetailLevels& detailLevels(const Batch& batch) { return meshes_[batch.model]; }
  const GpuImage& image(const std::shared_ptr<const Image>& image) { return images_[image]; }
  const gl::Texture& table() const { return table_.texture(); }
  const vec4& entry(int instance, int which) const {
    return table_.entries[instance * kInstanceEntries + which];
  }
  const SceneGraph& graph() const { return graph_; }
  const Batch& batchOf(const Instance& instance) const { return batches[instance.batch]; }
  const Batch& batchOf(const Reflector& reflector) const {
    return batchOf(instances[reflector.instance]);
  }
  /// Whether any batch has this flag, such as &Batch::scatters.
  bool has(bool Batch::* flag) const;

  std::vector<Batch> batches;
  std::vector<Instance> instances;
  std::vector<Reflector> reflectors;
  std::optional<Ground> ground;  ///< It is then the last instance.
  Bounds bounds;
  Bounds objectBounds;  ///< Without the ground, as is the next.
  Bounds boundsAtRest;
  RoughnessRange roughness;
  std::optional<float> commonRoughness;
  std::size_t modelTriangles = 0;  ///< Each mesh counts once, however often it is placed.
  /// Its triangles are few enough to be indexed for rays without stalling playback.
  bool suitsRays = true;
  MaterialSettings materials;  ///< Those of the options, as far as the scene allows.

  std::vector<Movement> moved;  ///< By the last update, unless that built everything anew.
  std::uint64_t buildVersion = 0;
  std::uint64_t shapeVersion = 0;  ///< Changes when a skin or morph targets move.
  std::uint64_t poseVersion = 0;   ///< Changes when anything moves, and with each build.

  /// The instances of the view that is being drawn, which drawScene sorts and uploads.
  struct {
    std::vector<std::uint64_t> keys;
    std::vector<float> indices;
    gl::Buffer buffer;
  } visible;

 private:
  void build(const Scene& scene);
  void weigh(const Scene& scene);
  void addPart(const Object& object, Instance instance, const ModelPart& part,
               std::map<Batch, int>& batchIndices);
  void addGround(float cameraHeight);
  Batch batchFor(const Material& material, const Mesh* mesh);
  void add(const Instance& instance, const Material& material);
  mat4 worldFromMesh(const Instance& instance) const;
  void place(int index);
  void animate(bool isNew, bool hasTimePassed);
  void hideTouchingFaces();
  void measure();

  GpuCopies<Mesh, GpuMesh> shapes_;
  GpuCopies<Mesh, DetailLevels> meshes_;
  GpuCopies<Image, GpuImage> images_;
  MapArrays maps_;
  std::set<MaterialDetails> details_;
  gl::Table table_;
  SceneGraph graph_;
  std::uint64_t revision_ = 0;
  double time_ = 0;
  Options options_;
};

}  // namespace mirrorball
