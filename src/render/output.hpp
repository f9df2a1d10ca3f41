// What shaders/render/output.glsl does with radiance as it writes a pixel.
#pragma once

#include <cstdint>
#include <utility>

#include "gl/program.hpp"
#include "scene/settings/settings.hpp"

namespace mirrorball {

struct Output {
  enum class Kind : std::uint8_t { Radiance, PackedRadiance, ToneMapped };

  Kind kind = Kind::Radiance;
  ToneMapper toneMapper = ToneMapper::None;
  Encoding encoding = Encoding::Linear;
  float exposure = 1;
  float alpha = 1;  ///< Beside plain radiance.

  gl::Variant& specialize(gl::Variant& variant) const {
    return variant.set(gl::Switch::ToneMaps, kind == Kind::ToneMapped)
        .set(gl::Switch::ToneMapper, std::to_underlying(toneMapper))
        .set(gl::Switch::Encoding, std::to_underlying(encoding));
  }

  gl::Program& bind(gl::Program& program) const {
    return program.set("uPackedOutput", kind == Kind::PackedRadiance)
        .set("uExposure", exposure)
        .set("uOutputAlpha", alpha);
  }
};

}  // namespace mirrorball
