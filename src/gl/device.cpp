#include "gl/device.hpp"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <ratio>
#include <string_view>

namespace mirrorball::gl {

void Device::beginFrame(bool inspect) {
  log.passes.clear();
  log.probeFaces = 0;
  log.shadowFaces = 0;
  logging_ = true;
  inspecting_ = inspect;
  state::startRemembering();
  glClearColor(0, 0, 0, 0);
}

void Device::endFrame() {
  stopClock();
  logging_ = false;
  inspecting_ = false;
  state::stopRemembering();
}

// Browsers rarely offer timer queries, and glFinish does not wait in them. Reading a pixel does.
void Device::stopClock() {
  if (!inspecting_ || programs.isWaiting()) return;
  fence_.ensure(ivec2(1), kRgba8);
  fence_.framebuffer.bind();
  state::setScissor({});
  glClear(GL_COLOR_BUFFER_BIT);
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
  state::bindFramebuffer(pass.framebuffer);
  state::setViewport(pass.viewport);
  state::setScissor(pass.scissor);
  state::apply(pass.state);
  if (pass.clear != 0) glClear(pass.clear);
}

void Device::begin(const char* label, const Target& target, PassState state) {
  begin({label, target.framebuffer.name(), wholeOf(target.size()), state, {}});
  if (state.blend == Blend::Off) invalidate({GL_COLOR_ATTACHMENT0});
}

void Device::begin(const char* label, const Texture& texture, int face, int level) {
  begin({label, faceFramebuffer_.name(), wholeOf(texture.size(level)), {}, {}});
  faceFramebuffer_.attach(GL_COLOR_ATTACHMENT0, texture, face, level);
}

void Device::drawCube(const char* label, const Texture& cube, int level, const Variant& variant,
                      FunctionRef<void(Program&)> setInputs) {
  for (int face = 0; face < kCubeFaces; ++face) {
    begin(label, cube, face, level);
    invalidate({GL_COLOR_ATTACHMENT0});
    Program& program = use(variant).set("uFaceAxes", faceAxes(face));
    setInputs(program);
    drawFullScreen();
  }
}

Program& Device::use(const Variant& variant) {
  Program& program = programs.get(variant);
  PassRecord* pass = inspectedPass();
  if (pass != nullptr) {
    pass->shader = variant;
    pass->buffers.clear();
    pass->uniforms.clear();
  }
  program.use(pass != nullptr ? &pass->uniforms : nullptr);
  inUse_ = &program;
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
  state::bindVertexArray(noVertices_.name());
  glDrawArrays(GL_TRIANGLES, 0, 3);
  count(1);
}

void Device::drawInStrips(ivec4 pixels) {
  constexpr int kPixelsPerDraw = 65536;
  const int rows = std::max(kPixelsPerDraw / std::max(pixels.z, 1), 1);
  for (int row = 0; row < pixels.w; row += rows) {
    state::setScissor(ivec4(pixels.x, pixels.y + row, pixels.z, std::min(rows, pixels.w - row)));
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
