#include "techniques/ssao/ssao.hpp"

namespace mirrorball {
namespace {

void blur(gl::Device& device, const gl::Target& from, gl::Target& to, vec2 axis) {
  to.ensure(from.size(), gl::kRg16f);
  device.begin("ssao blur", to);
  device.use({"ssao/blur.glsl"}).set("uOcclusion", from.color).set("uAxis", axis);
  device.drawFullScreen();
}

}  // namespace

const gl::Texture& Ssao::draw(gl::Device& device, GpuScene& scene, View view,
                              const Options& options) {
  view.size = (view.size + 1) / 2;
  geometry.ensure(view.size, gl::kRgba8, true);
  const auto shader = [&](const Batch& batch, int /*probe*/) -> gl::Program& {
    return device.use(batch.shapeVariant("render/depth.glsl"))
        .set("uDepthOffset", 0.F)
        .set("uViewFromWorld", view.viewFromWorld);
  };
  const auto isSolid = [&](const Instance& it) { return !scene.batchOf(it).isTranslucent(); };
  drawScene(device, scene, view,
            {"ssao geometry",
             geometry.framebuffer.name(),
             gl::wholeOf(view.size),
             gl::kOpaque,
             {},
             gl::kColorAndDepth},
            {shader, isSolid});

  raw.ensure(view.size, gl::kRg16f);
  device.begin("ssao", raw);
  device.use({"ssao/occlusion.glsl"})
      .set("uDepth", geometry.depth)
      .set("uNormals", geometry.color)
      .set("uNear", view.nearPlane)
      .set("uFocal", 0.5F * view.focal * vec2(view.size))
      .set("uRadius", options.radius)
      .set("uStrength", options.strength);
  device.drawFullScreen();
  if (!options.blurs) return raw.color;

  blur(device, raw, blurredAcross_, {1, 0});
  blur(device, blurredAcross_, blurred, {0, 1});
  return blurred.color;
}

}  // namespace mirrorball
