// Names one program: its files, and the preprocessor switches that they are compiled with.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

namespace mirrorball::gl {

/// Every switch that the shaders know. Each can double the number of programs, so an option is a
/// uniform unless leaving its code out frees samplers or saves much work in every pixel.
enum class Switch : std::uint8_t {
  // These are numbers, and are always defined.
  Model,        ///< The material's shading model.
  ShadowCount,  ///< How many lights have shadow maps.
  DirectionalShadowCount,
  ToneMapper,
  Encoding,
  // These are defined or not.
  Textured,
  PlacedMaps,  ///< Its maps have transforms or samplers of their own.
  Layered,     ///< It uses one of glTF's material extensions.
  CutOut,      ///< It is not opaque everywhere.
  Scatters,    ///< The material has a diffuse or rough lobe.
  Sharp,       ///< It has a mirror lobe, whose ray a reflection method follows.
  Transmits,   ///< It is glass.
  Planar,      ///< Its flat faces may have pictures from the mirrored camera.
  Ground,      ///< It may be the ground of the sky.
  Sun,
  Indirect,  ///< It reads the light probes.
  Glossy,    ///< It reads the glossy reflections.
  UnshadowedLights,
  ShapedLights,  ///< Some have a cone, a range or no position.
  Emitters,
  BlindSampling,
  WideShadowFilter,
  Ssao,
  SeveralProbes,
  ToneMaps,
  DebugView,
  NoFresnel,
  OneSurface,
};

inline constexpr std::array<std::string_view, 28> kSwitchNames{"MODEL",
                                                               "SHADOW_COUNT",
                                                               "DIRECTIONAL_SHADOW_COUNT",
                                                               "TONE_MAPPER",
                                                               "ENCODING",
                                                               "TEXTURED",
                                                               "PLACED_MAPS",
                                                               "LAYERED",
                                                               "CUT_OUT",
                                                               "SCATTERS",
                                                               "SHARP",
                                                               "TRANSMITS",
                                                               "PLANAR",
                                                               "GROUND",
                                                               "SUN",
                                                               "INDIRECT",
                                                               "GLOSSY",
                                                               "UNSHADOWED_LIGHTS",
                                                               "SHAPED_LIGHTS",
                                                               "EMITTERS",
                                                               "BLIND_SAMPLING",
                                                               "WIDE_SHADOW_FILTER",
                                                               "SSAO",
                                                               "SEVERAL_PROBES",
                                                               "TONE_MAPS",
                                                               "DEBUG_VIEW",
                                                               "NO_FRESNEL",
                                                               "ONE_SURFACE"};
inline constexpr std::size_t kNumberedSwitches = std::to_underlying(Switch::Textured);
static_assert(std::to_underlying(Switch::OneSurface) + 1 == kSwitchNames.size());

/// Paths start inside shaders/, and must be string literals.
struct Variant {
  std::string_view fragment;
  std::string_view vertex = "render/full_screen.glsl";
  /// Compiled in after `fragment`, to define functions that that one only declares.
  std::string_view library;
  std::array<std::uint8_t, kSwitchNames.size()> switches{};
  bool ignoresEdits = false;

  Variant& set(Switch which, int value) {
    switches[std::to_underlying(which)] = static_cast<std::uint8_t>(value);
    return *this;
  }

  bool has(Switch which) const { return switches[std::to_underlying(which)] != 0; }
  Variant with(std::string_view file) const {
    return {fragment, vertex, file, switches, ignoresEdits};
  }
  bool operator==(const Variant&) const = default;
};

}  // namespace mirrorball::gl
