// One probe: its place in the atlas, and what each of its layers shows.
// shaders/lib/probe.glsl says what a probe holds.
#pragma once

#include <array>
#include <optional>

#include "passes/cube_capture.hpp"

namespace mirrorball {

struct ProbeLayer {
  CubeCapture capture;
  /// Around all that it shows, with a margin for being off by a texel. A ray is searched only
  /// within it, which for most rays is a short way or none.
  Bounds bounds;
  float nearest = 0;  ///< From the centre to the closest thing that it shows.
};

struct ProbeSlot {
  int reflector = 0;                 ///< Index into GpuScene::reflectors.
  ivec2 corner{0};                   ///< Of its three by two faces, in the atlas.
  int idealSize = 0;                 ///< Of a face, for its reflector as it is on the screen.
  std::array<ProbeLayer, 2> layers;  ///< Props and backdrop.
  Bounds owner;
  std::optional<Bounds> room;  ///< For box projection, once that has been asked for.
  bool blank = true;           ///< Its place holds nothing of it yet.
  std::array<int, kCubeFaces> framesWaited{};

  int size() const { return layers[0].capture.size(); }
  vec3 center() const { return layers[0].capture.center(); }
  float nearPlane() const { return layers[0].capture.nearest(); }
  bool isStale(int face) const {
    return layers[0].capture.isStale(face) || layers[1].capture.isStale(face);
  }
  ivec4 faceViewport(int face) const {
    return {corner + size() * ivec2(face / 2, face % 2), ivec2(size())};
  }
};

}  // namespace mirrorball
