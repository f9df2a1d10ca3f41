#include "techniques/trace/estimate.hpp"

#include <algorithm>

namespace mirrorball {

void Estimate::resize(ivec2 size) {
  // A driver resets a GPU that one draw keeps busy for seconds.
  constexpr int kPixelsInStrip = 131072;
  gl::TextureSpec spec{.format = gl::kRgba32ui, .size = size, .filter = gl::Filter::Nearest};
  guides_.ensure(spec);
  if (!means_.ensure(spec)) return;
  spec.size.y = std::clamp(kPixelsInStrip / size.x, 1, size.y);
  GLenum attachment = GL_COLOR_ATTACHMENT0;
  for (gl::Texture& texture : strip_) {
    texture.ensure(spec);
    stripFramebuffer_.attach(attachment++, texture);
  }
  stripFramebuffer_.drawTo(2);
}

void Estimate::beginStrip(gl::Device& device, int rows) const {
  device.begin({"path tracer", stripFramebuffer_.name(), {0, 0, size().x, rows}});
  gl::invalidate({GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1});
}

void Estimate::keepStrip(int firstRow, int rows) const {
  means_.copyRows(GL_COLOR_ATTACHMENT0, firstRow, rows);
  guides_.copyRows(GL_COLOR_ATTACHMENT1, firstRow, rows);
}

void Estimate::makePicture(gl::Device& device, int samples, bool denoises) {
  // The stages draw to the two targets by turns, and the last to the first.
  const auto run = [&](Stage stage, int stagesLeft, int step) {
    gl::Target& target = stages_[stagesLeft % 2];
    target.ensure(size(), gl::kRgba16f);
    device.begin("denoiser", target);
    bind(device.use(shader()))
        .set("uStage", static_cast<int>(stage))
        .set("uSamples", static_cast<float>(samples))
        .set("uStep", step)
        .set("uLight", stage >= Stage::Blur ? &stages_[1 - stagesLeft % 2].color : nullptr);
    device.drawFullScreen();
  };
  if (!denoises) return run(Stage::Copy, 0, 0);
  constexpr int kBlurs = 5;
  run(Stage::Separate, kBlurs, 0);
  for (int left = kBlurs - 1, step = 1; left >= 0; --left, step *= 2) {
    run(left > 0 ? Stage::Blur : Stage::BlurAndJoin, left, step);
  }
}

}  // namespace mirrorball
