// A student's shader edits, and the last of them that worked. The renderer sees only the latter,
// so a broken edit never costs the picture, not even when the renderer is made anew.
#pragma once

#include <string>

#include "gl/shader_sources.hpp"

namespace mirrorball {

class Renderer;

class LiveShaders {
 public:
  const gl::ShaderSources& sources() const { return edited_; }
  const gl::ShaderSources& running() const { return running_; }
  const std::string& error() const { return error_; }

  /// Also the way to say that a file changed on disk.
  void setEdits(gl::ShaderSources::Edits edits);
  /// Tries the edits if they changed. True once it is known whether they work.
  bool compile(Renderer& renderer);
  bool isPending() const { return pending_ || checking_; }
  /// The next frame may need programs that the edits have not been tried in.
  void doubt() { doubted_ = true; }
  /// Call after a frame. True if it turns out that an edit breaks such a program.
  bool findLateError(Renderer& renderer);

 private:
  gl::ShaderSources edited_;
  gl::ShaderSources running_;
  std::string error_;
  bool pending_ = false;
  bool doubted_ = false;
  bool checking_ = false;
};

}  // namespace mirrorball
