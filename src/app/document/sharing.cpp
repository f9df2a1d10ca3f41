#include "app/document/sharing.hpp"

#include <cstddef>
#include <string>

#include "course/lesson.hpp"
#include "scene/file/scene_edits.hpp"

namespace mirrorball {
namespace {

/// Common web servers refuse an address of more than 8 KB.
constexpr std::size_t kLongestEdits = 6000;

void addScene(SharedLink& shared, const Content& content) {
  Link& link = shared.link;
  link.sources = content.sources;
  if (content.hasOwnSky) link.sources.sky.clear();
  if (!content.linked) return shared.leftOut.push_back("your own scene");
  if (content.hasOwnSky) shared.leftOut.emplace_back("your own sky");
  if (content.linked->revision() == content.scene.revision()) return;

  const SceneEdits edits = describeEdits(*content.linked, content.scene);
  if (!edits.isWhole) shared.leftOut.emplace_back("your own model");
  if (linkQuery({.edits = edits.json}).size() <= kLongestEdits) {
    link.edits = edits.json;
  } else {
    shared.leftOut.emplace_back("so many changes to objects");
  }
}

}  // namespace

SharedLink shareAsLink(const Document& document) {
  SharedLink shared;
  Link& link = shared.link;
  if (document.lesson && document.lesson->isOwn) {
    shared.leftOut.emplace_back("your own lesson");
  } else {
    link.lesson = document.lessonName();
  }
  addScene(shared, *document.content);
  if (!document.shaderEdits().empty() && !document.usesShippedShaders) {
    shared.leftOut.emplace_back("the edited shaders");
    shared.wholeFile = Export::Homework;
  }

  const Scene& scene = document.scene();
  const auto& [camera, clock, explained, exact] = document.viewpoint;
  // Models turn the scene's camera, or not, depending on what they were loaded with.
  const bool hasModels = !link.sources.models.empty();
  const Scene& opened = document.content->linked ? *document.content->linked : scene;
  if (hasModels || camera != opened.camera) link.camera = camera;
  if (clock.time != scene.pausedAt.value_or(0)) link.time = clock.time;
  if (clock.paused || scene.pausedAt) link.paused = clock.paused;
  link.explained = explained;
  link.settings = changedSettings(document.settings.values(), document.settings.base());
  return shared;
}

std::string leftOutSentence(const SharedLink& shared) {
  std::string sentence;
  for (const std::string& part : shared.leftOut) {
    const bool isLast = &part == &shared.leftOut.back();
    if (sentence.empty()) {
      sentence = "The link leaves out ";
    } else {
      sentence += isLast ? " and " : ", ";
    }
    sentence += part + (isLast ? "." : "");
  }
  return sentence;
}

}  // namespace mirrorball
