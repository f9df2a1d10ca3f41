#include "techniques/skybox/skybox.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/ext/matrix_clip_space.hpp>
#include <utility>

namespace mirrorball {

void Skybox::draw(gl::Device& device, const RadianceMap& sky, const View& view, gl::Pass target,
                  const Output& output, const Options& options) {
  // Depth was cleared to 1, which is where the sky lies, so Less would reject all of it.
  constexpr std::array kCulls{gl::Cull::Front, gl::Cull::Back, gl::Cull::None};
  target.state = {.depthTest = gl::DepthTest::LessEqual,
                  .depthWrite = options.order == SkyboxOrder::First,
                  .cull = kCulls[std::to_underlying(options.cull)]};
  target.clear = 0;
  device.begin(target);

  float radius = options.radius;
  mat4 clipFromView = view.clipFromView();
  if (options.order == SkyboxOrder::Huge) {
    // Its sides are just within a far plane, and so its corners are not.
    constexpr float kFarPlane = 1000;
    radius = 0.9F * kFarPlane;
    clipFromView = glm::perspective(2 * std::atan(1 / view.focal.y), view.focal.y / view.focal.x,
                                    view.nearPlane, kFarPlane);
  } else if (options.translation != SkyboxTranslation::None) {
    radius = std::max(radius, 100 * view.nearPlane);
  }

  const bool isBox = options.shape == SkyboxShape::Box;
  gl::Variant shader{"skybox/skybox.glsl", "skybox/skybox.glsl"};
  shader.set(gl::Switch::CutOut, options.shape == SkyboxShape::Hemisphere);
  gl::Program& program = output.bind(device.use(output.specialize(shader)));
  bindSky(program, sky)
      .set("uViewFromWorld", view.viewMatrix())
      .set("uClipFromView", clipFromView)
      .set("uSize", isBox ? 2 * radius : radius)
      .set("uTranslation", static_cast<int>(options.translation))
      .set("uAtDepthOne", options.order == SkyboxOrder::Last);
  GpuMesh& mesh = meshes_[shapeMesh(isBox ? Shape::Box : Shape::Sphere, 1)];
  mesh.bind();
  mesh.describe(device.inspectedPass());
  // The whole background is at about one scale, so one mip level serves, at half the reads of a
  // blend.
  const float texelsPerPixel =
      0.5F * static_cast<float>(sky.cube->size().x) / view.pixelsPerRadian();
  program.set("uLevel", std::log2(texelsPerPixel) - 0.2F)
      .setSampler("uSky", device.samplers.oneLevel.name());
  device.drawIndexed(mesh.indexCount());
  program.setSampler("uSky", 0);
  if (options.order == SkyboxOrder::First) glClear(GL_DEPTH_BUFFER_BIT);
}

}  // namespace mirrorball
