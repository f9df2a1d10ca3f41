// A lesson is one Markdown file. It may open with a block of JSON: the scene, its settings and the
// controls that matter. The text, its questions and its exercises follow, as in docs/lessons.md.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "course/course.hpp"
#include "course/exercise.hpp"
#include "course/lesson_text.hpp"
#include "scene/scene.hpp"

namespace mirrorball {

struct Lesson {
  std::string name;    ///< A built-in lesson's, or the path or URL that it came from.
  std::string source;  ///< The whole file.
  bool isOwn = false;  ///< It came from the user's disk, so a link cannot name it.
  std::string title;
  std::string summary;

  /// At most one of these two is set; with neither, the lesson uses the default scene.
  std::optional<Scene> scene;  ///< Parsed, not loaded. Its paths are relative to the lesson.
  std::string scenePath;       ///< A built-in scene's name, or a path relative to the lesson.

  std::vector<SettingChange> settings;  ///< Applied after the scene's own.
  std::vector<std::string> controls;    ///< Names of settings.
  std::vector<std::string> shaders;     ///< The GLSL behind it: "lib/reflect.glsl".
  std::vector<Exercise> exercises;
  /// The exercises' files, with gaps to fill. The editor opens on them, but they run only once the
  /// student types, since a lesson can come from a link and a link must not run shader code.
  gl::ShaderSources::Edits starters;
  std::vector<TextNode> text;
  /// What its author should know, such as that a shader which it names has moved.
  std::vector<std::string> warnings;

  /// Offers the file in the editor, and returns where it is now.
  std::string addShader(const std::string& path);
};

/// Errors start with `name`.
Result<Lesson> parseLesson(std::string_view source, const std::string& name);

/// Makes a lesson's own kinds of block of what Markdown found: links, questions, quotations,
/// starters and checks.
Result<> readBlocks(std::vector<TextNode>& blocks, Lesson& lesson);

/// Whether a file's text opens with a lesson's block of JSON.
bool hasLessonHeader(std::string_view source);

/// The error for an unknown name gives the nearest known one.
Result<std::string> builtInLessonText(std::string_view name);
Result<Lesson> builtInLesson(std::string_view name);

/// For the page: web/course/lesson.ts has the types.
std::string lessonJson(const Lesson& lesson);

}  // namespace mirrorball
