// Draws scenes. Everything it holds is a cache of the scene, so when the context is lost it is
// thrown away and made again. Every call needs its GL context to be current.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "frame/request.hpp"
#include "gl/frame_log.hpp"
#include "gl/program_cache.hpp"

namespace mirrorball {

class Renderer {
 public:
  /// `sources` must outlive the renderer. Half-float render targets must be enabled.
  explicit Renderer(const gl::ShaderSources& sources, gl::Linking linking = gl::Linking::Wait);
  ~Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  /// Leaves the destination bound. Asked for the same settled frame again, as when only the
  /// panels changed, it repeats just the last pass.
  Result<> render(const FrameRequest& request, const Destination& destination);
  /// As the screen would show it: opaque, 8 bits.
  Result<Image> renderImage(const FrameRequest& request);
  /// Linear values after tone mapping.
  Result<FloatImage> renderLinear(const FrameRequest& request);

  /// With Linking::InBackground: something since the last `render` needed a program that was not
  /// yet linked. That drew nothing and its result is worthless, so ask again later, `render` first.
  bool isWaiting() const;
  /// False while drawing the same frame again would improve it.
  bool settled() const;
  const gl::FrameLog& log() const;
  /// With compare.view=error, once settled: the share of reflector pixels that are wrong.
  std::optional<float> wrongShare() const;

  /// For a point of the picture, (0, 0) at its top left and (1, 1) at its bottom right, in a frame
  /// that has just been drawn. Nothing if no reflector is there.
  std::optional<Explanation> explain(const FrameRequest& request, vec2 point);

  /// Compiles the programs in use whose source changed. On an error, which starts
  /// "lib/brdf.glsl:12: ", the last good programs stay.
  Result<> reloadShaders();
  /// The new programs are still linking, and the old ones draw. Call `reloadShaders` again later.
  bool isReloadingShaders() const;

  /// The textures behind the last frame. The next call overwrites the list.
  const std::vector<TextureInfo>& textures() const;
  /// Makes "irradiance" (holding irradiance / pi), "prefiltered" and "brdf" exist for the last
  /// frame's sky, even if nothing in the scene is lit by them. Until the next frame,
  /// "prefiltered" has faces of `size` texels, if that is more than usual.
  Result<> bakeLighting(int size = 0);
  /// The perceptual roughness that a level of "prefiltered" stands for.
  static float prefilteredRoughness(int level);
  /// True values, such as radiance or metres. Cube faces come first row first, as GL takes them;
  /// other textures upright. `region` (x, y from the top left, width, height) picks a part.
  Result<FloatImage> readTexture(const TextureSlice& slice, std::optional<ivec4> region = {});
  /// An RGBA8 2D texture for Dear ImGui, laid out as readTexture's picture with uv (0, 0) at its
  /// top left; 0 if there is no such slice. It is valid until the next render. It changes the bound
  /// framebuffer and viewport.
  unsigned preview(const TextureSlice& slice, const PreviewStyle& style, ivec2 size);
  /// The same picture, with one pixel for each texel.
  Result<Image> previewImage(const TextureSlice& slice, const PreviewStyle& style);

 private:
  struct InspectedFrame;
  std::unique_ptr<InspectedFrame> frame_;
};

}  // namespace mirrorball
