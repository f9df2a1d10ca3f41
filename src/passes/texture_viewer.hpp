// Reads any texture back as true values, or draws it so that it can be looked at.
#pragma once

#include <cstdint>
#include <optional>

#include "passes/probe_atlas.hpp"

namespace mirrorball {

/// What its texels mean. The order is that of shaders/passes/view_texture.glsl.
enum class TextureKind : std::uint8_t { Radiance, Captured, Packed, Depth, Signed, Grey, Plain };

struct ViewedTexture {
  const gl::Texture* texture = nullptr;
  TextureKind kind = TextureKind::Radiance;
  float scale = 1;                    ///< Multiplies colours. For depth, the near plane's distance.
  bool bottomUp = true;               ///< As anything drawn by a camera is. Cube faces never are.
  const ProbeAtlas* atlas = nullptr;  ///< For a probe, with its number and its layer (-1 for all).
  int probe = 0;
  int layer = -1;
  int face = 0;
  int level = 0;

  ivec2 size() const {
    return atlas != nullptr ? ivec2(atlas->slots[probe].size()) : texture->size(level);
  }
  bool operator==(const ViewedTexture&) const = default;
};

/// Top row first. `region` is x, y, width, height in that picture.
FloatImage readValues(gl::Device& device, const ViewedTexture& viewed,
                      std::optional<ivec4> region = {});

struct Look {
  int channel = -1;  ///< -1 for colour.
  float gain = 1;
  bool skyBehind = false;  ///< For what a probe did not capture.

  bool operator==(const Look&) const = default;
};

/// Fills `target` so that its first row is the picture's top.
void drawPreview(gl::Device& device, const ViewedTexture& viewed, const Look& look,
                 const gl::Texture& sky, const gl::Target& target);

}  // namespace mirrorball
