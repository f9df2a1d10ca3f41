// All the light that falls on surfaces, as the techniques that make it hand it on. These are plain
// values, so comparing them with the last frame's tells whether a captured picture is out of date.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "gl/program.hpp"
#include "render/constants.hpp"
#include "render/ground.hpp"
#include "render/probe_grid.hpp"

namespace mirrorball {

/// The radiance from direction d is scale * texture(cube, cubeFromWorld * d).
struct RadianceMap {
  const gl::Texture* cube = nullptr;
  float scale = 1;
  mat3 cubeFromWorld{1};
  std::uint64_t version = 0;  ///< Changes with the cube's contents.

  bool operator==(const RadianceMap&) const = default;
};

/// For shaders/sky/lookup.glsl.
gl::Program& bindSky(gl::Program& program, const RadianceMap& sky);
/// For shaders/ibl/lookup.glsl.
gl::Program& bindPrefiltered(gl::Program& program, const RadianceMap& prefiltered);

struct DistantLights {
  std::vector<vec4> directions;
  std::vector<vec4> irradiances;  ///< On a surface that faces the light.
};

/// The sky's strongest source, when that is shaded as a light with a shadow.
struct Sun {
  vec3 direction{0};  ///< Toward it.
  vec3 irradiance{0};
  float radius = 0;  ///< In radians.

  bool operator==(const Sun&) const = default;
};

/// The sky as its few brightest sources and a smooth rest, which is how it can be blurred without
/// noise. Both are in the frame and the units of the sky's cube.
struct SplitSky {
  DistantLights lights;
  gl::Texture smooth;
  float smoothMean = 0;  ///< Its luminance.
  std::uint64_t version = 0;
  std::optional<Sun> sun;  ///< It is then not among the lights.
};

struct SkyLight {
  RadianceMap irradiance;
  RadianceMap prefiltered;
  RadianceMap forCommonRoughness;  ///< It has one level.
  const gl::Texture* brdfTable = nullptr;

  bool operator==(const SkyLight&) const = default;
};

/// Of the directional lights that follow those with cube maps: see
/// shaders/shadows/directional.glsl.
struct DirectionalShadows {
  int count = 0;
  const gl::Texture* maps = nullptr;
  const gl::Texture* blockers =
      nullptr;  ///< The last light's again, coarsely, to be read as depths.
  std::array<vec4, 3 * (kMaxDirectionalShadows + 1)> cascadeFromWorld{};
  int cascades = 1;
  float growth = 2;
  float lift = 0;
  float spread = 0;
  float stray = 0;  ///< How many metres from a point its lookups can land.

  vec3 toLight(std::size_t light) const {
    return -glm::normalize(vec3(cascadeFromWorld[3 * light + 2]));
  }
  bool operator==(const DirectionalShadows&) const = default;
};

/// Of the first `count` lights, and then of the directional ones.
struct Shadows {
  int count = 0;
  std::array<const gl::Texture*, kMaxShadows> maps{};
  std::array<vec3, kMaxShadows> lights{};
  float nearPlane = 0;
  // These are lengths for each metre from the light.
  float texel = 0;
  float lift = 0;
  float spread = 0;
  DirectionalShadows directional;

  bool operator==(const Shadows&) const = default;
};

struct Lighting {
  RadianceMap sky;
  SkyLight skyLight;
  std::optional<Sun> sun;  ///< In world space. Its shadow is the last of the directional ones.
  std::optional<Ground> ground;
  int lightCount = 0;
  bool hasShapedLights = false;
  std::uint64_t lightsVersion = 0;
  Shadows shadows;
  std::optional<ProbeGrid> indirect;  ///< Without it, every point sees the whole sky.
  /// The camera's pass has SSAO. Probes have none, but then share its programs.
  bool mayHaveOcclusion = false;
  bool multipleScattering = true;
  bool glassFresnel = true;
  bool glassBackSurface = true;

  /// For a shader that includes shaders/render/lighting.glsl.
  gl::Variant& specialize(gl::Variant& variant) const;
  void bind(gl::Program& program) const;

  bool operator==(const Lighting&) const = default;
};

}  // namespace mirrorball
