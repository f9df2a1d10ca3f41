// Measures a picture against a traced one.
#pragma once

#include <optional>

#include "gl/device.hpp"
#include "render/output.hpp"

namespace mirrorball {

/// For shaders/trace/lookup.glsl.
struct TracedPicture {
  const gl::Texture* fine = nullptr;
  const gl::Texture* coarse = nullptr;  ///< Stands in where the fine one is not yet traced.
  vec2 coarseScale{1};
  ivec4 pixels{0};  ///< The part that is traced.
  bool isPathTraced = false;

  gl::Program& bind(gl::Program& program) const {
    return program.set("uTraced", fine)
        .set("uTracedCoarse", coarse)
        .set("uCoarseScale", coarseScale);
  }
};

/// The ray tracer judges only the pixels that have this alpha. The path tracer judges them all.
inline constexpr float kJudgedAlpha = 2;

/// Draws `radiance` into `target`, with a heat map of its error.
void drawErrorMap(gl::Device& device, const gl::Texture& radiance, const TracedPicture& truth,
                  const Output& output, const gl::Target& target);

/// The share of the judged pixels that such a map calls wrong.
std::optional<float> countWrongPixels(gl::Device& device, const gl::Texture& errorMap,
                                      ivec4 pixels);

}  // namespace mirrorball
