#include "scene/graph/picking.hpp"

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/matrix.hpp>
#include <limits>
#include <optional>

#include "scene/graph/pose.hpp"

namespace mirrorball {
namespace {

/// In object space, where the ray's direction is not normalised and so distances stay the world's.
struct LocalHit {
  float distance = std::numeric_limits<float>::max();
  vec3 normal{0};
};

bool hitUnitSphere(const Ray& ray, LocalHit& hit) {
  const float lengthSquared = glm::dot(ray.direction, ray.direction);
  const float closest = -glm::dot(ray.origin, ray.direction) / lengthSquared;
  const float inside = 1 - glm::dot(ray.at(closest), ray.at(closest));
  if (inside < 0) return false;
  const float distance = closest - std::sqrt(inside / lengthSquared);
  if (distance <= 0 || distance >= hit.distance) return false;
  hit = {distance, ray.at(distance)};
  return true;
}

bool meetsBox(const Ray& ray, const Bounds& box) {
  const vec3 margin(1e-4F * box.radius());
  const vec3 toMin = (box.min - margin - ray.origin) / ray.direction;
  const vec3 toMax = (box.max + margin - ray.origin) / ray.direction;
  return glm::max(maxComponent(glm::min(toMin, toMax)), 0.F) <=
         minComponent(glm::max(toMin, toMax));
}

// Möller and Trumbore, "Fast, Minimum Storage Ray/Triangle Intersection", 1997.
bool hitMesh(const Ray& ray, const Mesh& mesh, bool doubleSided, LocalHit& hit) {
  if (!meetsBox(ray, mesh.bounds)) return false;
  bool found = false;
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const std::uint32_t* corner = &mesh.indices[first];
    const vec3 origin = mesh.positions[corner[0]];
    const vec3 edge1 = mesh.positions[corner[1]] - origin;
    const vec3 edge2 = mesh.positions[corner[2]] - origin;
    const vec3 across = glm::cross(ray.direction, edge2);
    const float facing = glm::dot(edge1, across);
    if (facing == 0 || (facing < 0 && !doubleSided)) continue;
    const vec3 offset = ray.origin - origin;
    const vec3 up = glm::cross(offset, edge1);
    const float u = glm::dot(offset, across) / facing;
    const float v = glm::dot(ray.direction, up) / facing;
    const float distance = glm::dot(edge2, up) / facing;
    constexpr float kOverlap = 1e-6F;  // Keeps a ray from slipping between two triangles.
    if (u < -kOverlap || v < -kOverlap || u + v > 1 + kOverlap) continue;
    if (!(distance > 0 && distance < hit.distance)) continue;  // A scale of 0 gives NaN.
    const vec3 normal = (1 - u - v) * mesh.normals[corner[0]] + u * mesh.normals[corner[1]] +
                        v * mesh.normals[corner[2]];
    hit = {distance, normal * glm::sign(facing)};
    found = true;
  }
  return found;
}

/// The part that is hit, if any is nearer than `hit`, whose normal it then leaves in world space.
std::optional<int> hitObject(const Ray& ray, const Object& object, double time, LocalHit& hit) {
  const auto hitPlaced = [&](const mat4& worldFromMesh, const auto& hitLocally) {
    const mat4 meshFromWorld = glm::inverse(worldFromMesh);
    if (!hitLocally(
            Ray{transformPoint(meshFromWorld, ray.origin), mat3(meshFromWorld) * ray.direction}))
      return false;
    hit.normal = glm::normalize(hit.normal * mat3(meshFromWorld));
    return true;
  };
  const mat4 worldFromObject = object.worldFromObject(time);
  const bool doubleSided = object.material && object.material->doubleSided;
  if (!object.model) {
    const auto hitShape = [&](const Ray& local) {
      return object.shape == Shape::Sphere
                 ? hitUnitSphere(local, hit)
                 : hitMesh(local, *shapeMesh(object.shape), doubleSided, hit);
    };
    return hitPlaced(worldFromObject, hitShape) ? std::optional(0) : std::nullopt;
  }

  Pose pose(*object.model, clipsNamed(*object.model, object.clip));
  pose.animate(time);
  std::optional<int> nearest;
  int index = 0;
  for (const ModelPart& part : object.model->parts) {
    for (const Placement placement : part.placements) {
      Mesh shaped;
      const bool isShaped = pose.deforms(*part.mesh, placement);
      if (isShaped) {
        shaped.indices = part.mesh->indices;
        pose.deform(*part.mesh, placement, shaped);
      }
      const auto hitPart = [&](const Ray& local) {
        return hitMesh(local, isShaped ? shaped : *part.mesh,
                       doubleSided || part.material.doubleSided, hit);
      };
      if (hitPlaced(worldFromObject * mat4(pose.modelFromMesh(placement)), hitPart))
        nearest = index;
    }
    ++index;
  }
  return nearest;
}

}  // namespace

std::optional<Pick> pick(const Scene& scene, double time, const Ray& ray) {
  std::optional<Pick> nearest;
  LocalHit hit;
  int index = 0;
  for (const Object& object : scene.objects) {
    if (const std::optional<int> part = hitObject(ray, object, time, hit)) {
      nearest = Pick{index, *part, hit.distance, ray.at(hit.distance), hit.normal};
    }
    ++index;
  }
  return nearest;
}

}  // namespace mirrorball
