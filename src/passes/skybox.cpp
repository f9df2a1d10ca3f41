#include "passes/skybox.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/ext/matrix_clip_space.hpp>
#include <utility>

namespace mirrorball {
namespace {

constexpr float kHugeFarPlane = 1000;

gl::Variant variantFor(const Stage& stage, const SkyboxStyle& style, const Output& output) {
  gl::Variant variant(style.showsProbe ? "passes/captured_sky.glsl" : "passes/skybox.glsl",
                      "passes/skybox.glsl");
  if (style.showsProbe) stage.probes.defineContents(variant);
  return output.define(variant)
      .define("TRANSLATION_MAT3", style.translation == SkyboxTranslation::Mat3)
      .define("TRANSLATION_W0", style.translation == SkyboxTranslation::W0)
      .define("AT_DEPTH_ONE", style.order == SkyboxOrder::Last)
      .define("HEMISPHERE", style.shape == SkyboxShape::Hemisphere);
}

}  // namespace

SkyboxStyle SkyboxStyle::of(const RenderSettings& settings) {
  return {settings.skyboxShape, settings.skyboxTranslation, settings.skyboxOrder,
          settings.skyboxCull,  settings.skyboxRadius,      settings.skyCaptured};
}

void drawSkybox(const Stage& stage, gl::Pass pass, const View& view, const Output& output,
                const SkyboxStyle& style) {
  constexpr std::array kCulls{gl::Cull::Front, gl::Cull::Back, gl::Cull::None};
  // Depth was cleared to 1, which is where the sky lies: Less would reject all of it.
  pass.state = {.depthTest = gl::DepthTest::LessEqual,
                .depthWrite = style.order == SkyboxOrder::First,
                .cull = kCulls[std::to_underlying(style.cull)]};
  stage.device.begin(pass);

  const bool isBox = style.shape == SkyboxShape::Box;
  float radius = style.radius;
  mat4 clipFromView = view.clipFromView();
  if (style.order == SkyboxOrder::Huge) {
    // Its sides are just within the far plane, and so its corners are not.
    radius = 0.9F * kHugeFarPlane;
    clipFromView = glm::perspective(2 * std::atan(1 / view.focal.y), view.focal.y / view.focal.x,
                                    view.nearest, kHugeFarPlane);
  } else if (style.translation != SkyboxTranslation::None) {
    radius = std::max(radius, 100 * view.nearest);
  }

  const float texelsPerPixel =
      0.5F * static_cast<float>(stage.sky.cube().size().x) / view.pixelsPerRadian();
  const float level = std::max(std::floor(std::log2(texelsPerPixel) + 0.3F), 0.F);
  gl::Program& program = stage.use(variantFor(stage, style, output), style.showsProbe ? 0 : -1);
  program.set("uViewFromWorld", view.viewMatrix())
      .set("uClipFromView", clipFromView)
      .set("uSize", isBox ? 2 * radius : radius)
      .set("uLevel", level);
  GpuMesh& mesh = stage.scene.mesh(shapeMesh(isBox ? Shape::Box : Shape::Sphere, 1));
  mesh.bind();
  // The whole background is at about one scale, so it need not pay to blend two mip levels.
  const gl::Samplers& samplers = stage.device.samplers;
  program.setSampler("uSky", (level > 0 ? samplers.oneLevel : samplers.firstLevel).name());
  stage.device.drawIndexed(mesh.indexCount());
  program.setSampler("uSky", 0);
  if (style.order == SkyboxOrder::First) gl::Device::clear(GL_DEPTH_BUFFER_BIT);
}

}  // namespace mirrorball
