#include "techniques/glossy/glossy_reflections.hpp"

#include <algorithm>
#include <cmath>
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
                                    const ShadedRays& rays, const Options& options) {
  if (share_ == 0 && !options.finishes && !device.programs.isReady(rays.variant(kCasting)))
    return {};
  share_ = options.finishes ? 1 : std::min(share_ + kFadePerFrame, 1.F);
  const float fitting = std::sqrt(static_cast<float>(options.mostPixels) /
                                  static_cast<float>(view.size.x * view.size.y));
  view.size = glm::ceil(std::min(fitting, 0.5F) * vec2(view.size));
  drawSurfaces(device, scene, view);

  light.ensure(view.size);
  device.begin({"glossy rays", light.framebuffer.name(), gl::wholeOf(view.size)});
  rays.use(device, kCasting, view, view.size)
      .set("uSurfaces", surfaces.layers)
      .set("uViewFromWorld", view.viewFromWorld);
  device.drawInStrips(gl::wholeOf(view.size));

  blur(device, light, blurredAcross_, {1, 0});
  blur(device, blurredAcross_, light, {0, 1});
  return {&light.layers, share_};
}

void GlossyReflections::drawSurfaces(gl::Device& device, GpuScene& scene, const View& view) {
  surfaces.ensure(view.size);
  if (depth_.ensure({.format = gl::kDepth, .size = view.size, .filter = gl::Filter::Nearest}))
    surfaces.framebuffer.attach(GL_DEPTH_ATTACHMENT, depth_);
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
