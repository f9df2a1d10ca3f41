// Everything that is drawn. A scene is cheap to copy: meshes and pictures are shared and constant.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "scene/graph/camera.hpp"
#include "scene/graph/light.hpp"
#include "scene/graph/model.hpp"
#include "scene/graph/shapes.hpp"
#include "scene/graph/sky.hpp"
#include "scene/graph/transform.hpp"
#include "scene/settings/settings.hpp"

namespace mirrorball {

inline constexpr int kMaxLights = 256;

struct Object {
  std::string name;
  Shape shape = Shape::Sphere;         ///< Drawn if there is no model.
  std::string modelSource;             ///< The path as the scene file gives it.
  std::shared_ptr<const Model> model;  ///< Null for a built-in shape.
  std::optional<Material> material;    ///< Replaces all of a model's own.
  vec3 position{0};
  vec3 rotation{0};  ///< Degrees about X, then Y, then Z.
  vec3 scale{1};
  float orbit = 0;   ///< Seconds per turn about the world's Y axis; 0 stands still.
  std::string clip;  ///< Which of its model's animations plays: see clipsNamed.
  /// What it was made of before the editor made it a mirror or glass.
  std::shared_ptr<const Material> formerMaterial;

  /// Before `orbit` has turned it.
  Transform transform() const;
  mat4 worldFromObject(double time) const;
  Bounds localBounds() const;
  /// At time 0.
  Bounds worldBounds() const { return localBounds().transformed(worldFromObject(0)); }

  bool operator==(const Object&) const = default;
};

/// What `orbit` adds to an object's placement at a time.
Transform orbitTransform(float secondsPerTurn, double time);

struct Scene {
  /// The file that it was read from, until `touch` says that it has been changed.
  std::string source;
  Sky sky;
  Camera camera;
  /// A model's camera that the scene file asks for. Loading puts its view in `camera`.
  std::string cameraName;
  /// The scene opens paused at this time. Without one it plays from 0.
  std::optional<double> pausedAt;
  std::vector<Light> lights;
  std::vector<Object> objects;
  /// The settings that the scene file asks for.
  std::vector<SettingChange> settings;
  /// The room for reflection.mode=box. Without one, the bounds of what stands still are used.
  std::optional<Bounds> room;
  /// A picture for reflection.mode=spheremap to use instead of the generated one.
  Texture sphereMap;

  /// Call after changing the objects, lights, room or sphere map of a scene that has been drawn.
  void touch();
  std::uint64_t revision() const { return revision_; }
  bool isAnimated() const;

 private:
  static std::uint64_t nextRevision();
  std::uint64_t revision_ = nextRevision();
};

}  // namespace mirrorball
