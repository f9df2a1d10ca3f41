#include "ui/slides.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>

#include "gl/readback.hpp"
#include "ui/diagrams/compare_overlay.hpp"
#include "ui/diagrams/diagrams.hpp"
#include "ui/widgets/imgui_holder.hpp"

namespace mirrorball::ui {
namespace {

/// At any size a slide is laid out as a view with this many points on its shorter side would be.
constexpr float kShorterSide = 540;
constexpr float kFontSize = 17;
/// Beyond this the fonts would outgrow their texture.
constexpr float kFinestFonts = 6;

}  // namespace

Slides::Slides(App& app) : app_(app) {}

Slides::~Slides() = default;

Result<Image> Slides::draw(const Slide& slide) {
  Display& display = app_.display;
  const Surface screen = display.surface();
  Overlay* panels = display.overlay();
  const vec2 pixels(glm::max(slide.size, 1));
  display.setOverlay(nullptr);
  display.resize(
      {pixels * kShorterSide / std::min(pixels.x, pixels.y), slide.size, screen.handheld});
  Result<Image> image = drawOnSurface(slide);
  display.resize(screen);
  display.setOverlay(panels);
  display.invalidate();
  return image;
}

Result<Image> Slides::drawOnSurface(const Slide& slide) {
  Display& display = app_.display;
  display.compileShaders();
  if (display.withholdsPicture() && !display.shaderError().empty())
    return failure(display.shaderError());
  FrameRequest request = display.request();
  request.camera = slide.camera;
  request.time = slide.time;
  request.settle = slide.finishesPaths || !tracesPaths(app_.settings());
  request.inspect = app_.settings().diagram == Diagram::Cameras;  // Its card counts the draws.

  Renderer& renderer = display.renderer();
  gl::Target target;
  target.ensure(glm::clamp(slide.size, 1, gl::maxTextureSize()), gl::kRgba8);
  const Result<> drawn = renderer.render(request, {target.framebuffer.name(), {0, 0, slide.size}});
  if (!drawn) return failure(drawn.error());
  if (renderer.isWaiting()) return Image();

  const gl::FrameLog timed = renderer.log();
  View view = display.view();
  view.camera = slide.camera;
  // A copy, since nothing drags a slide's knobs.
  Settings settings = app_.settings();
  if (!imgui_) imgui_ = std::make_unique<ImGuiHolder>(app_.host, false);
  const float pixelRatio = std::clamp(display.surface().pixelRatio(), 0.5F, kFinestFonts);
  imgui_->beginFrame({true, kFontSize, pixelRatio}, display.surface(), 0);
  drawCompareOverlay(app_, false);
  drawDiagrams({app_.scene(), settings, view, slide.time, renderer, display.explanation(), timed});
  imgui_->endFrame(target.framebuffer.name());

  Image image = gl::readBytes(target);
  gl::flipRows(image);
  for (std::uint32_t& texel : image.texels) texel |= 0xFF000000U;
  return image;
}

}  // namespace mirrorball::ui
