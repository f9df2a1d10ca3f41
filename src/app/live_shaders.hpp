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
  /// Tries the edits if they changed, and says whether they had.
  bool compile(Renderer& renderer);
  /// After a frame failed: goes back to the edits before, then to none. False if none are left.
  bool retreat(Renderer& renderer, const Error& cause);

 private:
  gl::ShaderSources edited_;
  gl::ShaderSources running_;
  gl::ShaderSources::Edits fallback_;
  std::string error_;
  bool pending_ = false;
};

}  // namespace mirrorball
