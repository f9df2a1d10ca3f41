#include "render/light_block.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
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
struct Block {
  std::array<vec4, kLightCapacity> lightPositions, lightIntensities, lightCones;
};

bool isDirectional(const Light& light) { return light.type == LightType::Directional; }

vec4 coneOf(const Light& light) {
  if (light.type != LightType::Spot) return {0, 0, 0, 1};
  const float outer = std::cos(glm::radians(light.outerAngle));
  const float inner = std::cos(glm::radians(light.innerAngle));
  return vec4(light.direction, -outer) / std::max(inner - outer, 1e-4F);
}

}  // namespace

Light LightBlock::placed(const Source& source, const GpuScene& gpuScene) {
  Light light = source.light;
  glm::dmat4 matrix(1);
  if (source.object >= 0) {
    matrix = gpuScene.graph().worldFromObject(source.object);
    // A model that is scaled keeps its look, so its lights grow with it.
    const auto scale = static_cast<float>(glm::length(matrix[0]));
    light.range *= scale;
    if (!isDirectional(light)) light.intensity *= scale * scale;
    matrix *= gpuScene.graph().poseOf(source.object).modelFromNode(source.node);
  }
  light.position =
      glm::dvec3(matrix * glm::dvec4(light.position, 1)) - glm::dvec3(gpuScene.options().origin);
  light.direction = glm::normalize(glm::dmat3(matrix) * glm::dvec3(light.direction) + 1e-100);
  return light;
}

// A light matters by how brightly it lights what the scene's own camera looks at. Using the live
// camera instead would make shadows come and go as it moves.
void LightBlock::choose(const Scene& scene, const GpuScene& gpuScene) {
  std::vector<Source> all;
  for (const Light& light : scene.lights) all.push_back({light});
  for (int object = 0; object < std::ssize(scene.objects); ++object) {
    if (!scene.objects[object].model) continue;
    for (const auto& [node, light] : scene.objects[object].model->lights)
      all.push_back({light, object, node});
  }

  const float subjectRadius = 0.4F * glm::distance(scene.camera.position, scene.camera.target);
  std::vector<std::pair<float, int>> ranked;
  for (int index = 0; index < std::ssize(all); ++index) {
    const Light light = placed(all[index], gpuScene);
    const vec3 offset = light.position - (scene.camera.target - gpuScene.options().origin);
    const float spread =
        isDirectional(light) ? 1 : glm::dot(offset, offset) + subjectRadius * subjectRadius;
    const float weight = luminance(light.color) * light.intensity / spread;
    if (weight > 0) ranked.emplace_back(-weight, index);
  }
  sortBy(ranked);
  ranked.resize(std::min<std::size_t>(ranked.size(), kLightCapacity));

  std::array<std::vector<Source>, 3> groups;  // With cube maps, with cascades, and without shadows.
  for (const auto& [weight, index] : ranked) {
    const int group = isDirectional(all[index].light) ? 1 : 0;
    const bool hasRoom =
        std::ssize(groups[group]) < (group == 0 ? kMaxShadows : kMaxDirectionalShadows);
    groups[hasRoom ? group : 2].push_back(all[index]);
  }
  sources_.clear();
  for (const std::vector<Source>& group : groups)
    sources_.insert(sources_.end(), group.begin(), group.end());
  shadowingPositions.resize(groups[0].size());
  shadowingDirections.resize(groups[1].size());
  placed_.resize(sources_.size());
}

void LightBlock::update(const Scene& scene, const GpuScene& gpuScene) {
  bool hasChanged = std::exchange(buildVersion_, gpuScene.buildVersion) != gpuScene.buildVersion;
  if (hasChanged) choose(scene, gpuScene);
  for (std::size_t i = 0; i < sources_.size(); ++i) {
    const Light light = placed(sources_[i], gpuScene);
    hasChanged |= std::exchange(placed_[i], light) != light;
  }
  if (hasChanged) upload();
}

bool LightBlock::hasShapedLights() const {
  return std::ranges::any_of(
      placed_, [](const Light& it) { return it.type != LightType::Point || it.range > 0; });
}

void LightBlock::upload() {
  ++version;
  Block block{};
  for (std::size_t i = 0; i < placed_.size(); ++i) {
    const Light& light = placed_[i];
    const bool hasRange = light.range > 0 && !isDirectional(light);
    block.lightPositions[i] =
        isDirectional(light) ? vec4(-light.direction, 0) : vec4(light.position, 1);
    block.lightIntensities[i] =
        vec4(light.color * light.intensity, hasRange ? 1 / (light.range * light.range) : 0);
    block.lightCones[i] = coneOf(light);
  }
  buffer_.uploadBlock(gl::kLightBinding, block);

  std::size_t next = 0;
  for (vec3& position : shadowingPositions) position = block.lightPositions[next++];
  for (vec3& direction : shadowingDirections) direction = block.lightPositions[next++];
}

}  // namespace mirrorball
