#include "course/checking.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "gl/program.hpp"
#include "gl/readback.hpp"
#include "scene/settings/settings.hpp"

namespace mirrorball {
namespace {

/// The text that shaders/course/check.glsl includes, which exists only as an edit.
constexpr const char* kCallsFile = "course/calls.glsl";

std::string callsOf(const Exercise& exercise) {
  std::string glsl = "#include \"" + exercise.place.path + "\"\nvec4 resultOfCheck(int check) {\n";
  for (std::size_t index = 0; index < exercise.checks.size(); ++index) {
    glsl += "  if (check == " + std::to_string(index) + ") return widened(" +
            exercise.checks[index].call + ");\n";
  }
  return glsl + "  return vec4(0.0);\n}\n";
}

/// A column for each check: its result, and above that the steps that were left.
Result<FloatImage> run(const Exercise& exercise, gl::ShaderSources sources) {
  sources.edits.erase("course/check.glsl");
  sources.edits.erase("render/full_screen.glsl");
  sources.edits[kCallsFile] = callsOf(exercise);
  gl::Program program({"course/check.glsl"}, sources, settingsAsGlsl());
  if (const Result<> linked = program.finish(); !linked) return failure(linked.error());

  gl::Target target;
  target.ensure({static_cast<int>(exercise.checks.size()), 2}, gl::kRgba32ui);
  target.framebuffer.bind();
  gl::state::setScissor({});
  gl::state::apply({});
  // A pixel that is discarded must not pass for a right answer.
  constexpr std::array<GLuint, 4> kNotANumber{~0U, ~0U, ~0U, ~0U};
  glClearBufferuiv(GL_COLOR, 0, kNotANumber.data());
  const gl::VertexArrayHandle noVertices;
  gl::state::bindVertexArray(noVertices.name());
  program.use(nullptr);
  // A draw for each, since pixels that are shaded together would all wait for one endless loop.
  for (int check = 0; check < target.size().x; ++check) {
    gl::state::setViewport({check, 0, 1, 2});
    program.set("uCheck", check);
    glDrawArrays(GL_TRIANGLES, 0, 3);
  }
  return gl::readFloats(target);
}

std::string listOf(std::span<const float> numbers) {
  std::string text;
  for (const float number : numbers) {
    text += text.empty() ? "" : ", ";
    text += std::isnan(number)   ? "NaN"
            : std::isinf(number) ? "infinity"
                                 : numberText(std::round(number * 1e4) / 1e4 + 0.0);
  }
  return numbers.size() > 1 ? "(" + text + ")" : text;
}

Verdict judge(const Check& check, vec4 result, bool isEndless) {
  const std::span<const float> got(&result.x, check.expected.size());
  const auto isClose = [&](float value, float expected) {
    return std::abs(value - expected) <= check.tolerance * std::max(std::abs(expected), 1.F);
  };
  if (!isEndless && std::ranges::equal(got, check.expected, isClose))
    return {true, check.label.empty() ? check.call : check.label};
  return {false, (check.label.empty() ? "" : check.label + ": ") + check.call +
                     (isEndless ? " never ends" : " gives " + listOf(got)) + ", but should give " +
                     listOf(check.expected)};
}

/// Gives the end of the headline.
std::string check(const Exercise& exercise, const gl::ShaderSources::Edits& edits,
                  ExerciseResult& result) {
  if (!result.isAttempted) return "not attempted";
  const Result<FloatImage> pixels = run(exercise, {edits, kMostStepsOfEdits});
  if (!pixels) {
    result.error = pixels.error().message;
    return "does not compile";
  }
  for (int index = 0; index < result.total; ++index) {
    const bool isEndless = pixels->at(index, 1).x < 0;
    result.isEndless = result.isEndless || isEndless;
    result.verdicts.push_back(judge(exercise.checks[index], pixels->at(index, 0), isEndless));
    result.passed += result.verdicts.back().passed ? 1 : 0;
  }
  return std::to_string(result.passed) + " of " + std::to_string(result.total) + " checks pass";
}

}  // namespace

std::vector<ExerciseResult> checkExercises(std::span<const Exercise> exercises,
                                           const gl::ShaderSources::Edits& edits) {
  std::vector<ExerciseResult> results;
  for (const Exercise& exercise : exercises) {
    if (exercise.checks.empty()) continue;
    ExerciseResult& result = results.emplace_back(exercise.place, exercise.isAttempted(edits));
    result.total = static_cast<int>(exercise.checks.size());
    result.headline = exercise.name() + ": " + check(exercise, edits, result);
  }
  return results;
}

}  // namespace mirrorball
