#include "gl/device.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <ratio>
#include <string_view>
#include <utility>

namespace mirrorball::gl {
namespace {

void enable(GLenum capability, bool wanted) {
  if (wanted) {
    glEnable(capability);
  } else {
    glDisable(capability);
  }
}

void applyCull(Cull cull) {
  enable(GL_CULL_FACE, cull != Cull::None);
  if (cull != Cull::None) glCullFace(cull == Cull::Back ? GL_BACK : GL_FRONT);
}

void applyState(const PassState& state) {
  enable(GL_DEPTH_TEST, state.depthTest != DepthTest::Off);
  if (state.depthTest != DepthTest::Off) {
    constexpr std::array<GLenum, 4> kFunctions{0, GL_LESS, GL_LEQUAL, GL_ALWAYS};
    glDepthFunc(kFunctions[std::to_underlying(state.depthTest)]);
    glDepthMask(state.depthWrite ? GL_TRUE : GL_FALSE);
  }
  applyCull(state.cull);
  enable(GL_BLEND, state.blend != Blend::Off);
  if (state.blend == Blend::Over) glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace

void Device::beginFrame(bool inspect) {
  log.passes.clear();
  log.probeFaces = 0;
  log.shadowFaces = 0;
  logging_ = true;
  inspecting_ = inspect;
  glClearColor(0, 0, 0, 0);
}

void Device::endFrame() {
  stopClock();
  logging_ = false;
  inspecting_ = false;
  glDisable(GL_SCISSOR_TEST);
  glActiveTexture(GL_TEXTURE0);
}

// Browsers rarely offer timer queries, and glFinish does not wait in them. Reading a pixel does.
void Device::stopClock() {
  if (!inspecting_ || programs.isWaiting()) return;
  fence_.ensure(ivec2(1), kRgba8);
  fence_.framebuffer.bind();
  glDisable(GL_SCISSOR_TEST);
  clear(GL_COLOR_BUFFER_BIT);
  std::uint32_t pixel = 0;
  glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
  glFinish();
  const Clock::time_point now = Clock::now();
  if (PassRecord* pass = record()) {
    pass->milliseconds += std::chrono::duration<double, std::milli>(now - passStart_).count();
  }
  passStart_ = now;
}

void Device::begin(const Pass& pass) {
  if (logging_ && (record() == nullptr || std::string_view(record()->label) != pass.label)) {
    stopClock();
    PassRecord& added = log.passes.emplace_back();
    added.label = pass.label;
    added.state = pass.state;
    added.size = {pass.viewport.z, pass.viewport.w};
  }
  moveTo(pass);
  applyState(pass.state);
  cull_ = pass.state.cull;
  inUse_ = nullptr;
  bound_ = {};
}

void Device::moveTo(const Pass& pass) {
  glBindFramebuffer(GL_FRAMEBUFFER, pass.framebuffer);
  glViewport(pass.viewport.x, pass.viewport.y, pass.viewport.z, pass.viewport.w);
  setScissor(pass.scissor);
}

void Device::begin(const char* label, const Target& target, PassState state) {
  begin({label, target.framebuffer.name(), wholeOf(target.size()), state, {}});
  if (state.blend == Blend::Off) invalidate({GL_COLOR_ATTACHMENT0});
}

void Device::begin(const char* label, const Texture& texture, int face, int level) {
  begin({label, faceFramebuffer_.name(), wholeOf(texture.size(level)), {}, {}});
  faceFramebuffer_.attach(GL_COLOR_ATTACHMENT0, texture, face, level);
}

void Device::setCull(Cull cull) {
  if (std::exchange(cull_, cull) != cull) applyCull(cull);
}

void Device::setScissor(std::optional<ivec4> scissor) {
  enable(GL_SCISSOR_TEST, scissor.has_value());
  if (scissor) glScissor(scissor->x, scissor->y, scissor->z, scissor->w);
}

Program& Device::use(const Variant& variant) {
  Program& program = programs.get(variant);
  PassRecord* pass = inspecting_ ? record() : nullptr;
  if (pass != nullptr) {
    pass->shader = variant.fragment();
    pass->uniforms.clear();
  }
  if (std::exchange(inUse_, &program) != &program) {
    program.use(bound_, pass != nullptr ? &pass->uniforms : nullptr);
  }
  return program;
}

void Device::count(std::int64_t triangles) {
  if (PassRecord* pass = record()) {
    ++pass->draws;
    pass->triangles += triangles;
  }
}

void Device::drawFullScreen() {
  if (!canDraw()) return;
  glBindVertexArray(noVertices_.name());
  glDrawArrays(GL_TRIANGLES, 0, 3);
  count(1);
}

void Device::drawInStrips(ivec4 pixels) {
  constexpr int kPixelsPerDraw = 65536;
  const int rows = std::max(kPixelsPerDraw / std::max(pixels.z, 1), 1);
  for (int row = 0; row < pixels.w; row += rows) {
    setScissor(ivec4(pixels.x, pixels.y + row, pixels.z, std::min(rows, pixels.w - row)));
    drawFullScreen();
    glFlush();
  }
}

void Device::drawIndexed(int indices, int instances) {
  if (!canDraw()) return;
  glDrawElementsInstanced(GL_TRIANGLES, indices, GL_UNSIGNED_INT, nullptr, instances);
  count(std::int64_t{indices / 3} * instances);
}

}  // namespace mirrorball::gl
