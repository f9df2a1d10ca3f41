#include "techniques/cube_map/cube_map.hpp"

#include <optional>

namespace mirrorball {

bool CubeMap::place(const CubeCamera& newCamera) {
  camera = newCamera;
  const ivec2 size(camera.size);
  depth.ensure({.target = GL_TEXTURE_CUBE_MAP,
                .format = gl::kDepth,
                .size = size,
                .filter = gl::Filter::Nearest});
  // Half floats keep the light that is brighter than white.
  return color.ensure({.target = GL_TEXTURE_CUBE_MAP, .format = gl::kRgba16f, .size = size});
}

void CubeMap::capture(gl::Device& device, GpuScene& scene, const ScenePass& pass, int face,
                      std::optional<ivec4> texels) {
  framebuffer_.attach(GL_COLOR_ATTACHMENT0, color, face);
  framebuffer_.attach(GL_DEPTH_ATTACHMENT, depth, face);
  const gl::Pass target{.label = "probe capture",
                        .framebuffer = framebuffer_.name(),
                        .viewport = gl::wholeOf(color.size()),
                        .state = gl::kOpaque,
                        .scissor = texels,
                        .clear = gl::kColorAndDepth};
  drawScene(device, scene, camera.view(face), target, pass);
  ++version;
}

gl::Program& CubeMap::use(gl::Device& device, const gl::Variant& surface) const {
  return device.use(surface.with("cube_map/dynamic.glsl")).set("uCubeMap", color);
}

gl::Program& CubeMap::useInRoom(gl::Device& device, const gl::Variant& surface,
                                const Bounds& room) const {
  return device.use(surface.with("cube_map/box_projected.glsl"))
      .set("uCubeMap", color)
      .set("uCenter", camera.center)
      .set("uRoomMin", room.min)
      .set("uRoomMax", room.max);
}

gl::Program& useStaticCubeMap(gl::Device& device, const gl::Variant& surface) {
  return device.use(surface.with("cube_map/static.glsl"));
}

}  // namespace mirrorball
