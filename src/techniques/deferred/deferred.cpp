#include "techniques/deferred/deferred.hpp"

namespace mirrorball {

void DeferredShading::draw(gl::Device& device, GpuScene& scene, const View& view,
                           const Shading& shading, const gl::Target& target) {
  fillGBuffer(device, scene, view, target.depth);

  // The depth texture is read here, so it must not be attached.
  colorAlone_.attach(GL_COLOR_ATTACHMENT0, target.color);
  device.begin({"deferred lighting", colorAlone_.name(), gl::wholeOf(view.size)});
  shading
      .bind(device.use(
          shading.specialize(gl::Variant{"deferred/lighting.glsl"}
                                 .set(gl::Switch::Scatters, true)
                                 .set(gl::Switch::Glossy, shading.glossy.texture != nullptr))))
      .set("uAlbedo", albedo)
      .set("uNormal", normal)
      .set("uEmissive", emissive)
      .set("uDepth", target.depth)
      .set("uEye", view.eye)
      .set("uNear", view.nearPlane)
      .set("uRayFromScreen", view.rayFromScreen());
  device.drawFullScreen();
}

void DeferredShading::fillGBuffer(gl::Device& device, GpuScene& scene, const View& view,
                                  const gl::Texture& depth) {
  GLenum attachment = GL_COLOR_ATTACHMENT0;
  for (gl::Texture* texture : {&albedo, &normal, &emissive}) {
    // Half floats hold a colour above 1, as forward shading does.
    texture->ensure({.format = gl::kRgba16f, .size = view.size});
    gBuffer_.attach(attachment++, *texture);
  }
  gBuffer_.attach(GL_DEPTH_ATTACHMENT, depth);
  gBuffer_.drawTo(3);

  const auto shader = [&](const Batch& batch, int /*probe*/) -> gl::Program& {
    return device.use(
        batch.surfaceVariant("deferred/gbuffer.glsl").set(gl::Switch::Scatters, false));
  };
  const auto fits = [&](const Instance& instance) { return fitsGBuffer(scene.batchOf(instance)); };
  drawScene(
      device, scene, view,
      {"g-buffer", gBuffer_.name(), gl::wholeOf(view.size), gl::kOpaque, {}, GL_COLOR_BUFFER_BIT},
      {shader, fits});
}

}  // namespace mirrorball
