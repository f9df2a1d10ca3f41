#include "techniques/glossy/glossy_reflections.hpp"

#include <algorithm>
#include <string_view>

#include "render/draw_scene.hpp"

namespace mirrorball {
namespace {

constexpr std::string_view kCasting = "glossy/cast_rays.glsl";
constexpr float kFadePerFrame = 1.F / 8;

void blur(gl::Device& device, const gl::PairTarget& from, gl::PairTarget& to, vec2 axis) {
  to.ensure(from.layers.size());
  device.begin({"glossy blur", to.framebuffer.name(), gl::wholeOf(to.layers.size())});
  device.use({"glossy/blur.glsl"}).set("uGlossy", from.layers).set("uAxis", axis);
  device.drawFullScreen();
}

}  // namespace

GlossyLight GlossyReflections::draw(gl::Device& device, GpuScene& scene, View view,
                                    const ShadedRays& rays, bool finish) {
  if (share_ == 0 && !finish && !device.programs.isReady(rays.variant(kCasting))) return {};
  share_ = finish ? 1 : std::min(share_ + kFadePerFrame, 1.F);
  view.size = (view.size + 1) / 2;
  drawSurfaces(device, scene, view);

  light.ensure(view.size);
  device.begin({"glossy rays", light.framebuffer.name(), gl::wholeOf(view.size)});
  rays.use(device, kCasting, view, view.size)
      .set("uSurfaces", surfaces.color)
      .set("uSurfaceDepths", surfaces.depth)
      .set("uViewFromWorld", view.viewFromWorld)
      .set("uNear", view.nearPlane);
  device.drawInStrips(gl::wholeOf(view.size));

  blur(device, light, blurredAcross_, {1, 0});
  blur(device, blurredAcross_, light, {0, 1});
  return {&light.layers, share_};
}

void GlossyReflections::drawSurfaces(gl::Device& device, GpuScene& scene, const View& view) {
  surfaces.ensure(view.size, gl::kRgba16f, true);
  const auto shader = [&](const Batch& batch, int /*probe*/) -> gl::Program& {
    return device.use(batch.surfaceVariant("glossy/surfaces.glsl").set(gl::Switch::Scatters, false))
        .set("uIsFrosted", batch.isFrosted);
  };
  const auto needsRays = [&](const Instance& instance) {
    return scene.batchOf(instance).isGlossy || scene.batchOf(instance).isFrosted;
  };
  drawScene(device, scene, view,
            {"glossy surfaces",
             surfaces.framebuffer.name(),
             gl::wholeOf(view.size),
             gl::kOpaque,
             {},
             gl::kColorAndDepth},
            {shader, needsRays});
}

}  // namespace mirrorball
