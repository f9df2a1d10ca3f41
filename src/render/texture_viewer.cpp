#include "render/texture_viewer.hpp"

#include <optional>
#include <string_view>

#include "gl/readback.hpp"

namespace mirrorball {
namespace {

constexpr const char* kLabel = "read back";

std::string_view samplerFor(const gl::Texture& texture) {
  if (texture.spec().target == GL_TEXTURE_2D_ARRAY) return "uArray";
  return texture.isCube() ? "uCube" : "uFlat";
}

gl::Program& useViewer(gl::Device& device, const ViewedTexture& viewed, const gl::Variant& viewer) {
  gl::Program& program =
      viewed.atlas != nullptr
          ? viewed.atlas->useForViewing(device, viewer, viewed.index, viewed.layer)
          : device.use(viewer.with("render/plain_values.glsl"));
  for (const std::string_view sampler : {"uCube", "uFlat", "uArray"})
    program.set(sampler, sampler == samplerFor(*viewed.texture) ? viewed.texture : nullptr);
  return program.set("uIsCube", viewed.texture->isCube())
      .set("uArrayLayer", viewed.layer)
      .set("uFaceAxes", faceAxes(viewed.face))
      .set("uCamera", viewed.camera)
      .set("uBottomUp", viewed.bottomUp)
      .set("uLevel", static_cast<float>(viewed.level))
      .set("uScale", viewed.scale)
      .set("uKind", static_cast<int>(viewed.kind));
}

void drawWithFilter(gl::Device& device, gl::Program& program, const gl::Texture& texture,
                    bool smooth) {
  const std::string_view name = samplerFor(texture);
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
  gl::Program& program = useViewer(device, viewed, {"render/read_texture.glsl"});
  program.set("uWindow", vec4(window) / vec4(viewed.size(), viewed.size()));
  drawWithFilter(device, program, *viewed.texture, false);
  return device.programs.isWaiting() ? FloatImage(window.z, window.w) : gl::readFloats(bits);
}

void drawPreview(gl::Device& device, ViewedTexture viewed, const Look& look, const RadianceMap& sky,
                 const gl::Target& target) {
  // Sixteen texels to a pixel would sparkle, so the top level of a mipmapped sky gives way.
  const bool mayGiveWay = viewed.level == 0 && viewed.texture->spec().levels > 6;
  while (mayGiveWay && viewed.size().x >= 2 * target.size().x && viewed.size().x > 1)
    ++viewed.level;

  device.begin(kLabel, target);
  gl::Program& program = useViewer(device, viewed, {"render/preview_texture.glsl"});
  bindSky(program, sky)
      .set("uChannel", look.channel)
      .set("uGain", look.gain)
      .set("uSkyBehind", look.skyBehind);
  // When it is enlarged, its texels show as they are.
  const bool isReduced = viewed.size().x > target.size().x;
  drawWithFilter(device, program, *viewed.texture,
                 isReduced && viewed.texture->spec().format != gl::kDepth);
}

}  // namespace mirrorball
