#include "scene/scene.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdint>
#include <glm/ext/matrix_transform.hpp>

namespace mirrorball {

mat4 orbitTurn(float secondsPerTurn, double time) {
  if (secondsPerTurn == 0) return mat4(1);
  const auto turns = static_cast<float>(std::fmod(time / secondsPerTurn, 1));
  return glm::rotate(mat4(1), 2 * kPi * turns, vec3(0, 1, 0));
}

mat4 Object::worldFromObject(double time) const {
  const vec3 angles = glm::radians(rotation);
  mat4 matrix = glm::translate(orbitTurn(orbit, time), position);
  matrix = glm::rotate(matrix, angles.z, vec3(0, 0, 1));
  matrix = glm::rotate(matrix, angles.y, vec3(0, 1, 0));
  matrix = glm::rotate(matrix, angles.x, vec3(1, 0, 0));
  return glm::scale(matrix, scale);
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
  return std::ranges::any_of(objects, [](const Object& object) { return object.orbit != 0; });
}

std::uint64_t Scene::nextRevision() {
  static std::atomic<std::uint64_t> last = 0;
  return ++last;
}

}  // namespace mirrorball
