// Where the picture lies on the surface, and the camera that it is drawn with.
#pragma once

#include <optional>

#include "scene/graph/camera.hpp"

namespace mirrorball {

struct Surface {
  vec2 points{0};         ///< CSS pixels, or a window's size at 100% scaling.
  ivec2 pixels{0};        ///< Of the default framebuffer.
  bool handheld = false;  ///< A phone or a tablet, which has little memory.

  float pixelRatio() const { return points.y > 0 ? static_cast<float>(pixels.y) / points.y : 1; }
  bool operator==(const Surface&) const = default;
};

/// Everything is in points from the surface's top left corner.
struct View {
  vec2 origin{0};
  vec2 size{1};
  Camera camera;

  float aspect() const { return size.x / size.y; }
  Ray rayThrough(vec2 position) const {
    return camera.rayThrough((position - origin) / size, aspect());
  }
  /// Nothing if the point is behind the camera.
  std::optional<vec2> project(vec3 world) const;
};

}  // namespace mirrorball
