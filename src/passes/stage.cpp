#include "passes/stage.hpp"

#include <array>
#include <string_view>
#include <utility>

namespace mirrorball {

gl::Variant& Output::define(gl::Variant& variant) const {
  if (kind != Kind::Display) return variant.define("OUTPUT_PACKED", kind == Kind::Packed);
  constexpr std::array<std::string_view, 6> kToneMappers{"TONEMAP_NEUTRAL",  "TONEMAP_NONE",
                                                         "TONEMAP_EXPOSURE", "TONEMAP_REINHARD",
                                                         "TONEMAP_ACES",     "TONEMAP_AGX"};
  constexpr std::array<std::string_view, 3> kEncodings{"ENCODE_SRGB", "ENCODE_GAMMA",
                                                       "ENCODE_LINEAR"};
  return variant.define("OUTPUT_DISPLAY")
      .define(kToneMappers[std::to_underlying(toneMapper)])
      .define(kEncodings[std::to_underlying(encoding)]);
}

void Stage::defineLighting(gl::Variant& variant) const {
  lights.define(variant, settings);
  variant.define("SINGLE_SCATTERING", !settings.multipleScattering);
}

void Stage::defineGlass(gl::Variant& variant) const {
  variant.define("NO_FRESNEL", !settings.glassFresnel)
      .define("ONE_SURFACE", !settings.glassBackSurface);
}

void Stage::defineReflection(gl::Variant& variant, ReflectionMode mode, int probe) const {
  probes.define(variant, mode, probe);
  defineGlass(variant);
  variant.define("ACCEPT_HIDDEN", !settings.reflectionRejectHidden);
}

gl::Variant Stage::forwardVariant(const Batch& batch, ReflectionMode mode, int probe) const {
  gl::Variant variant =
      batch.variant(batch.isSharpReflector() ? "passes/reflector.glsl" : "passes/surface.glsl");
  variant.define("GLASS", batch.type == MaterialType::Glass)
      .define("PHONG", batch.type == MaterialType::Phong)
      .define("UNLIT", batch.type == MaterialType::Unlit);
  if (batch.type == MaterialType::Pbr || batch.type == MaterialType::Phong) defineLighting(variant);
  if (batch.isSharpReflector() || batch.type == MaterialType::Phong) {
    defineReflection(variant, mode, probe);
  }
  return variant;
}

gl::Program& Stage::use(const gl::Variant& variant, int probe, const Batch* batch) const {
  const bool isBlended = batch != nullptr && batch->commonRoughness >= 0;
  gl::Program& program =
      device.use(variant)
          .set("uSky", sky.cube())
          .set("uIrradiance", lighting.irradiance)
          .set("uPrefiltered",
               isBlended ? lighting.blended[batch->commonRoughness] : lighting.prefiltered)
          .set("uBrdfTable", lighting.brdfTable.color);
  lights.bind(program);
  if (probe >= 0) probes.bind(program, probe);
  return program;
}

gl::Cull Stage::cull() const {
  constexpr std::array kCulls{gl::Cull::Back, gl::Cull::Front, gl::Cull::None};
  return kCulls[std::to_underlying(settings.cull)];
}

}  // namespace mirrorball
