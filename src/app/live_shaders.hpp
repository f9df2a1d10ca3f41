// A student's shader edits, and the last of them that worked. The renderer sees only the latter,
// so a broken edit never costs the picture, not even when the renderer is made anew.
#pragma once

#include <optional>
#include <string>

#include "gl/shader_sources.hpp"

namespace mirrorball {

class Renderer;

class LiveShaders {
 public:
  const gl::ShaderSources& running() const { return running_; }
  const std::string& error() const { return error_; }
  bool isPending() const { return pending_ || checking_; }
  /// Whether the programs in use are made from this lesson's or homework's edits, if not its
  /// latest.
  bool haveWorked() const { return haveWorked_; }

  /// True if they differ from the last. While they are being typed they wait for a pause.
  bool setEdits(const gl::ShaderSources::Edits& edits, bool isTyping);
  /// The next edits are another lesson's or person's, and may not fall back on the present ones.
  void disown();
  void recompile() { pending_ = true; }
  /// The next frame may need programs that the edits have not been tried in.
  void doubt() { doubted_ = true; }

  /// Call with the time of each frame.
  void waitUntil(double now);
  void stopWaiting() { typing_ = false; }
  /// True once if the renderer must be made anew, to be rid of programs that were disowned.
  bool takeRestart();
  /// Tries the edits if they changed. True once it is known whether they work.
  bool compile(Renderer& renderer);
  /// Call after a frame. True if it turns out that an edit breaks a program that the frame needed.
  bool findLateError(Renderer& renderer);

 private:
  gl::ShaderSources::Edits edits_;
  gl::ShaderSources running_;
  std::string error_;
  bool pending_ = false;
  bool doubted_ = false;
  bool checking_ = false;
  bool disowned_ = false;
  bool haveWorked_ = false;
  bool typing_ = false;
  std::optional<double> typedAt_;  ///< Nothing until the first frame after a keystroke.
};

}  // namespace mirrorball
