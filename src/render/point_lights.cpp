#include "render/point_lights.hpp"

#include <array>
#include <iterator>
#include <utility>
#include <vector>

#include "core/color.hpp"
#include "core/sort.hpp"
#include "gl/program.hpp"
#include "render/constants.hpp"

namespace mirrorball {

namespace {

static_assert(kLightCapacity == kMaxLights);

/// As in shaders/render/light_block.glsl.
struct LightBlock {
  std::array<vec4, kLightCapacity> lightPositions, lightIntensities;
};

}  // namespace

// A light matters by how brightly it lights what the scene's own camera looks at. Using the live
// camera instead would make shadows come and go as it moves.
void PointLights::upload(const Scene& scene, vec3 origin) {
  const float subjectRadius = 0.4F * glm::distance(scene.camera.position, scene.camera.target);
  std::vector<std::pair<float, int>> ranked;
  for (int index = 0; index < std::ssize(scene.lights); ++index) {
    const Light& light = scene.lights[index];
    const vec3 offset = light.position - scene.camera.target;
    const float weight = luminance(light.color) * light.intensity /
                         (glm::dot(offset, offset) + subjectRadius * subjectRadius);
    if (weight > 0) ranked.emplace_back(-weight, index);
  }
  sortBy(ranked);

  LightBlock block{};
  positions.clear();
  for (int i = 0; i < std::ssize(ranked) && i < kLightCapacity; ++i) {
    const Light& light = scene.lights[ranked[i].second];
    block.lightPositions[i] = vec4(positions.emplace_back(light.position - origin), 1);
    block.lightIntensities[i] = vec4(light.color * light.intensity, 0);
  }
  buffer_.uploadBlock(gl::kLightBinding, block);
}

}  // namespace mirrorball
