#include "app/live_shaders.hpp"

#include <utility>

#include "frame/renderer.hpp"

namespace mirrorball {
namespace {

constexpr double kTypingPause = 0.4;

}  // namespace

bool LiveShaders::setEdits(const gl::ShaderSources::Edits& edits, bool isTyping) {
  if (edits == edits_) return false;
  edits_ = edits;
  pending_ = true;
  typing_ = isTyping;
  typedAt_.reset();
  return true;
}

void LiveShaders::disown() {
  disowned_ = doubted_ = true;
  haveWorked_ = typing_ = false;
}

void LiveShaders::waitUntil(double now) {
  if (!typedAt_) typedAt_ = now;
  if (now - *typedAt_ >= kTypingPause) typing_ = false;
}

bool LiveShaders::takeRestart() {
  // Only edits that fail leave the old programs running, and the shipped shaders never do.
  if (!std::exchange(disowned_, false) || running_.edits.empty() || edits_.empty()) return false;
  running_.edits.clear();
  pending_ = true;
  return true;
}

bool LiveShaders::compile(Renderer& renderer) {
  if (!pending_ || typing_) return false;
  gl::ShaderSources::Edits before = std::exchange(running_.edits, edits_);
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
  if (!std::exchange(doubted_, false) || !error_.empty()) return false;
  const Result<> compiled = running_.edits.empty() ? Result<>() : renderer.reloadShaders();
  doubted_ = checking_ = !running_.edits.empty() && renderer.isReloadingShaders();
  if (!checking_) haveWorked_ = compiled.has_value();
  if (!compiled) error_ = compiled.error().message;
  return !compiled;
}

}  // namespace mirrorball
