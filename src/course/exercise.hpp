// A GLSL function for the student to write: its starter, and the answers that it must give.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "course/source_code.hpp"
#include "gl/shader_sources.hpp"

namespace mirrorball {

/// One line of a `check` block: "square(3.0) -> 9 within 0.01  // What this case is about".
struct Check {
  std::string call;
  std::vector<float> expected;  ///< One to four numbers.
  float tolerance = 0.002F;     ///< For numbers above 1, it is a share of them.
  std::string label;
};

struct Exercise {
  CodePlace place;
  std::string starter;  ///< Of the function alone, if it names one.
  std::vector<Check> checks;

  const std::string& name() const { return place.function.empty() ? place.path : place.function; }
  /// Puts the starter in the solution's place, within the text of its file.
  Result<> layOver(std::string& file) const;
  /// Whether the edits hold more than the starter, comments and spacing aside.
  bool isAttempted(const gl::ShaderSources::Edits& edits) const;
};

Result<std::vector<Check>> parseChecks(std::string_view lines);

}  // namespace mirrorball
