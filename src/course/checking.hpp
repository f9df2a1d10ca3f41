// Runs a student's GLSL on the GPU against known answers. Each check is one pixel of a tiny
// picture, which holds what the function returned.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "course/exercise.hpp"

namespace mirrorball {

/// After this many steps for one pixel, a loop in an edit is taken to be endless.
inline constexpr int kMostStepsOfEdits = 20'000;

struct Verdict {
  bool passed = false;
  /// The check's label and, if it failed, the input, what came out and what was expected.
  std::string text;
};

struct ExerciseResult {
  CodePlace place;
  bool isAttempted = false;
  bool isEndless = false;
  std::string error;  ///< Why its checks could not run.
  int total = 0;
  int passed = 0;
  std::vector<Verdict> verdicts;  ///< Empty unless they ran.
  std::string headline;           ///< "reflectRay: 3 of 5 checks pass".
};

/// Needs a GL context, and changes its framebuffer. An exercise without checks has no result.
std::vector<ExerciseResult> checkExercises(std::span<const Exercise> exercises,
                                           const gl::ShaderSources::Edits& edits);

}  // namespace mirrorball
