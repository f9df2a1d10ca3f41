#include "techniques/trace/error_map.hpp"

#include <optional>

#include "render/texture_viewer.hpp"

namespace mirrorball {

void drawErrorMap(gl::Device& device, const gl::Texture& radiance, const TracedPicture& truth,
                  const Output& output, const gl::Target& target) {
  gl::Variant shader{"trace/error_map.glsl"};
  device.begin("error map", target);
  truth.bind(output.bind(device.use(output.specialize(shader))))
      .set("uScene", radiance)
      .set("uJudgesAll", truth.isPathTraced);
  device.drawFullScreen();
}

std::optional<float> countWrongPixels(gl::Device& device, const gl::Texture& errorMap,
                                      ivec4 pixels) {
  if (pixels.z == 0) return {};
  float wrong = 0;
  float right = 0;
  // shaders/trace/error_map.glsl leaves its verdict in alpha.
  for (const vec4& pixel :
       readValues(device, {.texture = &errorMap, .bottomUp = false}, pixels).texels) {
    if (pixel.a > 0.1F && pixel.a < 0.9F) ++(pixel.a < 0.4F ? wrong : right);
  }
  return wrong + right > 0 ? std::optional(wrong / (wrong + right)) : std::nullopt;
}

}  // namespace mirrorball
