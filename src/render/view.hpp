// A camera as passes use it: the scene's own, or one of the six of a cube map.
//
// No perspective view has a far plane. The depth buffer then holds 1 - near / depth, so its
// complement is an inverse depth, which is 0 for the sky and linear across any flat surface.
#pragma once

#include "core/bounds.hpp"
#include "scene/graph/camera.hpp"

namespace mirrorball {

/// A part of a view, which as a whole runs from -1 to 1. It starts empty.
struct ViewRect {
  vec2 min{1};
  vec2 max{-1};

  static ViewRect whole() { return {vec2(-1), vec2(1)}; }
  bool empty() const { return min.x >= max.x || min.y >= max.y; }
  float area() const { return empty() ? 0 : (max.x - min.x) * (max.y - min.y); }
  bool operator==(const ViewRect&) const = default;
  ViewRect within(const ViewRect& other) const {
    return {glm::max(min, other.min), glm::min(max, other.max)};
  }
  void add(const ViewRect& other);
  /// The pixels that it touches, and `margin` more: x, y, width, height.
  ivec4 pixels(ivec2 size, int margin = 0) const;
  static ViewRect ofPixels(ivec4 pixels, ivec2 size);
};

struct View {
  vec3 eye{0};
  mat3 viewFromWorld{1};  ///< The turn alone.
  vec2 focal{1};          ///< 1 / tan of half the field of view.
  float nearPlane = 0.01F;
  ivec2 size{1};
  /// Unless this is 0 the rays are parallel, `focal` is 1 over half the width, and depths run
  /// evenly from the near plane to this far beyond it.
  float parallelDepth = 0;
  /// Unless this is 0 it takes the near plane's place, and only what lies above it is drawn.
  vec4 clipPlane{0};

  static View ofCamera(const Camera& camera, vec3 origin, ivec2 size, float nearPlane);

  bool isParallel() const { return parallelDepth > 0; }
  /// A mirror image reverses the winding of every triangle.
  bool isMirrored() const {
    return glm::dot(glm::cross(viewFromWorld[0], viewFromWorld[1]), viewFromWorld[2]) < 0;
  }
  mat4 viewMatrix() const;
  mat4 clipFromView() const;
  /// Takes (x, y, 1), with x and y from -1 to 1, to the world-space ray that is one metre deep.
  mat3 rayFromScreen() const;
  float pixelsPerRadian() const { return 0.5F * focal.y * static_cast<float>(size.y); }

  /// The part of the view in which a box may show, which is empty if the box lies outside it.
  ViewRect project(const Bounds& bounds) const;
  /// The same, closely, for a sphere (centre, radius).
  ViewRect projectSphere(vec4 sphere) const;

  bool operator==(const View&) const = default;
};

/// Six cameras at one point, one for each face of a cube map.
struct CubeCamera {
  vec3 center{0};
  int size = 0;
  float nearPlane = 0;

  /// It is 90 degrees wide, and turned so that its picture is that face.
  View view(int face) const;
  bool operator==(const CubeCamera&) const = default;
};

}  // namespace mirrorball
