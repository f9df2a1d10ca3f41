// Loading as a transaction: what is asked for waits in `pending_` and takes effect all at once.
#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "app/app.hpp"
#include "app/exports.hpp"
#include "app/homework.hpp"
#include "app/lesson.hpp"
#include "io/built_in.hpp"
#include "io/placement.hpp"
#include "scene/scene_file.hpp"

namespace mirrorball {
namespace {

/// What a link leaves out comes from its lesson, or else is the default scene.
Sources sourcesToOpen(const Link& link, const Lesson* lesson) {
  Sources sources = link.sources;
  if (sources.scene.empty() && lesson != nullptr) {
    sources.scene = lesson->scenePath;
    if (lesson->scene) sources.sceneJson = writeScene(*lesson->scene);
    sources.lessonPath = lesson->name;
  }
  if (sources.scene.empty() && sources.sceneJson.empty()) sources.scene = kDefaultScene;
  return sources;
}

std::string nameOf(const Sources& sources) {
  for (const std::string* name : {&sources.model, &sources.sky, &sources.scene}) {
    if (!name->empty()) return *name;
  }
  return sources.lessonPath;
}

/// The source if someone who gets a link can load it too.
std::string shareable(const std::string& source) {
  const bool onTheWeb = source.starts_with("https://") || source.starts_with("http://");
  return onTheWeb || isBuiltInSky(source) ? source : "";
}

Result<std::shared_ptr<const Lesson>> lessonNamed(const std::string& name) {
  Result<Lesson> lesson = builtInLesson(name);
  if (!lesson) return failure(lesson.error());
  return std::make_shared<const Lesson>(std::move(*lesson));
}

}  // namespace

void App::open(const Link& link, std::shared_ptr<const Lesson> lesson) {
  if (!lesson && lesson_ && lesson_->name == link.lesson) lesson = lesson_;
  if (!lesson && !link.lesson.empty()) {
    const auto builtIn = lessonNamed(link.lesson);
    if (!builtIn) return fail(builtIn.error());
    lesson = *builtIn;
  }
  Settings scratch;
  if (const Result<> valid = applySettings(scratch, link.settings); !valid) {
    return fail(valid.error());
  }

  // The loader needs this one setting before the link takes effect.
  for (const SettingChange& change : link.settings) {
    if (change.name == "sky.layout") (void)settings_.change({&change, 1});
  }

  const bool inPlace = hasScene_ && !holdsOwnWork_ && lesson == lesson_ && link.sources == sources_;
  const Sources sources = sourcesToOpen(link, lesson.get());
  const int ticket = beginLoad(nameOf(sources));
  pending_ = {link, std::move(lesson), link.sources};
  if (link.paused) prefersPaused_ = *link.paused;
  if (inPlace) return finishLoad(ticket, Loaded{});
  host_.load(ticket, sources);
}

Result<> App::followLink(std::string_view query) {
  Result<Link> link = parseLink(query);
  if (!link) return failure(link.error());
  const std::string present = lesson_ ? lesson_->name : "";
  if (link->lesson.empty()) link->lesson = present;
  // A pause that a link asks for lasts only until the next link.
  const bool prefersPaused = prefersPaused_;
  if (hasScene_ && link->lesson == present && link->sources == sources_) {
    // The student's own sky, model and changes to the scene stay.
    const int ticket = beginLoad(present);
    pending_ = {*link, lesson_, sources_};
    finishLoad(ticket, Loaded{});
  } else {
    open(*link);
  }
  prefersPaused_ = prefersPaused;
  return {};
}

void App::load(const Sources& sources) {
  const int ticket = beginLoad(nameOf(sources));
  pending_.sources = sources;
  host_.load(ticket, sources);
}

void App::restoreScene() {
  if (!replaced_) return;
  finishLoad(beginLoad(""), Loaded{std::exchange(replaced_, std::nullopt)});
  edited_ = true;
}

int App::beginLoad(std::string name) {
  cancelLoad();
  loading_ = Loading{std::move(name)};
  return ++ticket_;
}

void App::setProgress(int ticket, float fraction) {
  if (ticket == ticket_ && loading_) loading_->fraction = fraction;
}

void App::cancelLoad() {
  if (!loading_) return;
  loading_.reset();
  pending_ = {};
  invalidate();
  host_.cancelLoad(ticket_);
}

void App::finishLoad(int ticket, Result<Loaded> loaded) {
  if (ticket != ticket_ || !loading_) return;
  loading_.reset();
  Pending pending = std::exchange(pending_, {});
  if (!loaded) return fail(loaded.error());
  if (const Result<> done = commit(std::move(pending), *loaded); !done) return fail(done.error());

  messages_.clear();
  for (const std::string& warning : loaded->warnings) say(warning, Message::Kind::Warning);
  contentChanged();
  changed(AppEvent::Settings);
  changed(AppEvent::View);
  changed(AppEvent::Loaded);
}

Result<> App::commit(Pending pending, const Loaded& loaded) {
  Result<std::optional<Homework>> homework = readHomework(loaded.extras);
  if (!homework) return failure(homework.error());

  // A scene by itself leaves the lesson. Homework brings its own, whose settings it holds already.
  std::shared_ptr<const Lesson> lesson = pending.link ? pending.lesson : lesson_;
  if (loaded.scene && !pending.link) lesson = nullptr;
  std::span<const SettingChange> lessonSettings;
  if (lesson) lessonSettings = lesson->settings;
  if (*homework && !lesson) {
    if (const auto named = lessonNamed((*homework)->link.lesson)) lesson = *named;
  }
  if (loaded.scene) {
    Scene old = edited_ ? sceneToSave(*this) : Scene();
    if (Result<> based = settings_.setBase(loaded.scene->settings, lessonSettings); !based) {
      return based;
    }
    if (std::exchange(edited_, false)) replaced_ = std::move(old);
  }

  const Sky before = scene_.sky;
  applyLoaded(scene_, loaded);
  // The same picture keeps the renderer from convolving it again.
  if (before.source == scene_.sky.source && before.image && isBuiltInSky(before.source)) {
    scene_.sky = before;
  }
  if (loaded.scene || !loaded.models.empty()) selection_.reset();
  if (lesson != lesson_ || loaded.scene) start_ = {};
  lesson_ = std::move(lesson);
  hasScene_ = true;
  rememberSources(pending, loaded);

  if (*homework) {
    Link& link = (*homework)->link;
    if (pending.link) link.settings = pending.link->settings;
    applyLink(link);
    setShaderEdits(std::move((*homework)->edits));
  } else if (pending.link) {
    applyLink(*pending.link);
  } else if (loaded.scene) {
    camera_ = scene_.camera;
    clock_.time = 0;
    explainedRay_.reset();
    explanation_.reset();
  } else if (!loaded.models.empty()) {
    camera_ = scene_.camera;  // It now frames them.
  }
  return {};
}

void App::rememberSources(const Pending& pending, const Loaded& loaded) {
  if (loaded.scene) {
    sources_ = pending.sources.value_or(Sources{});
    holdsOwnWork_ = false;
  }
  if (pending.sources) {
    if (loaded.sky) sources_.sky = pending.sources->sky;
    if (!loaded.models.empty()) sources_.model = pending.sources->model;
    return;
  }
  holdsOwnWork_ = true;
  if (loaded.sky) sources_.sky = shareable(loaded.sky->source);
  if (!loaded.models.empty()) sources_.model = shareable(loaded.models.front().source);
}

}  // namespace mirrorball
