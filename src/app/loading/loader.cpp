#include "app/loading/loader.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/app.hpp"
#include "app/loading/earlier_edits.hpp"
#include "app/loading/incomplete_models.hpp"
#include "course/homework.hpp"
#include "course/lesson.hpp"
#include "io/files/paths.hpp"
#include "io/loading/built_in.hpp"
#include "scene/file/scene_file.hpp"

namespace mirrorball {
namespace {

constexpr std::string_view kDefaultScene = "default";

std::string nameOf(const Sources& sources, const std::string& lesson) {
  if (!sources.models.empty()) return sources.models.front();
  if (!sources.sky.empty()) return sources.sky;
  if (!sources.scene.empty()) return sources.scene;
  return lesson.empty() ? std::string(kDefaultScene) : lesson;
}

/// A link that names no scene has its lesson's, or else the default. It is empty if the lesson
/// holds the scene itself.
std::string sceneNameOf(const Sources& sources, const Lesson* lesson) {
  if (!sources.scene.empty()) return sources.scene;
  if (lesson != nullptr && (lesson->scene || !lesson->scenePath.empty())) return lesson->scenePath;
  return std::string(kDefaultScene);
}

void completeFromLesson(LoadRequest& request, const Lesson* lesson) {
  if (request.sources.scene.empty() && lesson != nullptr) {
    if (lesson->scene) request.sceneJson = writeScene(*lesson->scene);
    request.lessonPath = lesson->name;
  }
  request.sources.scene = sceneNameOf(request.sources, lesson);
}

/// Empty if what was loaded is not homework.
std::string lessonOfHomework(const LoadAnswer& answer) {
  const auto read = readHomework((answer.given.scene ? answer.given : answer.named).extras);
  return read && *read ? (*read)->link.lesson : "";
}

/// Those of a model that the load replaces do not count.
std::size_t texelsThatStay(const Document& document, const Opening& opening) {
  std::vector<const Image*> counted{nullptr};
  std::size_t texels = 0;
  const auto count = [&](const Material& material) {
    for (const auto& [use, map] : material.maps) {
      if (std::ranges::contains(counted, map.image.get())) continue;
      texels += counted.emplace_back(map.image.get())->texels.size();
    }
  };
  const std::vector<std::string>& named = document.content->sources.models;
  for (const Object& object : document.scene().objects) {
    if (object.material) count(*object.material);
    const bool isReplaced =
        (opening.replacesModels && std::ranges::contains(named, object.modelSource)) ||
        (opening.request.completesModel &&
         std::ranges::contains(opening.request.files, object.modelSource));
    if (!object.model || isReplaced) continue;
    for (const ModelPart& part : object.model->parts) count(part.material);
  }
  return texels;
}

}  // namespace

void Loader::begin(std::string name, Opening opening) {
  cancel();
  loading_ = Loading{std::move(name)};
  opening_ = std::move(opening);
  opening_.draft = ++ticket_;
  app_.display.invalidate();
}

void Loader::open(const Link& link, OpenOptions options) {
  begin(options.files.empty() ? nameOf(link.sources, link.lesson) : options.files.front(),
        {.request = {.files = std::move(options.files)},
         .link = link,
         .start = std::move(options.start),
         .problems = std::move(options.problems)});
  mayFallBack_ = options.mayFallBack;
  if (link.lesson.empty()) return loadLinkedScene();
  if (!isBareName(link.lesson)) return app_.host.readLesson(ticket_, link.lesson);
  if (link.lesson == app_.document().lessonName()) {
    opening_.lesson = app_.document().lesson;
    return loadLinkedScene();
  }
  awaitLesson({link.lesson});
}

void Loader::finishReading(int ticket, const Result<std::string>& text, bool isOwn) {
  if (ticket != ticket_ || !loading_ || !opening_.link) return;
  if (!text) return finish(ticket, failure(text.error()));
  awaitLesson({opening_.link->lesson, *text, isOwn});
}

void Loader::awaitLesson(AwaitedLesson lesson) {
  if (const Result<> known = lesson.text ? Result<>() : checkLessonName(lesson.name); !known)
    return finish(ticket_, failure(known.error()));
  awaited_ = std::move(lesson);
  if (!app_.host.fetchForLesson(ticket_, awaited_.name, awaited_.text.value_or("")))
    finishFetching(ticket_);
}

void Loader::finishFetching(int ticket) {
  if (ticket != ticket_ || !loading_) return;
  AwaitedLesson awaited = std::exchange(awaited_, {});
  Result<Lesson> lesson =
      awaited.text ? parseLesson(*awaited.text, awaited.name) : builtInLesson(awaited.name);
  if (!lesson) return finish(ticket, failure(lesson.error()));
  lesson->isOwn = awaited.isOwn;
  opening_.lesson = std::make_shared<const Lesson>(std::move(*lesson));
  awaited.homework ? finish(ticket, std::move(*awaited.homework)) : loadLinkedScene();
}

void Loader::loadLinkedScene() {
  LoadRequest& request = opening_.request;
  Link& link = opening_.link.value();
  if (request.files.empty()) migrateEdits(link, sceneNameOf(link.sources, opening_.lesson.get()));
  request.sources = link.sources;
  const Document& present = app_.document();
  const Content& content = *present.content;
  const bool isAtHand = content.linked && request.files.empty() && !present.homework &&
                        opening_.lesson == present.lesson && request.sources == content.sources;
  completeFromLesson(request, opening_.lesson.get());
  if (!isAtHand) return ask();
  finish(ticket_, LoadAnswer{.named = {.scene = *content.linked, .sky = content.linked->sky}});
}

void Loader::ask() {
  // The one setting that is needed before the link takes effect.
  Settings settings = app_.settings();
  if (opening_.link) (void)applySettings(settings, opening_.link->settings);
  LoadRequest request = opening_.request;
  request.skyLayout = opening_.kept ? SkyLayoutChoice::Auto : settings.skyLayout;
  request.earlierFiles = looseFiles_;
  if (app_.document().hasScene()) request.texelsOnShow = texelsThatStay(app_.document(), opening_);
  app_.host.load(ticket_, request);
}

Result<> Loader::followLink(std::string_view query) {
  Result<Link> link = parseLink(query);
  if (!link) return failure(link.error());
  const Document& present = app_.document();
  if (!present.hasScene() || (!link->lesson.empty() && link->lesson != present.lessonName())) {
    open(*link);
    return {};
  }

  const Sources named = link->sources;
  Sources& wanted = link->sources = withoutDetour(present.content)->sources;
  const bool keepsObjects = link->edits.empty() &&
                            (named.scene.empty() || named.scene == wanted.scene) &&
                            (named.models.empty() || named.models == wanted.models);
  if (!named.scene.empty()) wanted.scene = named.scene;
  if (!named.sky.empty()) wanted.sky = named.sky;
  if (!named.models.empty()) wanted.models = named.models;

  begin(nameOf(named, std::string(present.lessonName())),
        {.link = *link, .lesson = present.lesson, .isDetour = true});
  opening_.request.sources.sky = named.sky;
  if (!keepsObjects) {
    loadLinkedScene();
  } else if (named.sky.empty()) {
    finish(ticket_, LoadAnswer{});
  } else {
    ask();
  }
  return {};
}

void Loader::load(const Sources& sources) {
  begin(nameOf(sources, ""), {.request = {sources}, .replacesModels = !sources.models.empty()});
  ask();
}

void Loader::openFiles(std::vector<std::string> files) {
  if (files.empty()) return;
  if (!app_.document().hasScene()) return open({}, {.files = std::move(files)});
  const std::vector<std::string> models = modelsThatWant(app_.scene(), files, looseFiles_);
  std::string name = files.front();
  files.append_range(models);
  begin(std::move(name),
        {.request = {.files = std::move(files), .completesModel = !models.empty()}});
  ask();
}

void Loader::restore(const KeptWork& work) {
  const Command shaders = command::overwriteShaders("Bring back shaders", work.shaders);
  const Document& present = app_.document();
  if (work.onlyShaders && present.hasScene() && !present.homework &&
      work.link.lesson == present.lessonName()) {
    cancel();
    return app_.arrive(shaders);
  }
  Opening opening{.link = work.link};
  if (!work.onlyShaders) opening.kept = work;
  if (!work.zip.empty()) opening.request.files = {app_.host.pathOfZip(work.zip)};
  AwaitedLesson lesson{.name = work.link.lesson, .isOwn = work.lessonIsOwn};
  if (!work.lessonText.empty()) lesson.text = work.lessonText;
  const bool onlyShaders = work.onlyShaders;
  begin(work.title, std::move(opening));
  if (onlyShaders) afterwards_.push_back(shaders);
  lesson.name.empty() ? loadLinkedScene() : awaitLesson(std::move(lesson));
}

void Loader::closeHomework() {
  const Document& present = app_.document();
  if (!present.homework) return;
  if (!present.homework->before) return open({.lesson = std::string(present.lessonName())});
  Document before = *present.homework->before;
  before.ownEdits = present.ownEdits;  // Another window may have gone on with them.
  cancel();
  app_.arrive(command::jumpTo("Close the homework", std::move(before)));
}

void Loader::openAsNewDraft(std::string label, Document document) {
  cancel();
  // The ways back to other drafts lead to old states too.
  auto content = std::make_shared<Content>(*document.content);
  content->draft = ++ticket_;
  content->beforeDetour.reset();
  document.content = std::move(content);
  if (const std::shared_ptr<const OpenHomework> homework = document.homework) {
    document.homework = std::make_shared<const OpenHomework>(homework->fileName, homework->student,
                                                             homework->edits, homework->changed);
  }
  app_.arrive(command::jumpTo(std::move(label), std::move(document)));
}

void Loader::runInOrder(const Command& command) {
  if (loading_) afterwards_.push_back(command);
  app_.run(command);
}

void Loader::setProgress(int ticket, float fraction) {
  if (ticket == ticket_ && loading_) loading_->fraction = fraction;
}

void Loader::cancel() {
  if (!loading_) return;
  loading_.reset();
  opening_ = {};
  awaited_ = {};
  mayFallBack_ = false;
  afterwards_.clear();
  app_.display.invalidate();
  app_.host.cancelLoad(ticket_);
}

void Loader::finish(int ticket, Result<LoadAnswer> answer) {
  if (ticket != ticket_ || !loading_) return;
  if (std::exchange(mayFallBack_, false) && !answer && opening_.lesson && opening_.link) {
    opening_.problems.push_back(answer.error().message);
    opening_.link->sources = {};
    opening_.link->edits.clear();
    return loadLinkedScene();
  }
  if (std::string lesson = answer ? lessonOfHomework(*answer) : "";
      !opening_.lesson && builtInCourse().find(lesson) != nullptr) {
    return awaitLesson({.name = std::move(lesson), .homework = std::move(*answer)});
  }
  const std::string name(fileName(loading_->name));
  loading_.reset();
  Opening opening = std::exchange(opening_, {});
  const std::vector<Command> afterwards = std::exchange(afterwards_, {});
  if (answer) {
    skies_.share(answer->named);
    skies_.share(answer->given);
  }
  Result<Document> next =
      answer ? afterOpening(app_.document(), opening, *answer) : failure(answer.error());
  if (!next) return app_.messages.fail(next.error());

  if (opening.kept) {
    const std::optional<Scene>& zipped = answer->given.scene;
    app_.keeper.unsaved.forget(app_.keeper.shelf.draftOf(opening.kept->key));
    app_.keeper.shelf.adopt(*next, *opening.kept,
                            zipped ? std::make_shared<const Scene>(*zipped) : nullptr);
  }
  // What ships with the program can be had again, so undo need not keep a long run of it.
  const auto isBuiltIn = [](const std::string& it) {
    return isBuiltInSky(it) || isBuiltInScene(it);
  };
  const bool isVisit = std::ranges::all_of(opening.request.files, isBuiltIn) && !opening.kept;
  const Command arrive{[&](Document& document) { document = *next; }, "Open " + name,
                       isVisit ? Command::Kind::Visit : Command::Kind::Jump};
  std::vector<std::string> warnings = answer->named.warnings;
  warnings.append_range(answer->given.warnings);
  if (opening.lesson && opening.lesson != app_.document().lesson)
    warnings.append_range(opening.lesson->warnings);
  for (const std::string& problem : opening.problems)
    warnings.push_back("Left out of the link: " + problem);
  app_.arrive(arrive, afterwards, warnings);
  rememberLooseFiles(opening.request);
}

void Loader::rememberLooseFiles(const LoadRequest& request) {
  for (const std::string& file : request.files) {
    if (!std::ranges::contains(looseFiles_, file)) looseFiles_.push_back(file);
  }
  if (!hasIncompleteModel(app_.scene())) looseFiles_.clear();
}

}  // namespace mirrorball
