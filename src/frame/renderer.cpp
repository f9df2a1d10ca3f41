#include "frame/renderer.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "frame/explain.hpp"
#include "frame/previews.hpp"
#include "frame/texture_catalog.hpp"
#include "gl/readback.hpp"
#include "techniques/ibl/prefilter.hpp"

namespace mirrorball {
namespace {

constexpr const char* kStillLinking = "the shaders are still being linked";

Look lookOf(const PreviewStyle& style) {
  return {static_cast<int>(style.channels) - 1, std::exp2(style.exposure), style.skyBehind};
}

}  // namespace

struct Renderer::InspectedFrame : Frame {
  using Frame::Frame;

  Result<> checkSize(ivec2 size) {
    if (largestSide == 0) largestSide = gl::maxTextureSize();
    if (std::min(size.x, size.y) > 0 && std::max(size.x, size.y) <= largestSide) return {};
    return failure("cannot draw " + std::to_string(size.x) + "x" + std::to_string(size.y) +
                   " pixels: this GPU takes sides from 1 to " + std::to_string(largestSide));
  }

  Result<> render(const FrameRequest& request, const Destination& destination, bool linear) {
    if (Result<> size = checkSize(request.size); !size) return size;
    if (!device.programs.resume()) return {};
    imageBasedLighting.enlargePrefiltered(0);  // A bake may have asked for more.
    device.beginFrame(request.inspect);
    Result<> drawn = draw(request, linear);
    if (drawn && display.color) present(destination);
    device.endFrame();
    if (request.inspect) gl::state::bindFramebuffer(destination.framebuffer);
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
    if (isWaiting()) return failure(kStillLinking);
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
    bakeSkyLight(Levels().set());
    catalog.list(*this);
  }

  TextureCatalog catalog;
  Previews previews;
  int largestSide = 0;
};

Renderer::Renderer(const gl::ShaderSources& sources, gl::Linking linking)
    : frame_(std::make_unique<InspectedFrame>(sources, linking)) {}

Renderer::~Renderer() = default;

Result<> Renderer::render(const FrameRequest& request, const Destination& destination) {
  return frame_->render(request, destination, false);
}

Result<Image> Renderer::renderImage(const FrameRequest& request) {
  gl::Target target;
  if (const Result<> drawn = frame_->renderTo(request, target, false); !drawn)
    return failure(drawn.error());
  Image image = gl::readBytes(target);
  gl::flipRows(image);
  return image;
}

Result<FloatImage> Renderer::renderLinear(const FrameRequest& request) {
  gl::Target target;
  if (const Result<> drawn = frame_->renderTo(request, target, true); !drawn)
    return failure(drawn.error());
  return readValues(frame_->device, {.texture = &target.color});
}

bool Renderer::isWaiting() const { return frame_->isWaiting(); }

bool Renderer::isReloadingShaders() const { return frame_->device.programs.isReloading(); }

bool Renderer::settled() const { return frame_->isSettled(); }

const gl::FrameLog& Renderer::log() const { return frame_->device.log; }

std::optional<float> Renderer::wrongShare() const { return frame_->wrongShare; }

std::optional<Explanation> Renderer::explain(const FrameRequest& request, vec2 point) {
  return explainPixel(*frame_, request, point);
}

Result<> Renderer::reloadShaders() { return frame_->device.programs.reload(); }

const std::vector<TextureInfo>& Renderer::textures() const { return frame_->catalog.infos(); }

Result<> Renderer::bakeLighting(int size) {
  if (!frame_->sky.cube()) return failure("there is no sky to bake before a frame is drawn");
  frame_->sky.separatesSun = false;  // A bake holds all of the sky.
  frame_->imageBasedLighting.enlargePrefiltered(size);
  frame_->bakeLighting();
  if (std::optional<Error> error = frame_->device.programs.takeError()) return failure(*error);
  return {};
}

float Renderer::prefilteredRoughness(int level) { return roughnessOfLevel(level); }

Result<FloatImage> Renderer::readTexture(const TextureSlice& slice, std::optional<ivec4> region) {
  const Result<ViewedTexture> viewed = frame_->find(slice);
  if (!viewed) return failure(viewed.error());
  FloatImage values = readValues(frame_->device, *viewed, region);
  if (isWaiting()) return failure(kStillLinking);
  return values;
}

unsigned Renderer::preview(const TextureSlice& slice, const PreviewStyle& style, ivec2 size) {
  const Result<ViewedTexture> viewed = frame_->find(slice);
  if (!viewed) return 0;
  const gl::Texture& picture =
      frame_->previews.next(*frame_, *viewed, lookOf(style), glm::clamp(size, 1, 4096));
  glActiveTexture(GL_TEXTURE0);
  return isWaiting() ? 0 : picture.name();
}

Result<Image> Renderer::previewImage(const TextureSlice& slice, const PreviewStyle& style) {
  const Result<ViewedTexture> viewed = frame_->find(slice);
  if (!viewed) return failure(viewed.error());
  gl::Target target;
  target.ensure(viewed->size(), gl::kRgba8);
  drawPreview(frame_->device, *viewed, lookOf(style), frame_->lighting.sky, target);
  if (isWaiting()) return failure(kStillLinking);
  return gl::readBytes(target);
}

}  // namespace mirrorball
