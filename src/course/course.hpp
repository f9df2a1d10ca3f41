// A course is a list of lessons, in parts. The built-in one and an instructor's are the same kind
// of JSON file, as in docs/lessons.md.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"

namespace mirrorball {

/// What is known of a lesson without opening it.
struct CourseEntry {
  std::string name;  ///< A built-in lesson's, or a path or URL.
  std::string title;
  std::string summary;
  std::string part;
  std::vector<std::string> shaders;  ///< For built-in lessons only.
};

struct Course {
  std::string title;
  std::string summary;
  std::vector<CourseEntry> lessons;

  /// Null if it is not part of the course.
  const CourseEntry* find(std::string_view name) const;
};

/// Lessons are relative to `path`. One that is just named is described as `known` describes it.
Result<Course> parseCourse(std::string_view json, const std::string& path, const Course* known);

/// What parseCourse reads.
std::string courseJson(const Course& course);

/// Where the build leaves the built-in course, and its lessons with their quotations filled in.
inline constexpr std::string_view kBuiltCourse = "assets/course/";

const Course& builtInCourse();

/// The error gives the nearest known name.
Result<> checkLessonName(std::string_view name, const Course& course = builtInCourse());

/// A path in a lesson or a course is relative to that file, wherever the page may be.
std::string besideFile(const std::string& file, const std::string& path);

}  // namespace mirrorball
