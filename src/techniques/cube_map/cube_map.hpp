// The dynamic cube map. To make an object reflect the scene, hide it, put a camera at its centre,
// and draw the scene six times, once along each axis, into the faces of a cube texture. Its shader
// then reads texture(cube, reflect(I, N)): see shaders/cube_map/dynamic.glsl. Reference: Greene,
// "Environment Mapping and Other Applications of World Projections", 1986.
#pragma once

#include <cstdint>
#include <optional>

#include "render/draw_scene.hpp"

namespace mirrorball {

class CubeMap {
 public:
  /// Makes its textures if it must. True if they hold nothing yet.
  bool place(const CubeCamera& camera);

  /// Draws one face, or just some of its texels. `pass` must leave the reflector itself out.
  void capture(gl::Device& device, GpuScene& scene, const ScenePass& pass, int face,
               std::optional<ivec4> texels = {});

  /// Puts a surface's shader in use, with this cube map as its environment.
  gl::Program& use(gl::Device& device, const gl::Variant& surface) const;
  /// The same, but corrected as if everything lay on the walls of a room.
  gl::Program& useInRoom(gl::Device& device, const gl::Variant& surface, const Bounds& room) const;

  CubeCamera camera;
  gl::Texture color;  ///< Its alpha is 0 where nothing was drawn, so that the sky can show through.
  gl::Texture depth;
  std::uint64_t version = 0;  ///< Changes with each capture.

 private:
  gl::Framebuffer framebuffer_;
};

/// The static cube map needs no capture, since it is the sky's own.
gl::Program& useStaticCubeMap(gl::Device& device, const gl::Variant& surface);

}  // namespace mirrorball
