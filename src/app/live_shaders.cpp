#include "app/live_shaders.hpp"

#include <utility>

#include "renderer/renderer.hpp"

namespace mirrorball {

void LiveShaders::setEdits(gl::ShaderSources::Edits edits) {
  edited_.edits = std::move(edits);
  pending_ = true;
}

bool LiveShaders::compile(Renderer& renderer) {
  if (!pending_) return false;
  gl::ShaderSources::Edits before = std::exchange(running_.edits, edited_.edits);
  const Result<> compiled = renderer.reloadShaders();
  pending_ = renderer.isReloadingShaders();
  if (pending_ || !compiled) running_.edits = std::move(before);
  if (pending_) return false;
  error_ = compiled ? "" : compiled.error().message;
  doubt();
  return true;
}

bool LiveShaders::findLateError(Renderer& renderer) {
  if (pending_) return false;
  checking_ = false;
  if (!std::exchange(doubted_, false) || running_.edits.empty() || !error_.empty()) return false;
  const Result<> compiled = renderer.reloadShaders();
  doubted_ = checking_ = renderer.isReloadingShaders();
  if (!compiled) error_ = compiled.error().message;
  return !compiled;
}

}  // namespace mirrorball
