#include "renderer/explain.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "gl/readback.hpp"
#include "scene/graph/picking.hpp"

namespace mirrorball {
namespace {

vec3 sampledDirection(const Stage& stage, ReflectionMode mode, int probe, const Ray& ray) {
  gl::Target result;
  result.ensure(ivec2(1), gl::kRgba32ui);
  gl::Variant variant("passes/explain.glsl");
  stage.defineReflection(variant, mode, probe);
  stage.device.begin("explain", result);
  stage.use(variant, probe).set("uOrigin", ray.origin).set("uDirection", ray.direction);
  stage.device.drawFullScreen();
  return stage.device.programs.isWaiting() ? ray.direction : vec3(gl::readFloats(result).texels[0]);
}

}  // namespace

std::optional<Explanation> explainPixel(FramePasses& passes, const FrameRequest& request,
                                        vec2 point) {
  const float aspect = static_cast<float>(request.size.x) / static_cast<float>(request.size.y);
  const Ray ray = request.camera.rayThrough(point, aspect);
  const std::optional<Pick> hit = pick(request.scene, request.time, ray);
  if (!hit) return {};
  const GpuScene& scene = passes.scene;
  const auto item = std::ranges::find_if(scene.items, [&](const Item& candidate) {
    return candidate.object == hit->object && candidate.part == hit->part;
  });
  if (item == scene.items.end() || !scene.batchOf(*item).reflects) return {};

  Explanation explanation;
  explanation.object = hit->object;
  explanation.position = hit->position;
  explanation.incident = ray.direction;
  explanation.normal = hit->normal;
  explanation.reflected = glm::reflect(ray.direction, hit->normal);
  explanation.sampled = explanation.reflected;
  explanation.probeCenter =
      item->probe >= 0 ? passes.probes.slots[item->probe].center() : item->bounds.center();

  const RenderSettings& settings = passes.settings;
  const bool isRight =
      settings.compareView == CompareView::Split && point.x > settings.compareSplit;
  const ReflectionMode mode = isRight ? comparedMode(settings) : settings.reflectionMode;
  const bool corrects = mode == ReflectionMode::Parallax || mode == ReflectionMode::Box;
  if (corrects && item->probe >= 0 && scene.batchOf(*item).type != MaterialType::Pbr) {
    explanation.sampled =
        sampledDirection(passes.stage(), mode, item->probe, {hit->position, explanation.reflected});
  }
  explanation.texture = "sky";
  if (item->probe >= 0 && mode != ReflectionMode::Static && mode != ReflectionMode::Raytraced) {
    explanation.texture =
        mode == ReflectionMode::Spheremap ? "sphere map" : "probe " + std::to_string(item->probe);
  }
  explanation.texel = cubePointFromDirection(explanation.sampled);
  return explanation;
}

}  // namespace mirrorball
