// The GLSL files as they ship, with a student's edits laid over them. It holds no GL object, so
// it outlives a renderer.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "core/result.hpp"

namespace mirrorball::gl {

/// One file with its #includes expanded. Line numbers also tell which of `files` a line is in.
struct ExpandedShader {
  std::string text;
  std::vector<std::string> files;
};

/// Paths start inside shaders/: "lib/brdf.glsl".
class ShaderSources {
 public:
  using Edits = std::map<std::string, std::string, std::less<>>;

  /// The file's edit, or else the shipped file.
  Result<std::string> text(const std::string& path) const;
  /// With `library` after it, unless that is empty.
  Result<ExpandedShader> expand(const std::string& path, const std::string& library = {}) const;

  /// Renderer::reloadShaders makes a change here, or on disk, take effect.
  Edits edits;
  /// Unless this is 0, all the loops of the edits together stop after so many steps for each pixel
  /// or vertex. `gStepsLeft` is negative once they have been stopped.
  int mostSteps = 0;
};

/// Rewrites a driver's log so that each message starts "lib/brdf.glsl:12: ".
std::string nameFilesInLog(const std::string& log, const std::vector<std::string>& files);

}  // namespace mirrorball::gl
