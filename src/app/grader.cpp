#include "app/grader.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "course/checking.hpp"
#include "io/files/paths.hpp"
#include "io/files/plain_text.hpp"

namespace mirrorball {
namespace {

/// Fewer than for a check, since a picture has so many more pixels.
constexpr int kMostStepsInPictures = 2000;
constexpr int kMostPathSamples = 16;

std::string firstLine(const std::string& text) { return text.substr(0, text.find('\n')); }

/// The first release's editor opened on the solution. Where that still stands under the line that
/// shipped above it, it is not the student's work.
void removeShippedSolution(const Exercise& exercise, gl::ShaderSources::Edits& edits) {
  const auto edit = edits.find(exercise.place.path);
  const std::string shipped = gl::ShaderSources().text(exercise.place.path).value_or("");
  const std::optional<std::string_view> solution = findFunction(shipped, exercise.place.function);
  if (edit == edits.end() || !solution) return;
  const auto start = static_cast<std::size_t>(solution->data() - shipped.data());
  const std::size_t above = shipped.rfind('\n', shipped.find_last_not_of('\n', start - 1)) + 1;
  if (edit->second.contains(shipped.substr(above, start + solution->size() - above)))
    (void)exercise.layOver(edit->second);
}

void addResult(Mark& mark, const ExerciseResult& result) {
  mark.passed += result.passed;
  if (!result.isAttempted) mark.remarks.push_back(result.headline);
  if (!result.error.empty()) mark.remarks.push_back(firstLine(result.error));
  for (const Verdict& verdict : result.verdicts) {
    if (!verdict.passed) mark.remarks.push_back(verdict.text);
  }
}

}  // namespace

Result<const Lesson*> Grader::lessonNamed(const std::string& name) {
  if (onlyLesson) return &*onlyLesson;
  if (name.empty()) return failure("it was saved outside any lesson");
  const auto found = std::ranges::find_if(lessons, [&](const Lesson& lesson) {
    return lowerCase(stem(lesson.name)) == lowerCase(stem(name));
  });
  if (found != lessons.end()) return &*found;
  if (!isBareName(name))
    return failure("give its lesson, " + std::string(fileName(name)) + ", along with it");
  Result<Lesson> builtIn = builtInLesson(name);
  if (!builtIn) return failure(builtIn.error());
  return &lessons.emplace_back(std::move(*builtIn));
}

Mark Grader::mark(const std::string& file, const Result<Loaded>& loaded,
                  FunctionRef<void(const Mark&)> beforeChecks) {
  Mark mark{.file = file};
  const auto read = loaded ? readHomework(loaded->extras) : failure(loaded.error());
  homework_ = read && loaded->scene ? *read : std::nullopt;
  isEndless_ = false;
  if (!homework_) {
    mark.error = read ? file + ": it is not homework" : read.error().message;
    return mark;
  }
  mark.name = homework_->student.value_or("");
  mark.lesson = fileName(homework_->link.lesson);
  const Result<const Lesson*> lesson = lessonNamed(homework_->link.lesson);
  if (!lesson) {
    mark.error = file + ": " + lesson.error().message;
    return mark;
  }

  mark.lesson = fileName((*lesson)->name);
  for (const Exercise& exercise : (*lesson)->exercises)
    mark.total += static_cast<int>(exercise.checks.size());
  if (beforeChecks) beforeChecks(mark);
  gl::ShaderSources::Edits edits = homework_->edits;
  if (!homework_->student) {
    for (const Exercise& exercise : (*lesson)->exercises) removeShippedSolution(exercise, edits);
  }
  for (const ExerciseResult& result : checkExercises((*lesson)->exercises, edits)) {
    addResult(mark, result);
    isEndless_ = isEndless_ || result.isEndless;
  }
  return mark;
}

Result<Image> Grader::draw(const Loaded& loaded) {
  if (!homework_ || !loaded.scene) return failure("it is not homework");
  if (isEndless_) return failure("its shader never ends");
  Settings settings;
  if (const Result<> valid = applySettings(settings, loaded.scene->settings); !valid)
    return failure(valid.error());
  settings.pathSamples = std::min(settings.pathSamples, kMostPathSamples);

  // One renderer serves the class, so that only the programs which differ are linked again.
  sources_ = {homework_->edits, kMostStepsInPictures};
  if (!renderer_) renderer_ = std::make_unique<Renderer>(sources_);
  Result<> compiled = renderer_->reloadShaders();
  if (!compiled) return failure(firstLine(compiled.error().message));
  Result<Image> picture = renderer_->renderImage({.scene = *loaded.scene,
                                                  .settings = settings,
                                                  .camera = loaded.scene->camera,
                                                  .time = homework_->link.time.value_or(0),
                                                  .size = kPictureSize,
                                                  .settle = true});
  // A program that this frame was the first to need has fallen back on the shipped shaders.
  compiled = renderer_->reloadShaders();
  return compiled ? picture : failure(firstLine(compiled.error().message));
}

}  // namespace mirrorball
