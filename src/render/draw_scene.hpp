// Draws the scene from a view into a target. The camera, every probe and every shadow map use this.
#pragma once

#include "core/function_ref.hpp"
#include "gl/device.hpp"
#include "render/gpu_scene.hpp"
#include "render/view.hpp"

namespace mirrorball {

/// What is drawn, and with which shader.
struct ScenePass {
  /// Puts a program in use for a batch. `probe` is -1 unless it is a reflector that has one.
  FunctionRef<gl::Program&(const Batch& batch, int probe)> shader;
  /// Without this, every instance is drawn.
  FunctionRef<bool(const Instance&)> includes;
  /// Without this, the scene's own choice of faces is culled.
  FunctionRef<gl::Cull(const Batch&)> cull;
  /// Draws what lies behind the meshes, if anything does.
  FunctionRef<void(const View&, const gl::Pass&)> background;
  bool frustumCulling = true;
  /// Translucent surfaces are blended over the rest. Only passes that draw radiance can do so.
  bool blends = false;
};

/// Begins `target`, and draws each batch that the view can see with one call, nearest instance
/// first.
void drawScene(gl::Device& device, GpuScene& scene, const View& view, const gl::Pass& target,
               const ScenePass& pass);

}  // namespace mirrorball
