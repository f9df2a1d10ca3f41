#include "render/view.hpp"

#include <cmath>
#include <glm/matrix.hpp>

#include "core/directions.hpp"

namespace mirrorball {

void ViewRect::add(const ViewRect& other) {
  if (other.empty()) return;
  min = glm::min(min, other.min);
  max = glm::max(max, other.max);
}

ivec4 ViewRect::pixels(ivec2 size, int margin) const {
  if (empty()) return ivec4(0);
  const ivec2 low = glm::max(ivec2(glm::floor((0.5F + 0.5F * min) * vec2(size))) - margin, 0);
  const ivec2 high = glm::min(ivec2(glm::ceil((0.5F + 0.5F * max) * vec2(size))) + margin, size);
  return {low, high - low};
}

ViewRect ViewRect::ofPixels(ivec4 pixels, ivec2 size) {
  const vec2 low(pixels.x, pixels.y);
  return {2.F * low / vec2(size) - 1.F, 2.F * (low + vec2(pixels.z, pixels.w)) / vec2(size) - 1.F};
}

View View::ofCamera(const Camera& camera, vec3 origin, ivec2 size, float nearPlane) {
  const float focal = 1 / std::tan(glm::radians(camera.fov) / 2);
  const float aspect = static_cast<float>(size.x) / static_cast<float>(size.y);
  return {camera.position - origin,
          mat3(camera.viewFromWorld()),
          {focal / aspect, focal},
          nearPlane,
          size};
}

View CubeCamera::view(int face) const {
  const mat3& axes = faceAxes(face);
  return {center, glm::transpose(mat3(axes[0], axes[1], -axes[2])), vec2(1), nearPlane,
          ivec2(size)};
}

mat4 View::viewMatrix() const {
  mat4 matrix(viewFromWorld);
  matrix[3] = vec4(viewFromWorld * -eye, 1);
  return matrix;
}

mat4 View::clipFromView() const {
  if (isParallel()) {
    const float scale = 2 / parallelDepth;
    return {{focal.x, 0, 0, 0},
            {0, focal.y, 0, 0},
            {0, 0, -scale, 0},
            {0, 0, -1 - scale * nearPlane, 1}};
  }
  mat4 matrix{{focal.x, 0, 0, 0}, {0, focal.y, 0, 0}, {0, 0, -1, -1}, {0, 0, -2 * nearPlane, 0}};
  if (clipPlane == vec4(0)) return matrix;
  // GL clips where z = -w, so z + w is made the height above the plane. It is scaled so that z
  // stays below w even along the longest ray. Lengyel, "Oblique View Frustum Depth Projection and
  // Clipping", 2005.
  const vec4 plane = vec4(viewFromWorld * vec3(clipPlane), glm::dot(clipPlane, vec4(eye, 1))) /
                     glm::length(vec3(1.F / focal, 1));
  for (int column = 0; column < 4; ++column) matrix[column].z = plane[column] - matrix[column].w;
  return matrix;
}

mat3 View::rayFromScreen() const {
  const mat3 axes = glm::transpose(viewFromWorld);
  return {axes[0] / focal.x, axes[1] / focal.y, -axes[2]};
}

ViewRect View::project(const Bounds& bounds) const {
  const Bounds box = Bounds{bounds.min - eye, bounds.max - eye}.transformed(mat4(viewFromWorld));
  if (-box.min.z < nearPlane) return {};
  if (isParallel())
    return ViewRect{focal * vec2(box.min), focal * vec2(box.max)}.within(ViewRect::whole());
  const vec2 overFar = focal / -box.min.z;
  const vec2 overNear = focal / glm::max(-box.max.z, nearPlane);
  const ViewRect rect{glm::min(vec2(box.min) * overFar, vec2(box.min) * overNear),
                      glm::max(vec2(box.max) * overFar, vec2(box.max) * overNear)};
  return rect.within(ViewRect::whole());
}

ViewRect View::projectSphere(vec4 sphere) const {
  const vec3 center = viewFromWorld * (vec3(sphere) - eye);
  const float depth = -center.z;
  const float radius = sphere.w;
  if (depth < 1.01F * radius) return project({vec3(sphere) - radius, vec3(sphere) + radius});
  // The slopes of the two tangents from the eye, on each axis.
  const float clearance = depth * depth - radius * radius;
  const vec2 middle = vec2(center) * depth;
  const vec2 reach = radius * glm::sqrt(vec2(center) * vec2(center) + clearance);
  return ViewRect{(middle - reach) * focal / clearance, (middle + reach) * focal / clearance}
      .within(ViewRect::whole());
}

}  // namespace mirrorball
