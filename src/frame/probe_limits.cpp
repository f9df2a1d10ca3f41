#include "frame/probe_limits.hpp"

#include <algorithm>
#include <glm/matrix.hpp>
#include <iterator>

#include "render/constants.hpp"

namespace mirrorball {
namespace {

bool isSheet(const Instance& instance) {
  const vec3 size = instance.localBounds.size();
  return minComponent(size) <= 1e-5F * maxComponent(size);
}

/// How many large flat faces of it a camera may see at once.
int flatFaces(const Batch& batch, const Instance& instance) {
  if (!batch.mayBeFlatMirror()) return 0;
  if (!batch.is(Shape::Box)) return isSheet(instance) ? 1 : 0;
  return isSlab(instance.scale()) ? 1 : 3;
}

/// A probe cannot see over a surface that runs through its centre, as the floor does through a
/// half-sunk ball.
bool isCutThrough(const GpuScene& scene, const Instance& ball) {
  const vec3 center = ball.bounds.center();
  const float clearance = 0.3F * minComponent(ball.bounds.size());
  return std::ranges::any_of(scene.instances, [&](const Instance& other) {
    const bool fillsBounds = !scene.batchOf(other).model || isSheet(other);
    if (&other == &ball || other.isAnimated || !fillsBounds ||
        other.bounds.distanceTo(center) > clearance)
      return false;
    const vec3 local = transformPoint(glm::inverse(other.worldFromObject), center);
    const vec3 nearest = glm::clamp(local, other.localBounds.min, other.localBounds.max);
    return glm::distance(center, transformPoint(other.worldFromObject, nearest)) < clearance;
  });
}

}  // namespace

bool probesSuffice(const GpuScene& scene) {
  if (std::ssize(scene.reflectors) > kMaxProbes) return false;
  int faces = 0;
  for (const Instance& instance : scene.instances) {
    const Batch& batch = scene.batchOf(instance);
    if (!batch.isSharp) continue;
    const int flat = flatFaces(batch, instance);
    faces += flat;
    // Any other shape may reflect itself, and only in a ball is the far side of glass known.
    const bool isBall = batch.transmits ? batch.isRoundSphere : batch.is(Shape::Sphere);
    if (flat == 0 && (!isBall || isCutThrough(scene, instance))) return false;
  }
  return faces <= kMaxFlatMirrors;
}

}  // namespace mirrorball
