// All that the user can change, as one value. Its large parts are shared and constant, so a copy is
// cheap, and two copies differ in a part exactly when their pointers do. Undo, kept work, links,
// homework and the element's attributes are all views of it.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "app/document/clock.hpp"
#include "app/document/layered_settings.hpp"
#include "course/link.hpp"
#include "gl/shader_sources.hpp"
#include "scene/scene.hpp"

namespace mirrorball {

struct Lesson;
struct Document;

/// Texts by their paths under shaders/.
using ShaderEdits = gl::ShaderSources::Edits;
/// By the name of the lesson that they were made in, which is empty outside any.
using EditsByLesson = std::map<std::string, ShaderEdits, std::less<>>;

/// The scene, and where it came from.
struct Content {
  Scene scene;
  /// Each opening of a scene begins a draft, which lasts through all changes to it. 0 before any.
  int draft = 0;
  std::string name;  ///< Of the scene or its file.
  /// What the user last did to it. Empty while it holds no work of theirs.
  std::string lastChange;

  Sources sources;
  /// What someone who loads `sources` gets. Null if the scene is a file of the user's own.
  std::shared_ptr<const Scene> linked;
  bool hasOwnSky = false;
  /// What it was before a link in the lesson's text brought in another sky or scene.
  std::shared_ptr<const Content> beforeDetour;
};

/// Homework that is open. It has its own shader edits, and leaves the reader's alone.
struct OpenHomework {
  std::string fileName;
  std::string student;
  ShaderEdits edits;
  bool changed = false;
  /// What closing it brings back. Null if nothing was open.
  std::shared_ptr<const Document> before;
};

/// How the scene is looked at. Changing this alone is not a step to undo.
struct Viewpoint {
  Camera camera;
  Clock clock;
  std::optional<Ray> explained;  ///< Through the pixel that is being explained.
  /// As opposed to one that is widened for a portrait screen.
  bool exactFieldOfView = false;

  bool operator==(const Viewpoint&) const = default;
};

struct Document {
  std::shared_ptr<const Content> content = std::make_shared<const Content>();
  std::shared_ptr<const Lesson> lesson;
  LayeredSettings settings;
  Viewpoint viewpoint;
  std::shared_ptr<const EditsByLesson> ownEdits = std::make_shared<const EditsByLesson>();
  std::shared_ptr<const OpenHomework> homework;
  /// The settings, camera and time that Reset returns to.
  std::shared_ptr<const Link> start = std::make_shared<const Link>();
  bool prefersPaused = false;       ///< For a link that does not say.
  bool usesShippedShaders = false;  ///< The edits are set aside, for comparison.

  bool hasScene() const { return content->draft != 0; }
  const Scene& scene() const { return content->scene; }
  std::string_view lessonName() const;
  /// The homework's, or else those made in this lesson.
  const ShaderEdits& shaderEdits() const;
  /// Whether the scene, or the homework, holds something that no file or address has.
  bool holdsWork() const { return !content->lastChange.empty() || (homework && homework->changed); }

  /// Puts the link's settings, camera, time and explained pixel in place of the user's.
  void showAsIn(const Link& link);
};

}  // namespace mirrorball
