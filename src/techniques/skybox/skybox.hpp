// The skybox. What is infinitely far away looks the same from everywhere, so any mesh around the
// camera can carry it: each point of the mesh is the direction in which to look the sky's cube map
// up. Reference: Greene, "Environment Mapping and Other Applications of World Projections", 1986.
#pragma once

#include "gl/device.hpp"
#include "render/gpu_assets.hpp"
#include "render/lighting.hpp"
#include "render/output.hpp"
#include "render/view.hpp"
#include "scene/graph/shapes.hpp"

namespace mirrorball {

class Skybox {
 public:
  /// The defaults are the right way. The others are for the lesson that breaks it.
  struct Options {
    SkyboxShape shape = SkyboxShape::Box;
    SkyboxTranslation translation = SkyboxTranslation::Mat3;
    SkyboxOrder order = SkyboxOrder::Last;
    SkyboxCull cull = SkyboxCull::Front;
    float radius = 10;
  };

  /// Draws into the framebuffer, viewport and scissor of `target`.
  void draw(gl::Device& device, const RadianceMap& sky, const View& view, gl::Pass target,
            const Output& output, const Options& options);

 private:
  GpuCopies<Mesh, GpuMesh> meshes_;
};

}  // namespace mirrorball
