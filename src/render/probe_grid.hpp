// A grid of light probes, as shaders/light_probes/grid.glsl reads it.
#pragma once

#include <cstdint>

#include "gl/program.hpp"

namespace mirrorball {
#include "light_probes/layout.glsl"

struct GridLayout {
  vec3 corner{0};  ///< Where the core's first probe stands.
  float spacing = 1;
  glm::ivec3 coreFirst{0};  ///< These count probes.
  glm::ivec3 coreLast{0};
  glm::ivec3 size{0};

  int count() const { return size.x * size.y * size.z; }
  ivec2 textureSize() const { return {kProbeSlots * size.x, size.y * size.z}; }
  bool operator==(const GridLayout&) const = default;
};

struct ProbeGrid {
  const gl::Texture* texture = nullptr;  ///< Null until the probes have been filled.
  GridLayout layout;
  int lightSlot = kStillLightSlot;
  std::uint64_t version = 0;  ///< Changes with the still light.

  gl::Program& bind(gl::Program& program) const {
    return program.set("uProbeGrid", texture)
        .set("uLightSlot", texture != nullptr ? lightSlot : -1)
        .set("uGridCorner", vec4(layout.corner, layout.spacing))
        .set("uCoreFirst", vec3(layout.coreFirst))
        .set("uCoreLast", vec3(layout.coreLast))
        .set("uGridSize", vec3(layout.size));
  }

  bool operator==(const ProbeGrid&) const = default;
};

}  // namespace mirrorball
