// Builds a model from boxes, turned profiles and bent rods. Uvs are in metres.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "scene/graph/model.hpp"

namespace mirrorball {

class ModelBuilder {
 public:
  /// What is added from now on is made of this.
  void use(const std::string& name, const Material& material) {
    part_ = &parts_.try_emplace(name, Part{material, {}}).first->second;
  }

  /// What is added from now on is turned about Y and then moved.
  void place(vec3 origin, float degrees = 0) {
    const vec2 turn = onCircle(degrees / 360);
    axes_ = mat3({turn.x, 0, -turn.y}, {0, 1, 0}, {turn.y, 0, turn.x});
    origin_ = origin;
  }

  /// A flat convex face, anticlockwise from the front.
  void face(const std::vector<vec3>& corners) {
    const vec3 normal =
        glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
    const vec3 right = std::abs(normal.y) > 0.99F
                           ? vec3(1, 0, 0)
                           : glm::normalize(glm::cross(vec3(0, 1, 0), normal));
    const std::uint32_t first = vertexCount();
    for (const vec3& corner : corners) {
      addVertex(corner, normal,
                {glm::dot(corner, right), glm::dot(corner, glm::cross(normal, right))});
    }
    for (std::uint32_t last = first + 2; last < vertexCount(); ++last) {
      addTriangle(first, last - 1, last);
    }
  }

  /// A convex outline in x and y, anticlockwise, drawn out from z = `back` to `front`.
  void prism(const std::vector<vec2>& outline, float back, float front) {
    std::vector<vec3> frontFace;
    std::vector<vec3> backFace;
    for (std::size_t at = 0; at < outline.size(); ++at) {
      const vec2 from = outline[at];
      const vec2 to = outline[(at + 1) % outline.size()];
      face({{from, back}, {to, back}, {to, front}, {from, front}});
      frontFace.emplace_back(from, front);
      backFace.emplace(backFace.begin(), from, back);
    }
    face(frontFace);
    face(backFace);
  }

  void box(vec3 min, vec3 max) { prism({min, {max.x, min.y}, max, {min.x, max.y}}, min.z, max.z); }

  /// Turns a profile of (radius, height), from the bottom up, about Y. Sharp bends stay sharp.
  void lathe(const std::vector<vec2>& profile, int segments) {
    const auto outward = [&](std::size_t from) {
      const vec2 along = glm::normalize(profile[from + 1] - profile[from]);
      return vec2(along.y, -along.x);
    };
    std::vector<Ring> rings;
    const auto addRing = [&](vec2 point, vec2 normal) {
      rings.push_back({{0, point.y, 0}, {0, 0, 1}, {1, 0, 0}, point.x, normal});
    };
    for (std::size_t at = 0; at < profile.size(); ++at) {
      const vec2 before = outward(at > 0 ? at - 1 : 0);
      const vec2 after = outward(std::min(at, profile.size() - 2));
      const bool sharp = glm::dot(before, after) < 0.6F;
      if (sharp) addRing(profile[at], before);
      addRing(profile[at], sharp ? after : glm::normalize(before + after));
    }
    skin(rings, segments);
  }

  /// A rod with closed ends along a curve in x and y, whose parameter runs from 0 to 1.
  void rod(const std::function<vec2(float)>& curve, float radius, int steps, int segments = 8) {
    std::vector<Ring> rings;
    for (int step = 0; step <= steps; ++step) {
      const float at = static_cast<float>(step) / static_cast<float>(steps);
      const vec2 along = glm::normalize(curve(at + 0.001F) - curve(at - 0.001F));
      rings.push_back({{curve(at), 0}, {0, 0, 1}, {along.y, -along.x, 0}, radius, {1, 0}});
    }
    rings.insert(rings.begin(), rings.front());
    rings.push_back(rings.back());
    rings.front().radius = rings.back().radius = 0;
    skin(rings, segments);
  }

  Model finish() const {
    Model model;
    for (const auto& [name, part] : parts_) {
      model.parts.push_back({name, part.material, std::make_shared<const Mesh>(part.mesh)});
    }
    return model;
  }

  static vec2 onCircle(float turns) {
    return {std::cos(2 * kPi * glm::fract(turns)), std::sin(2 * kPi * glm::fract(turns))};
  }

 private:
  struct Part {
    Material material;
    Mesh mesh;
  };

  struct Ring {
    vec3 middle;
    vec3 first;  ///< The circle starts here and turns toward `second`.
    vec3 second;
    float radius;
    vec2 normal;  ///< Outward and along.
  };

  void skin(const std::vector<Ring>& rings, int segments) {
    float widest = 0;
    for (const Ring& ring : rings) widest = std::max(widest, ring.radius);
    float length = 0;
    for (std::size_t at = 0; at < rings.size(); ++at) {
      const Ring& ring = rings[at];
      const Ring& before = rings[at > 0 ? at - 1 : 0];
      const float step =
          std::hypot(glm::distance(ring.middle, before.middle), ring.radius - before.radius);
      length += step;
      for (int segment = 0; segment <= segments; ++segment) {
        const float turns = static_cast<float>(segment) / static_cast<float>(segments);
        const vec3 out = ring.first * onCircle(turns).x + ring.second * onCircle(turns).y;
        addVertex(ring.middle + ring.radius * out,
                  ring.normal.x * out + ring.normal.y * glm::cross(ring.first, ring.second),
                  {std::min(turns * 2 * kPi * widest, turns), length});
        if (segment == 0 || step == 0) continue;
        const std::uint32_t here = vertexCount() - 1;
        const std::uint32_t below = here - segments - 1;
        if (before.radius > 0) addTriangle(below - 1, below, here);
        if (ring.radius > 0) addTriangle(below - 1, here, here - 1);
      }
    }
  }

  std::uint32_t vertexCount() const {
    return static_cast<std::uint32_t>(part_->mesh.positions.size());
  }

  /// Rounded, to keep the file short.
  void addVertex(vec3 position, vec3 normal, vec2 uv) {
    part_->mesh.positions.push_back(glm::round((origin_ + axes_ * position) * 1e4F) / 1e4F + 0.F);
    part_->mesh.normals.push_back(glm::round(axes_ * normal * 1e3F) / 1e3F + 0.F);
    part_->mesh.uvs.push_back(glm::round(uv * 1e3F) / 1e3F + 0.F);
  }

  void addTriangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    part_->mesh.indices.insert(part_->mesh.indices.end(), {a, b, c});
  }

  std::map<std::string, Part> parts_;
  Part* part_ = nullptr;
  mat3 axes_{1};
  vec3 origin_{0};
};

}  // namespace mirrorball
