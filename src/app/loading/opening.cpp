#include "app/loading/opening.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "course/homework.hpp"
#include "course/lesson.hpp"
#include "io/files/paths.hpp"
#include "io/loading/built_in.hpp"
#include "io/loading/placement.hpp"
#include "scene/file/scene_edits.hpp"

namespace mirrorball {
namespace {

bool isEmpty(const Loaded& loaded) { return !loaded.scene && !loaded.sky && loaded.models.empty(); }

/// The names by which a link would load the same as these files did. Nothing if it could not.
std::optional<Sources> sourcesOf(const Loaded& loaded, const std::vector<std::string>& files) {
  const auto isPublic = [](const std::string& name) {
    return isWebAddress(name) || isBuiltInSky(name) || isBuiltInScene(name) || isBuiltInFile(name);
  };
  if (!std::ranges::all_of(files, isPublic)) return std::nullopt;
  if (files.size() == 1) {
    if (loaded.scene) return Sources{.scene = files[0]};
    return loaded.models.empty() ? Sources{.sky = files[0]} : Sources{.models = files};
  }
  bool isNamed = true;
  const auto nameOf = [&](const std::string& source) {
    const auto file = std::ranges::find_if(files, [&](const std::string& name) {
      return name == source || builtInScenePath(name) == source;
    });
    isNamed = isNamed && file != files.end();
    return isNamed ? *file : "";
  };
  Sources sources;
  if (loaded.scene) sources.scene = nameOf(loaded.scene->source);
  if (loaded.sky) sources.sky = nameOf(loaded.sky->source);
  for (const LoadedModel& model : loaded.models) sources.models.push_back(nameOf(model.source));
  return isNamed ? std::optional(sources) : std::nullopt;
}

/// Those that the user has moved or changed stay.
void removeNamedModels(Content& content) {
  const Scene& original = content.linked ? *content.linked : content.scene;
  std::vector<Object> models = original.objects;
  std::erase_if(models, [&](const Object& object) {
    return !std::ranges::contains(content.sources.models, object.modelSource);
  });
  const auto removeFrom = [&](Scene& scene) {
    std::erase_if(scene.objects,
                  [&](const Object& it) { return std::ranges::contains(models, it); });
  };
  removeFrom(content.scene);
  if (content.linked) {
    auto linked = std::make_shared<Scene>(*content.linked);
    removeFrom(*linked);
    content.linked = std::move(linked);
  }
  content.sources.models.clear();
}

/// Without `names`, what was loaded is the user's own.
void addToContent(Content& content, const Loaded& loaded, const std::optional<Sources>& names,
                  bool cameWithScene) {
  if (isEmpty(loaded)) return;
  applyLoaded(content.scene, loaded, cameWithScene);
  if (loaded.sky) content.hasOwnSky = !names;
  if (!names) return;

  if (loaded.scene) {
    content.linked = std::make_shared<const Scene>(content.scene);
    content.sources.scene = names->scene;
  } else if (content.linked) {
    auto linked = std::make_shared<Scene>(*content.linked);
    applyLoaded(*linked, loaded, cameWithScene);
    content.linked = std::move(linked);
  }
  if (loaded.sky) content.sources.sky = names->sky;
  content.sources.models.append_range(names->models);
}

std::string nameOfScene(const Opening& opening, const LoadAnswer& answer) {
  if (opening.kept) return opening.kept->place.substr(opening.kept->place.find('\n') + 1);
  return answer.given.scene ? opening.request.files.front() : opening.request.sources.scene;
}

Content contentAfter(const Document& document, Opening& opening, const LoadAnswer& answer) {
  const LoadRequest& request = opening.request;
  const bool isNew = answer.named.scene || answer.given.scene;
  const std::shared_ptr<const Content> home =
      opening.isDetour ? withoutDetour(document.content) : document.content;
  Content content =
      isNew ? Content{.draft = opening.draft, .name = nameOfScene(opening, answer)} : *home;
  const bool goesAstray = opening.isDetour && !isEmpty(answer.named);
  content.beforeDetour = goesAstray ? home : nullptr;
  if (opening.replacesModels && !isNew) removeNamedModels(content);

  // The lesson's own scene needs no name in a link, but nobody else has the user's own lesson.
  std::optional<Sources> names = opening.link && isNew ? opening.link->sources : request.sources;
  if (isNew && opening.lesson && opening.lesson->isOwn) names.reset();
  const std::optional<Sources> givenNames = sourcesOf(answer.given, request.files);
  if (answer.given.scene) addToContent(content, answer.given, givenNames, true);
  addToContent(content, answer.named, names, isNew);
  if (!answer.given.scene) addToContent(content, answer.given, givenNames, isNew);
  // Loading the same built-in sky again must not make the renderer convolve it again.
  if (const Sky& old = document.scene().sky;
      old.source == content.scene.sky.source && old.image && isBuiltInSky(old.source)) {
    content.scene.sky = old;
  }

  if (opening.link && !opening.link->edits.empty()) {
    Result<Scene> edited = withEdits(content.scene, opening.link->edits);
    if (edited) content.scene = std::move(*edited);
    if (!edited) opening.problems.push_back(edited.error().message);
  }
  if (opening.kept) {
    content.lastChange = opening.kept->title.substr(opening.kept->title.rfind(": ") + 2);
  } else if (!isNew && !request.files.empty() && !givenNames) {
    content.lastChange = "Open " + std::string(fileName(request.files.front()));
  }
  return content;
}

/// Homework that is opened from within other homework closes to the same place as that one.
std::shared_ptr<const OpenHomework> homeworkOver(const Document& document, std::string fileName,
                                                 ShaderEdits edits, std::string student) {
  std::shared_ptr<const Document> before;
  if (document.hasScene()) {
    before =
        document.homework ? document.homework->before : std::make_shared<const Document>(document);
  }
  return std::make_shared<const OpenHomework>(std::move(fileName), std::move(student),
                                              std::move(edits), false, std::move(before));
}

/// Sets the lesson, the settings and the homework for a new scene, and returns how to show it.
Result<std::optional<Link>> beginScene(Document& document, const Opening& opening,
                                       const Loaded& loaded, const std::string& name) {
  Result<std::optional<Homework>> read = readHomework(loaded.extras);
  if (!read) return failure(read.error());
  std::optional<Homework>& homework = *read;
  std::optional<Link> view = opening.link;
  std::shared_ptr<const OpenHomework> open;
  std::span<const SettingChange> lessonSettings;
  if (opening.lesson) lessonSettings = opening.lesson->settings;

  if (homework) {
    lessonSettings = {};  // Its scene holds them already.
    view = homework->link;
    if (opening.link) view->settings = opening.link->settings;
    open = homeworkOver(document, std::string(fileName(name)), std::move(homework->edits),
                        homework->student.value_or(""));
  } else if (opening.kept && !opening.kept->homework.empty()) {
    lessonSettings = {};
    open = homeworkOver(document, opening.kept->homework, opening.kept->shaders,
                        opening.kept->student);
  }
  if (const Result<> based =
          document.settings.setBase(loaded.scene.value().settings, lessonSettings);
      !based) {
    return failure(based.error());
  }
  // A link in the text stays in its lesson, and so in its homework.
  if (!opening.isDetour) {
    document.homework = std::move(open);
    document.start = std::make_shared<const Link>(opening.start);
    document.usesShippedShaders = false;
  }
  document.lesson = opening.lesson;
  return view;
}

}  // namespace

std::shared_ptr<const Content> withoutDetour(const std::shared_ptr<const Content>& content) {
  const std::shared_ptr<const Content>& home = content->beforeDetour;
  if (!home || home->draft != content->draft) return home ? home : content;
  // Only the sky changed, so what was done to the objects meanwhile stays.
  auto back = std::make_shared<Content>(*home);
  back->scene = content->scene;
  back->scene.sky = home->scene.sky;
  back->lastChange = content->lastChange;
  return back;
}

Result<Document> afterOpening(Document document, Opening& opening, const LoadAnswer& answer) {
  const bool changesContent =
      !isEmpty(answer.named) || !isEmpty(answer.given) || document.content->beforeDetour;
  const std::shared_ptr<const Content> content =
      changesContent ? std::make_shared<const Content>(contentAfter(document, opening, answer))
                     : document.content;

  std::optional<Link> view = opening.link;
  const Loaded& main = answer.given.scene ? answer.given : answer.named;
  if (main.scene) {
    Result<std::optional<Link>> begun = beginScene(document, opening, main, content->name);
    if (!begun) return failure(begun.error());
    view = std::move(*begun);
  } else if (content->draft != document.content->draft) {
    // A detour through another scene has ended. These settings were checked when it began.
    (void)document.settings.setBase(content->scene.settings, document.lesson
                                                                 ? document.lesson->settings
                                                                 : std::vector<SettingChange>());
  }
  const bool cameraTurned = content->scene.camera != document.scene().camera;
  document.content = content;

  const Scene& scene = document.scene();
  if (view) {
    // A pause that a link in the text asks for lasts only until the next link.
    if (view->paused && !opening.isDetour) document.prefersPaused = *view->paused;
    document.showAsIn(*view);
  } else if (main.scene) {
    document.viewpoint = {scene.camera,
                          {scene.pausedAt.value_or(0), document.prefersPaused || scene.pausedAt}};
  } else if (cameraTurned) {
    document.viewpoint.camera = scene.camera;
  }
  return document;
}

}  // namespace mirrorball
