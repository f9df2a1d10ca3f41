#include "app/live_shaders.hpp"

#include <utility>

#include "renderer/renderer.hpp"

namespace mirrorball {

void LiveShaders::setEdits(gl::ShaderSources::Edits edits) {
  edited_.edits = std::move(edits);
  pending_ = true;
}

bool LiveShaders::compile(Renderer& renderer) {
  if (!std::exchange(pending_, false)) return false;
  gl::ShaderSources::Edits before = std::exchange(running_.edits, edited_.edits);
  const Result<> compiled = renderer.reloadShaders();
  error_ = compiled ? "" : compiled.error().message;
  (compiled ? fallback_ : running_.edits) = std::move(before);
  return true;
}

bool LiveShaders::retreat(Renderer& renderer, const Error& cause) {
  if (running_.edits.empty()) return false;
  if (error_.empty()) error_ = cause.message;
  running_.edits = std::exchange(fallback_, {});
  // If these fail too, so will the next frame.
  (void)renderer.reloadShaders();
  return true;
}

}  // namespace mirrorball
