#include "passes/texture_viewer.hpp"

#include <optional>
#include <string_view>

#include "gl/readback.hpp"

namespace mirrorball {
namespace {

constexpr const char* kLabel = "read back";

gl::Program& useViewer(gl::Device& device, const ViewedTexture& viewed, bool asBits) {
  const gl::Texture& texture = *viewed.texture;
  gl::Variant variant("passes/view_texture.glsl");
  variant.define("CUBE", texture.isCube()).define("AS_BITS", asBits);
  if (viewed.atlas != nullptr)
    viewed.atlas->defineContents(variant.define("PROBE").define("NEIGHBOURS"));
  gl::Program& program = device.use(variant);
  if (viewed.atlas != nullptr) viewed.atlas->bind(program, viewed.probe);
  return program.set(texture.isCube() ? "uCube" : "uFlat", texture)
      .set("uFaceAxes", faceAxes(viewed.face))
      .set("uBottomUp", viewed.bottomUp ? 1 : 0)
      .set("uLayer", viewed.layer)
      .set("uLevel", static_cast<float>(viewed.level))
      .set("uScale", viewed.scale)
      .set("uKind", static_cast<int>(viewed.kind));
}

void drawWithFilter(gl::Device& device, const gl::Program& program, const gl::Texture& texture,
                    bool smooth) {
  const std::string_view name = texture.isCube() ? "uCube" : "uFlat";
  program.setSampler(name, (smooth ? device.samplers.oneLevel : device.samplers.texels).name());
  device.drawFullScreen();
  program.setSampler(name, 0);
}

}  // namespace

FloatImage readValues(gl::Device& device, const ViewedTexture& viewed,
                      std::optional<ivec4> region) {
  const ivec4 window = region.value_or(gl::wholeOf(viewed.size()));
  gl::Target bits;
  bits.ensure({window.z, window.w}, gl::kRgba32ui);
  device.begin(kLabel, bits);
  gl::Program& program = useViewer(device, viewed, true);
  program.set("uWindow", vec4(window) / vec4(viewed.size(), viewed.size()));
  drawWithFilter(device, program, *viewed.texture, false);
  return device.programs.isWaiting() ? FloatImage(window.z, window.w) : gl::readFloats(bits);
}

void drawPreview(gl::Device& device, const ViewedTexture& viewed, const Look& look,
                 const gl::Texture& sky, const gl::Target& target) {
  device.begin(kLabel, target);
  gl::Program& program = useViewer(device, viewed, false);
  ViewedTexture shown = viewed;
  // Sixteen texels to a pixel would sparkle, so the top level of a mipmapped sky gives way.
  while (viewed.level == 0 && viewed.texture->spec().levels > 6 &&
         shown.size().x >= 2 * target.size().x && shown.size().x > 1) {
    ++shown.level;
  }
  program.set("uLevel", static_cast<float>(shown.level))
      .set("uChannel", look.channel)
      .set("uGain", look.gain)
      .set("uSkyBehind", look.skyBehind ? 1 : 0)
      .set("uSky", sky);
  // Enlarged, the texels show as they are.
  const bool isReduced = shown.size().x > target.size().x;
  drawWithFilter(device, program, *viewed.texture, isReduced && viewed.kind != TextureKind::Depth);
}

}  // namespace mirrorball
