#include "passes/deferred.hpp"

namespace mirrorball {

void DeferredPass::draw(const Stage& stage, const ScreenInputs& screen, const gl::Target& target) {
  const View& view = screen.view;
  fillGBuffer(stage, view, target.depth);

  // The depth texture is read here, so it must not be attached.
  colorAlone_.attach(GL_COLOR_ATTACHMENT0, target.color);
  stage.device.begin({"deferred lighting", colorAlone_.name(), gl::wholeOf(view.size), {}, {}});
  gl::Variant variant("passes/deferred_lighting.glsl");
  stage.defineLighting(variant);
  screen.defineLit(variant, stage.settings);
  gl::Program& program = stage.use(screen.output.define(variant));
  screen.bindLit(program, stage.settings);
  program.set("uAlbedo", albedo)
      .set("uNormal", normal)
      .set("uEmissive", emissive)
      .set("uDepth", target.depth)
      .set("uEye", view.eye)
      .set("uNear", view.nearest)
      .set("uRayFromScreen", view.rayFromScreen());
  stage.device.drawFullScreen();
}

void DeferredPass::fillGBuffer(const Stage& stage, const View& view, const gl::Texture& depth) {
  draws_.clear();
  const DrawRange all =
      draws_.add(stage.scene, view, {.instanced = stage.settings.instancing},
                 [&](const Item& item) { return fitsGBuffer(stage.scene.batchOf(item)); });
  draws_.upload();

  if (albedo.ensure({.format = gl::kRgba8, .size = view.size})) {
    normal.ensure({.format = gl::kRgba16f, .size = view.size});
    emissive.ensure({.format = gl::kRgba16f, .size = view.size});
    gBuffer_.attach(GL_COLOR_ATTACHMENT0, albedo);
    gBuffer_.attach(GL_COLOR_ATTACHMENT1, normal);
    gBuffer_.attach(GL_COLOR_ATTACHMENT2, emissive);
    gBuffer_.drawTo(3);
  }
  gBuffer_.attach(GL_DEPTH_ATTACHMENT, depth);
  stage.device.begin(
      {.label = "g-buffer",
       .framebuffer = gBuffer_.name(),
       .viewport = gl::wholeOf(view.size),
       .state = {.depthTest = gl::DepthTest::Less, .depthWrite = true, .cull = stage.cull()}});
  gl::Device::clear(GL_COLOR_BUFFER_BIT);
  for (const Draw& draw : draws_[all]) {
    Batch batch = stage.scene.batches[draw.batch];
    batch.type = MaterialType::Unlit;  // Its vertices need look no light up.
    draws_.submit(stage.device, stage.scene, view, draw,
                  stage.device.use(batch.variant("passes/gbuffer.glsl")), stage.cull());
  }
}

}  // namespace mirrorball
