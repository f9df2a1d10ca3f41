#include "app/keeping/shelf.hpp"

#include <algorithm>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "course/lesson.hpp"
#include "io/files/paths.hpp"
#include "scene/file/scene_edits.hpp"

namespace mirrorball {
namespace {

/// A path means something else in another folder or on another page, and its file may be changed.
bool lasts(std::string_view source) { return isBareName(source) || isWebAddress(source); }

bool sourcesLast(const Document& document) {
  const Content& content = *document.content;
  return content.linked && !content.hasOwnSky && lasts(document.lessonName()) &&
         lasts(content.sources.scene) && lasts(content.sources.sky) &&
         std::ranges::all_of(content.sources.models, lasts);
}

std::string titleOf(const Document& document, const std::string& what) {
  const Content& content = *document.content;
  if (document.homework) return document.homework->fileName + ": " + what;
  return (document.lesson ? document.lesson->title : std::string(fileName(content.name))) + ": " +
         what;
}

}  // namespace

const KeptWork* Shelf::find(std::string_view key) const {
  const auto found = std::ranges::find(items_, key, &KeptWork::key);
  return found != items_.end() ? &*found : nullptr;
}

std::string_view Shelf::keyOf(const Document& document) const {
  const auto draft = drafts_.find(document.content->draft);
  return draft != drafts_.end() ? std::string_view(draft->second.key) : std::string_view();
}

int Shelf::draftOf(std::string_view key) const {
  for (const auto& [number, draft] : drafts_) {
    if (draft.key == key) return number;
  }
  return 0;
}

void Shelf::keep(const Document& document) {
  const Content& content = *document.content;
  for (auto& [number, other] : drafts_) {
    if (number != content.draft) other.zipped.reset();
  }
  Draft& draft = drafts_[content.draft];
  // If another window has gone on with the entry, or deleted it, this one goes its own way.
  if (storage_.text(draft.key) != draft.stored) draft = {};
  if (!document.holdsWork()) {
    if (!draft.key.empty()) discard(draft.key);
    drafts_.erase(content.draft);
    return;
  }
  if (draft.key.empty()) draft.key = storage_.newKey(kKeyPrefix);

  KeptWork work = keptWorkOf(document);
  work.title = titleOf(document, content.lastChange.empty() ? "Edit shaders" : content.lastChange);
  const SceneEdits edits = sourcesLast(document) ? describeEdits(*content.linked, content.scene)
                                                 : SceneEdits{.isWhole = false};
  if (!edits.isWhole) return keepInZip(draft, work, content.scene);
  work.link.edits = edits.json;
  draft = {draft.key, writeKeptWork(work)};
  put(draft.key, draft.stored);
}

void Shelf::keepInZip(Draft& draft, KeptWork& work, const Scene& scene) {
  const bool hasSky = draft.zipped && draft.zipped->sky == scene.sky;
  const SceneEdits edits =
      hasSky ? describeEdits(*draft.zipped, scene) : SceneEdits{.isWhole = false};
  if (!edits.isWhole) {
    draft.zip = storage_.newKey("zip-");
    draft.zipped = std::make_shared<const Scene>(scene);
  }
  work.zip = draft.zip;
  work.link.sources = {};
  work.link.edits = edits.isWhole ? edits.json : "";
  if (edits.isWhole && draft.waiting.empty())
    return put(draft.key, draft.stored = writeKeptWork(work));
  draft.waiting = writeKeptWork(work);
  if (!edits.isWhole) host_.keepZip(draft.zip, scene);
}

void Shelf::zipWasKept(const std::string& zip, bool succeeded) {
  for (auto& [number, draft] : drafts_) {
    if (draft.zip != zip) continue;
    std::string text = std::exchange(draft.waiting, "");
    if (!succeeded) return draft.zipped.reset();
    if (storage_.text(draft.key) != draft.stored) draft.key = storage_.newKey(kKeyPrefix);
    return put(draft.key, draft.stored = std::move(text));
  }
  host_.dropZip(zip);  // A later one has taken its place.
}

void Shelf::keepShaders(const Document& document, ShaderEdits edits) {
  const auto isKept = [&](const KeptWork& it) {
    return it.onlyShaders && it.shaders == edits && it.link.lesson == document.lessonName();
  };
  if (edits.empty() || std::ranges::any_of(items_, isKept)) return;
  KeptWork work = keptWorkOf(document);
  work.title = titleOf(
      document, "an earlier " + edits.begin()->first + (edits.size() > 1 ? " and more" : ""));
  work.link = {.lesson = work.link.lesson};
  work.homework.clear();
  work.shaders = std::move(edits);
  work.onlyShaders = true;
  put(storage_.newKey(kKeyPrefix), writeKeptWork(work));
}

void Shelf::adopt(const Document& document, const KeptWork& work,
                  std::shared_ptr<const Scene> zipped) {
  // A draft that undo can still reach may have had this entry. If so, it will make another.
  drafts_.erase(draftOf(work.key));
  drafts_[document.content->draft] = {work.key, std::string(storage_.text(work.key)), work.zip,
                                      std::move(zipped)};
}

void Shelf::put(const std::string& key, const std::string& text) {
  const KeptWork* old = find(key);
  const std::string oldZip = old != nullptr ? old->zip : "";
  storage_.put(key, text);
  (void)read(key);
  if (!oldZip.empty() && !std::ranges::contains(items_, oldZip, &KeptWork::zip))
    host_.dropZip(oldZip);
}

Result<> Shelf::read(const std::string& key) {
  std::erase_if(items_, [&](const KeptWork& item) { return item.key == key; });
  if (storage_.text(key).empty()) return {};
  Result<KeptWork> work = readKeptWork(key, storage_.text(key));
  if (!work)
    return failure("Some kept work is damaged, and is left as it is. " + work.error().message);
  items_.insert(std::ranges::lower_bound(items_, key, std::greater(), &KeptWork::key),
                std::move(*work));
  return {};
}

}  // namespace mirrorball
