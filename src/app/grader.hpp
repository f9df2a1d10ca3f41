// Marks homework by the instructor's checks, and draws what each student's shaders show. Nothing in
// a zip is believed but its shaders, its scene, and which lesson it says that it is for.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "course/homework.hpp"
#include "course/lesson.hpp"
#include "course/marks.hpp"
#include "frame/renderer.hpp"
#include "io/loading/load.hpp"

namespace mirrorball {

/// Every call needs the same GL context to be current.
class Grader {
 public:
  static constexpr ivec2 kPictureSize{320, 180};

  /// The instructor's own lessons, which homework names by their files' names.
  std::vector<Lesson> lessons;
  /// If there is one, it marks all homework, whatever lesson that names.
  std::optional<Lesson> onlyLesson;

  /// `beforeChecks` gets the mark as it stands if the checks never return.
  Mark mark(const std::string& file, const Result<Loaded>& loaded,
            FunctionRef<void(const Mark&)> beforeChecks = {});
  /// Of the homework that was marked last. The error says why it has no picture.
  Result<Image> draw(const Loaded& loaded);

 private:
  Result<const Lesson*> lessonNamed(const std::string& name);

  std::optional<Homework> homework_;
  bool isEndless_ = false;
  gl::ShaderSources sources_;
  std::unique_ptr<Renderer> renderer_;
};

}  // namespace mirrorball
