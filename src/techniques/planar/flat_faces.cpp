#include "techniques/planar/flat_faces.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <glm/matrix.hpp>
#include <iterator>
#include <vector>

#include "core/sort.hpp"

namespace mirrorball {
namespace {

/// A face that covers less is not worth drawing the scene again for.
constexpr float kLeastArea = 0.002F;

/// A convex one. Each cut can add a corner.
struct Polygon {
  std::array<vec3, 10> corners{};
  int count = 0;

  /// Keeps the part above a plane. Sutherland and Hodgman 1974.
  Polygon cut(vec4 plane) const {
    Polygon kept;
    for (int i = 0; i < count && kept.count + 2 <= std::ssize(corners); ++i) {
      const vec3 from = corners[i];
      const vec3 to = corners[(i + 1) % count];
      const vec2 heights(glm::dot(plane, vec4(from, 1)), glm::dot(plane, vec4(to, 1)));
      if (heights.x >= 0) kept.corners[kept.count++] = from;
      if ((heights.x >= 0) != (heights.y >= 0))
        kept.corners[kept.count++] = glm::mix(from, to, heights.x / (heights.x - heights.y));
    }
    return kept;
  }
};

/// Fills in where a face shows.
FlatMirror projected(Polygon face, vec4 plane, const View& view, const ViewRect& region) {
  const mat4 clipFromWorld = view.clipFromView() * view.viewMatrix();
  const mat4 rows = glm::transpose(clipFromWorld);
  face = face.cut(rows[2] + rows[3]);  // The near plane, or the mirror that this view looks out of.
  for (int axis = 0; axis < 2; ++axis) {
    face = face.cut(rows[axis] - region.min[axis] * rows[3])
               .cut(region.max[axis] * rows[3] - rows[axis]);
  }

  FlatMirror mirror{plane};
  const auto onScreen = [&](int corner) {
    const vec4 clip = clipFromWorld * vec4(face.corners[corner % face.count], 1);
    return vec2(clip) / std::max(clip.w, 1e-20F);
  };
  float twiceArea = 0;
  for (int i = 0; i < face.count; ++i) {
    const vec2 point = onScreen(i);
    const vec2 next = onScreen(i + 1);
    mirror.rect = {glm::min(mirror.rect.min, point), glm::max(mirror.rect.max, point)};
    twiceArea += point.x * next.y - point.y * next.x;
  }
  mirror.area = std::abs(twiceArea) / 8;
  return mirror;
}

/// Whether the mesh is that side of its bounding box: any side of a box, or the front of a sheet.
bool hasFace(const Batch& batch, const Bounds& bounds, int axis, float side) {
  if (batch.is(Shape::Box)) return true;
  const bool isSheet = bounds.size()[axis] <= 1e-5F * maxComponent(bounds.size());
  return isSheet && (batch.doubleSided || side * batch.mesh(0)->normals.front()[axis] > 0);
}

void add(const FlatMirror& mirror, const View& view, std::vector<FlatMirror>& found) {
  const auto isCoplanar = [&](const FlatMirror& other) {
    const auto heightOfEye = [&](vec4 plane) { return glm::dot(plane, vec4(view.eye, 1)); };
    return glm::dot(vec3(other.plane), vec3(mirror.plane)) > 0.999999F &&
           std::abs(heightOfEye(other.plane) / heightOfEye(mirror.plane) - 1) < 1e-4F;
  };
  const auto same = std::ranges::find_if(found, isCoplanar);
  if (same == found.end()) return found.push_back(mirror);
  same->rect.add(mirror.rect);
  same->area += mirror.area;
}

void addFaces(const Batch& batch, const Instance& instance, const View& view,
              const ViewRect& region, std::vector<FlatMirror>& found) {
  // A mirror ball of a thousand tiles is a job for a probe.
  constexpr std::size_t kMostPlanes = 64;
  for (int face = 0; face < 6 && found.size() < kMostPlanes; ++face) {
    const int axis = face / 2;
    const float side = face % 2 == 0 ? -1 : 1;
    if (!hasFace(batch, instance.localBounds, axis, side)) continue;
    Polygon polygon;
    for (const ivec2 bits : {ivec2(0, 0), ivec2(1, 0), ivec2(1, 1), ivec2(0, 1)}) {
      const int corner = face % 2 << axis | bits.x << (axis + 1) % 3 | bits.y << (axis + 2) % 3;
      polygon.corners[polygon.count++] =
          transformPoint(instance.worldFromObject, instance.localBounds.corner(corner));
    }
    const vec3 normal =
        side * glm::normalize(glm::transpose(glm::inverse(mat3(instance.worldFromObject)))[axis]);
    const vec4 plane(normal, -glm::dot(normal, polygon.corners[0]));
    if (!(glm::dot(plane, vec4(view.eye, 1)) > 0)) continue;
    if (const FlatMirror mirror = projected(polygon, plane, view, region); mirror.area > 0)
      add(mirror, view, found);
  }
}

}  // namespace

void findFlatMirrors(const GpuScene& scene, const View& view, const ViewRect& region,
                     std::vector<FlatMirror>& found) {
  found.clear();
  for (const Reflector& reflector : scene.reflectors) {
    for (int i = reflector.firstInstance; i < reflector.endInstance; ++i) {
      const Batch& batch = scene.batchOf(scene.instances[i]);
      if (batch.mayBeFlatMirror()) addFaces(batch, scene.instances[i], view, region, found);
    }
  }
  std::erase_if(found, [](const FlatMirror& mirror) { return mirror.area < kLeastArea; });
  sortBy(found, [](const FlatMirror& mirror) { return -mirror.area; });
}

}  // namespace mirrorball
