// What a ray meets first, found on the CPU: for clicks, not for pictures.
#pragma once

#include <optional>

#include "scene/scene.hpp"

namespace mirrorball {

struct Pick {
  int object = 0;  ///< Index into Scene::objects.
  int part = 0;    ///< Index into the model's parts; 0 for a shape.
  float distance = 0;
  vec3 position{0};
  vec3 normal{0};
};

/// Built-in spheres are exact. Back faces are skipped, as they are when drawn.
std::optional<Pick> pick(const Scene& scene, double time, const Ray& ray);

}  // namespace mirrorball
