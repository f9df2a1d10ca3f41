#include "passes/ssao.hpp"

namespace mirrorball {

void Ssao::update(const Stage& stage, const View& view, bool wanted) {
  if (!wanted) {
    if (isOn()) *this = {};
    return;
  }
  const RenderSettings& settings = stage.settings;
  View half = view;
  half.size = (view.size + 1) / 2;
  drawGeometry(stage, half);

  raw.ensure(half.size, gl::kRg16f);
  stage.device.begin("ssao", raw);
  stage.device.use(gl::Variant("passes/ssao.glsl"))
      .set("uDepth", geometry.depth)
      .set("uNormals", geometry.color)
      .set("uNear", view.nearest)
      .set("uFocal", 0.5F * half.focal * vec2(half.size))
      .set("uRadius", settings.ssaoRadius)
      .set("uStrength", settings.ssaoStrength);
  stage.device.drawFullScreen();
  result_ = &raw;
  if (!settings.ssaoBlur) return;

  halfBlurred_.ensure(half.size, gl::kRg16f);
  blurred.ensure(half.size, gl::kRg16f);
  blur(stage.device, raw, halfBlurred_, {1, 0});
  blur(stage.device, halfBlurred_, blurred, {0, 1});
  if (settings.view != DebugView::SsaoRaw) result_ = &blurred;
}

void Ssao::drawGeometry(const Stage& stage, const View& view) {
  draws_.clear();
  const DrawRange all = draws_.add(stage.scene, view, {.instanced = stage.settings.instancing},
                                   [](const Item&) { return true; });
  draws_.upload();
  geometry.ensure(view.size, gl::kRgba8, true);
  stage.device.begin("ssao geometry", geometry,
                     {.depthTest = gl::DepthTest::Less, .depthWrite = true, .cull = stage.cull()});
  gl::Device::clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  for (const Draw& draw : draws_[all]) {
    const Batch& batch = stage.scene.batches[draw.batch];
    gl::Program& program = stage.device.use(batch.shapeVariant("passes/ssao_geometry.glsl"));
    program.set("uViewFromWorld", view.viewFromWorld);
    draws_.submit(stage.device, stage.scene, view, draw, program, stage.cull());
  }
}

void Ssao::blur(gl::Device& device, const gl::Target& from, const gl::Target& to, vec2 axis) {
  device.begin("ssao blur", to);
  device.use(gl::Variant("passes/ssao_blur.glsl")).set("uOcclusion", from.color).set("uAxis", axis);
  device.drawFullScreen();
}

void Ssao::bind(gl::Program& program, ivec2 screenSize) const {
  if (isOn()) program.set("uOcclusion", result_->color).set("uPixelSize", 1.F / vec2(screenSize));
}

}  // namespace mirrorball
