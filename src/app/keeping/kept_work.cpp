#include "app/keeping/kept_work.hpp"

#include <string>
#include <string_view>
#include <vector>

#include "app/document/sharing.hpp"
#include "course/lesson.hpp"
#include "io/files/paths.hpp"
#include "scene/file/json.hpp"

namespace mirrorball {

std::string placeOf(const Document& document) {
  return std::string(document.lessonName()) + "\n" + document.content->name;
}

KeptWork keptWorkOf(const Document& document) {
  KeptWork work{.place = placeOf(document), .link = shareAsLink(document).link};
  work.link.lesson = document.lessonName();
  work.link.camera = document.viewpoint.camera;
  work.link.time = document.viewpoint.clock.time;
  work.link.paused = document.viewpoint.clock.paused;
  std::erase_if(work.link.settings, [](const SettingChange& it) { return isPreference(it.name); });
  if (document.lesson && !isBareName(document.lesson->name)) {
    work.lessonText = document.lesson->source;
    work.lessonIsOwn = document.lesson->isOwn;
  }
  if (document.homework) {
    work.homework = document.homework->fileName;
    work.student = document.homework->student;
    work.shaders = document.homework->edits;
  }
  return work;
}

std::string writeKeptWork(const KeptWork& work) {
  Link link = work.link;
  link.edits.clear();  // They may be longer than a link can be.
  JsonMembers shaders;
  for (const auto& [path, text] : work.shaders) shaders.emplace_back(path, jsonText(text));
  return jsonObject({{"version", "1"},
                     {"title", jsonText(work.title)},
                     {"place", jsonText(work.place)},
                     {"link", jsonText(linkQuery(link))},
                     {"edit", jsonText(work.link.edits)},
                     {"zip", jsonText(work.zip)},
                     {"lessonText", jsonText(work.lessonText)},
                     {"lessonIsOwn", jsonBoolean(work.lessonIsOwn)},
                     {"homework", jsonText(work.homework)},
                     {"student", jsonText(work.student)},
                     {"onlyShaders", jsonBoolean(work.onlyShaders)},
                     {"shaders", jsonObject(shaders)}});
}

Result<KeptWork> readKeptWork(const std::string& key, std::string_view text) {
  const JsonDocument document(text, key);
  const Json json = document.root();
  std::vector<std::string> ignored;
  const Result<Link> link = salvageLink(json.required("link").text(), ignored);
  KeptWork work{.key = key,
                .title = json["title"].text(),
                .place = json["place"].text(),
                .link = link.value_or(Link()),
                .zip = json["zip"].text(),
                .lessonText = json["lessonText"].text(),
                .lessonIsOwn = json["lessonIsOwn"].boolean(),
                .homework = json["homework"].text(),
                .student = json["student"].text(),
                .onlyShaders = json["onlyShaders"].boolean()};
  work.link.edits = json["edit"].text();
  for (const auto& [path, shader] : json["shaders"].members())
    work.shaders[std::string(path)] = shader.text();
  if (!isBareName(work.zip)) json["zip"].fail("must be a key");
  if (!link) json.fail(link.error().message);
  if (const Result<> status = document.status(); !status) return failure(status.error());
  return work;
}

}  // namespace mirrorball
