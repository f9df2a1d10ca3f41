#include "renderer/renderer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gl/readback.hpp"
#include "passes/prefilter.hpp"
#include "renderer/explain.hpp"
#include "renderer/previews.hpp"
#include "renderer/texture_catalog.hpp"

namespace mirrorball {
namespace {

constexpr const char* kStillLinking = "the shaders are still being linked";

/// Whether a shader's work is kept from one scene to the next.
bool bakesSky(std::string_view shader) {
  constexpr std::array<std::string_view, 7> kBakers{
      "passes/panorama_to_cube.glsl", "passes/copy_cube.glsl",  "passes/clear_sky.glsl",
      "passes/atmosphere.glsl",       "passes/irradiance.glsl", "passes/prefilter.glsl",
      "passes/brdf_table.glsl"};
  return std::ranges::contains(kBakers, shader);
}

Look lookOf(const PreviewStyle& style) {
  return {static_cast<int>(style.channels) - 1, std::exp2(style.exposure), style.skyBehind};
}

}  // namespace

struct Renderer::Passes : FramePasses {
  using FramePasses::FramePasses;

  Result<> checkSize(ivec2 size) {
    if (largestSide == 0) largestSide = gl::maxTextureSize();
    if (std::min(size.x, size.y) > 0 && std::max(size.x, size.y) <= largestSide) return {};
    return failure("cannot draw " + std::to_string(size.x) + "x" + std::to_string(size.y) +
                   " pixels: this GPU takes sides from 1 to " + std::to_string(largestSide));
  }

  Result<> render(const FrameRequest& request, const Destination& destination, bool linear) {
    if (Result<> size = checkSize(request.size); !size) return size;
    if (!device.programs.resume()) return {};
    device.beginFrame(request.inspect);
    Result<> drawn = draw(request, linear);
    if (drawn) present(destination);
    device.endFrame();
    if (request.inspect) glBindFramebuffer(GL_FRAMEBUFFER, destination.framebuffer);
    previews.restart();
    catalog.list(*this);
    if (std::optional<Error> error = device.programs.takeError()) return failure(*error);
    return drawn;
  }

  Result<> renderTo(const FrameRequest& request, gl::Target& target, bool linear) {
    if (Result<> size = checkSize(request.size); !size) return size;
    target.ensure(request.size, linear ? gl::kRgba16f : gl::kRgba8);
    Result<> drawn =
        render(request, {target.framebuffer.name(), gl::wholeOf(request.size)}, linear);
    if (device.programs.isWaiting()) return failure(kStillLinking);
    if (drawn && glGetError() == GL_OUT_OF_MEMORY) return failure("the GPU is out of memory");
    return drawn;
  }

  /// Frames bake only the levels that their materials read. Someone looking wants them all.
  Result<ViewedTexture> find(const TextureSlice& slice) {
    if (slice.label == "prefiltered") bakeLighting();
    return catalog.find(slice);
  }

  void bakeLighting() {
    if (!sky.cube() || device.programs.isWaiting()) return;
    lighting.update(device, sky, Levels().set(), scene.commonRoughness);
    if (device.programs.isWaiting()) forget(true);
    catalog.list(*this);
  }

  TextureCatalog catalog;
  Previews previews;
  int largestSide = 0;
};

Renderer::Renderer(const gl::ShaderSources& sources, gl::Linking linking)
    : passes_(std::make_unique<Passes>(sources, linking)) {}

Renderer::~Renderer() = default;

Result<> Renderer::render(const FrameRequest& request, const Destination& destination) {
  return passes_->render(request, destination, false);
}

Result<Image> Renderer::renderImage(const FrameRequest& request) {
  gl::Target target;
  if (const Result<> drawn = passes_->renderTo(request, target, false); !drawn)
    return failure(drawn.error());
  Image image = gl::readBytes(target);
  gl::flipRows(image);
  return image;
}

Result<FloatImage> Renderer::renderLinear(const FrameRequest& request) {
  gl::Target target;
  if (const Result<> drawn = passes_->renderTo(request, target, true); !drawn)
    return failure(drawn.error());
  return readValues(passes_->device, {.texture = &target.color});
}

bool Renderer::isWaiting() const { return passes_->device.programs.isWaiting(); }

bool Renderer::isReloadingShaders() const { return passes_->device.programs.isReloading(); }

bool Renderer::settled() const { return passes_->settled(); }

const gl::FrameLog& Renderer::log() const { return passes_->device.log; }

std::optional<float> Renderer::wrongShare() const { return passes_->wrongShare; }

std::optional<Explanation> Renderer::explain(const FrameRequest& request, vec2 point) {
  return explainPixel(*passes_, request, point);
}

Result<> Renderer::reloadShaders() {
  const auto changed = passes_->device.programs.reload();
  if (!changed) return failure(changed.error());
  if (changed->empty()) return {};
  passes_->forget(std::any_of(changed->begin(), changed->end(), bakesSky));
  passes_->catalog.list(*passes_);
  return {};
}

const std::vector<TextureInfo>& Renderer::textures() const { return passes_->catalog.infos(); }

Result<> Renderer::bakeLighting() {
  if (!passes_->sky.cube()) return failure("there is no sky to bake before a frame is drawn");
  passes_->bakeLighting();
  if (std::optional<Error> error = passes_->device.programs.takeError()) return failure(*error);
  return {};
}

float Renderer::prefilteredRoughness(int level) { return roughnessOfLevel(level); }

Result<FloatImage> Renderer::readTexture(const TextureSlice& slice, std::optional<ivec4> region) {
  const Result<ViewedTexture> viewed = passes_->find(slice);
  if (!viewed) return failure(viewed.error());
  FloatImage values = readValues(passes_->device, *viewed, region);
  if (isWaiting()) return failure(kStillLinking);
  return values;
}

unsigned Renderer::preview(const TextureSlice& slice, const PreviewStyle& style, ivec2 size) {
  const Result<ViewedTexture> viewed = passes_->find(slice);
  if (!viewed) return 0;
  const gl::Texture& picture =
      passes_->previews.next(*passes_, *viewed, lookOf(style), glm::clamp(size, 1, 4096));
  glActiveTexture(GL_TEXTURE0);
  return isWaiting() ? 0 : picture.name();
}

Result<Image> Renderer::previewImage(const TextureSlice& slice, const PreviewStyle& style) {
  const Result<ViewedTexture> viewed = passes_->find(slice);
  if (!viewed) return failure(viewed.error());
  gl::Target target;
  target.ensure(viewed->size(), gl::kRgba8);
  drawPreview(passes_->device, *viewed, lookOf(style), passes_->sky.cube(), target);
  if (isWaiting()) return failure(kStillLinking);
  return gl::readBytes(target);
}

}  // namespace mirrorball
