#include "scene/scene.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "scene/graph/pose.hpp"

namespace mirrorball {

Transform orbitTransform(float secondsPerTurn, double time) {
  const double turns = secondsPerTurn != 0 ? std::fmod(time / secondsPerTurn, 1) : 0;
  return {.rotation = glm::angleAxis(2 * std::numbers::pi * turns, glm::dvec3(0, 1, 0))};
}

Transform Object::transform() const {
  return {position, glm::dquat(glm::radians(glm::dvec3(rotation))), scale};
}

mat4 Object::worldFromObject(double time) const {
  return {orbitTransform(orbit, time).parentFromNode() * transform().parentFromNode()};
}

Bounds Object::localBounds() const {
  // A coarse level that still has a vertex at each extreme.
  return model ? model->bounds : shapeMesh(shape, kShapeLevels - 2)->bounds;
}

void Scene::touch() {
  source.clear();
  revision_ = nextRevision();
}

bool Scene::isAnimated() const {
  return std::ranges::any_of(objects, [](const Object& object) {
    return object.orbit != 0 || (object.model && !clipsNamed(*object.model, object.clip).empty());
  });
}

std::uint64_t Scene::nextRevision() {
  static std::atomic<std::uint64_t> last = 0;
  return ++last;
}

}  // namespace mirrorball
