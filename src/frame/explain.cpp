#include "frame/explain.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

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

std::vector<std::vector<vec4>> pathsAlong(Frame& frame, const Ray& ray) {
  const vec3 origin = frame.scene.options().origin;
  auto paths =
      frame.device.programs.withoutEdits(frame.settings.compareView != CompareView::Off, [&] {
        return frame.pathTracer->paths(frame.device, frame.scene,
                                       {ray.origin - origin, ray.direction});
      });
  for (std::vector<vec4>& path : paths) {
    for (vec4& corner : path) corner += corner.w > 0 ? vec4(origin, 0) : vec4(0);
  }
  return paths;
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
  const RenderSettings& settings = frame.settings;
  const bool isTraced = frame.pathTracer && (settings.compareView != CompareView::Split ||
                                             point.x > settings.compareSplit);
  if (instance == scene.instances.end()) return {};
  // A rough mirror has no probe when the glossy reflections serve it, yet it is still a reflector.
  const std::optional<Material>& material = request.scene.objects[hit->object].material;
  const bool isReflector =
      scene.batchOf(*instance).reflectsScene ||
      (scene.materials.reflectsByRoughness && material && reflectsScene(applyPreset(*material)));
  if (!isTraced && !isReflector) return {};
  const int probe = isTraced ? -1 : instance->probe;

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

  if (isTraced) explanation.paths = pathsAlong(frame, ray);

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
