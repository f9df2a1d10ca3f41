// A lesson is one Markdown file that opens with a block of JSON: the scene, its settings and the
// controls that matter. The text, its formulas and its links follow, as in docs/lessons.md.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"
#include "course/lesson_text.hpp"
#include "gl/shader_sources.hpp"
#include "scene/scene.hpp"

namespace mirrorball {

/// The course, in order.
inline constexpr std::array<std::string_view, 13> kLessonNames{
    "skybox",     "cube-lookup", "reflection", "refraction", "dynamic-cube-map",
    "sphere-map", "parallax",    "mirrors",    "deferred",   "shadows",
    "ssao",       "pbr-ibl",     "hdr-bloom"};

struct Lesson {
  std::string name;    ///< One of kLessonNames, or the path or URL that it came from.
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
  /// Shaders with gaps to fill. They are used only when the student asks, since a lesson can come
  /// from a link and a link must not run shader code.
  gl::ShaderSources::Edits starters;
  std::vector<TextNode> text;
  /// What its author should know, such as that a shader which it names has moved.
  std::vector<std::string> warnings;
};

/// Errors start with `name`, and with the line where there is one.
Result<Lesson> parseLesson(std::string_view source, const std::string& name);

/// Whether a file's text opens as a lesson does.
bool looksLikeLesson(std::string_view source);

/// The error for an unknown name gives the nearest known one.
Result<std::string> builtInLessonText(std::string_view name);
Result<Lesson> builtInLesson(std::string_view name);

/// For the page: {name, title, summary, controls, shaders, starters, text}. web/course/lesson.ts
/// has the types.
std::string lessonJson(const Lesson& lesson);

/// For the page: [{name, title, summary}] of the whole course.
std::string lessonListJson();

}  // namespace mirrorball
