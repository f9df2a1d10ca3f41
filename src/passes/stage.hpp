// What every pass that shades the scene works from, and the defines and textures that the shared
// shading code needs.
#pragma once

#include <cstdint>

#include "passes/image_lighting.hpp"
#include "passes/lights.hpp"
#include "passes/probe_atlas.hpp"

namespace mirrorball {

/// What shaders/lib/output.glsl does with radiance.
struct Output {
  enum class Kind : std::uint8_t { Radiance, Packed, Display };

  Kind kind = Kind::Radiance;
  ToneMapper toneMapper = ToneMapper::None;
  Encoding encoding = Encoding::Linear;

  gl::Variant& define(gl::Variant& variant) const;
};

struct Stage {
  gl::Device& device;
  const RenderSettings& settings;
  GpuScene& scene;
  const SkyCube& sky;
  const ImageLighting& lighting;
  const Lights& lights;
  const ProbeAtlas& probes;

  /// For shaders/lib/shading.glsl.
  void defineLighting(gl::Variant& variant) const;
  /// For shaders/lib/refract.glsl.
  void defineGlass(gl::Variant& variant) const;
  /// For the reflections of shaders/lib/environment.glsl.
  void defineReflection(gl::Variant& variant, ReflectionMode mode, int probe) const;
  /// The shader that shades a batch as it is drawn.
  gl::Variant forwardVariant(const Batch& batch, ReflectionMode mode, int probe) const;

  /// Puts the variant in use, with the sky, the lighting and the probes bound.
  gl::Program& use(const gl::Variant& variant, int probe = -1, const Batch* batch = nullptr) const;
  gl::Cull cull() const;
};

}  // namespace mirrorball
