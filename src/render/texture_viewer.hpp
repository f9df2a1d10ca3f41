// Reads any texture back as true values, or draws it so that it can be looked at.
#pragma once

#include <cstdint>
#include <optional>

#include "gl/device.hpp"
#include "render/lighting.hpp"

namespace mirrorball {

/// What its texels mean. The order is that of shaders/render/texture_values.glsl.
enum class TextureKind : std::uint8_t {
  Radiance,
  Captured,
  Packed,
  Depth,
  Distance,
  Signed,
  Grey,
  RedGreen,
  Plain,
  Position  ///< A depth buffer, read as the points that it stands for.
};

/// Holds cube maps in a layout of its own, and so brings its own shader for reading them.
class CubeAtlas {
 public:
  virtual int faceSize(int index) const = 0;
  /// Puts the viewer in use, with a library that defines `trueValue`.
  virtual gl::Program& useForViewing(gl::Device& device, const gl::Variant& viewer, int index,
                                     int layer) const = 0;

 protected:
  ~CubeAtlas() = default;
};

struct ViewedTexture {
  const gl::Texture* texture = nullptr;
  TextureKind kind = TextureKind::Radiance;
  float scale = 1;       ///< Multiplies colours. For depth, it is the near plane's distance.
  bool bottomUp = true;  ///< As anything drawn by a camera is. Cube faces never are.
  const CubeAtlas* atlas = nullptr;  ///< With the index of a cube in it, and a layer (-1 for all).
  int index = 0;
  int layer = -1;
  int face = 0;
  int level = 0;
  /// For positions: the first three columns give a pixel's ray, and the last is the eye.
  mat4 camera{1};

  ivec2 size() const {
    return atlas != nullptr ? ivec2(atlas->faceSize(index)) : texture->size(level);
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
void drawPreview(gl::Device& device, ViewedTexture viewed, const Look& look, const RadianceMap& sky,
                 const gl::Target& target);

}  // namespace mirrorball
