#include "frame/explain.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "gl/readback.hpp"
#include "scene/graph/picking.hpp"

namespace mirrorball {
namespace {

vec3 sampledDirection(Frame& frame, ReflectionMode mode, int probe, const Ray& ray) {
  gl::Device& device = frame.device;
  gl::Target result;
  result.ensure(ivec2(1), gl::kRgba32ui);
  device.begin("explain", result);
  frame.reflections.useEnvironment(device, {"frame/explain.glsl"}, probe, mode)
      .set("uOrigin", ray.origin - frame.scene.options().origin)
      .set("uDirection", ray.direction);
  device.drawFullScreen();
  return device.programs.isWaiting() ? ray.direction : vec3(gl::readFloats(result).texels[0]);
}

}  // namespace

std::optional<Explanation> explainPixel(Frame& frame, const FrameRequest& request, vec2 point) {
  const float aspect = static_cast<float>(request.size.x) / static_cast<float>(request.size.y);
  const Ray ray = request.camera.rayThrough(point, aspect);
  const std::optional<Pick> hit = pick(request.scene, request.time, ray);
  if (!hit) return {};
  const GpuScene& scene = frame.scene;
  const auto instance = std::ranges::find_if(scene.instances, [&](const Instance& candidate) {
    return candidate.object == hit->object && candidate.part == hit->part;
  });
  if (instance == scene.instances.end() || !scene.batchOf(*instance).reflectsScene) return {};
  const int probe = instance->probe;

  Explanation explanation;
  explanation.object = hit->object;
  explanation.position = hit->position;
  explanation.incident = ray.direction;
  explanation.normal = hit->normal;
  explanation.reflected = glm::reflect(ray.direction, hit->normal);
  explanation.sampled = explanation.reflected;
  explanation.probeCenter =
      scene.options().origin +
      (probe >= 0 ? frame.reflections.probes.list[probe].camera.center : instance->bounds.center());

  const RenderSettings& settings = frame.settings;
  const ReflectionMode mode =
      point.x > settings.compareSplit ? rightHandMode(settings) : settings.reflectionMode;
  const bool corrects = mode == ReflectionMode::Parallax || mode == ReflectionMode::Box;
  if (corrects && probe >= 0 && scene.batchOf(*instance).isSharp) {
    explanation.sampled =
        sampledDirection(frame, mode, probe, {hit->position, explanation.reflected});
  }
  explanation.texture = "sky";
  if (probe >= 0 && mode != ReflectionMode::Static && mode != ReflectionMode::Raytraced) {
    explanation.texture =
        mode == ReflectionMode::Spheremap ? "sphere map" : "probe " + std::to_string(probe);
  }
  explanation.texel = cubePointFromDirection(explanation.sampled);
  return explanation;
}

}  // namespace mirrorball
