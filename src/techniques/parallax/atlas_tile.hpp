// One probe's place in the atlas, and which instances go in which of its layers.
// shaders/parallax/atlas.glsl says what the layers are for.
#pragma once

#include <array>
#include <span>

#include "render/stale_regions.hpp"

namespace mirrorball {

struct AtlasLayer {
  StaleRegions stale;
  /// A box around all that it shows, with a margin for being off by a texel. A ray is searched only
  /// within it, which for most rays is a short way or none.
  Bounds bounds;
  float clearance = 0;  ///< From the centre to the closest thing that it shows.
};

struct AtlasTile {
  int probe = 0;
  int reflector = 0;
  CubeCamera camera;
  ivec2 corner{0};      ///< Of its three by two faces.
  bool isBlank = true;  ///< Its place holds nothing of it yet.
  std::array<AtlasLayer, 2> layers;
  float groundLevel = 0;  ///< What lies under the reflector and ends above this is a pedestal.

  /// The layer that shows an instance, or -1 if neither does.
  int layerOf(const GpuScene& scene, const Instance& instance) const;
  void measureLayers(const GpuScene& scene);
  bool isStale(int face) const {
    return layers[0].stale.isStale(face) || layers[1].stale.isStale(face);
  }
  ivec4 viewport(int face) const {
    return {corner + camera.size * ivec2(face / 2, face % 2), ivec2(camera.size)};
  }
};

/// The shader intersects rays with these spheres themselves, so other probes leave them out.
inline bool isMetExactly(const Batch& batch, const Instance& instance) {
  return instance.probe >= 0 && batch.isRoundSphere && batch.isMirrorOrGlass();
}

/// Sets the tiles' corners, in shelves with the largest first, and shrinks them until they fit in
/// `room`. Returns the size that they take.
ivec2 packTiles(std::span<AtlasTile> tiles, ivec2 room);

}  // namespace mirrorball
