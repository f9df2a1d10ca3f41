#include "support/desk.hpp"

#include <gtest/gtest.h>

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/document/sharing.hpp"
#include "app/exports.hpp"
#include "core/assets.hpp"
#include "io/export/bundle.hpp"
#include "io/files/paths.hpp"
#include "support/asset_roots.hpp"
#include "support/io_fixtures.hpp"

namespace mirrorball::test {

Machine::Machine() {
  setAssetRoots({sourceDir().string(), generatedDir().string()});
  const std::string scene = R"({"sky": "white", "settings": {"tonemap": "none", "exposure": 1},
    "lights": [{"position": [0, 3, 0]}],
    "objects": [{"shape": "sphere"}, {"shape": "box", "position": [3, 0, 0], "orbit": 8}]})";
  const std::string lesson =
      "```json\n{\"version\": 1, \"title\": \"Hosted\", \"scene\": \"./a.json\", "
      "\"settings\": {\"exposure\": 2}}\n```\n[Sky](?sky=./sky.hdr&time=1)";
  for (const std::string folder : {"", "https://school/week/"}) {
    files[folder + "a.json"] = files[folder + "b.json"] = scene;
    files[folder + "sky.hdr"] = directionsPanorama(16);
    files[folder + "cube.obj"] = files[folder + "crate.obj"] =
        std::string(kCubeVertices) + kCubeQuads;
    files[folder + "lesson.md"] = lesson;
  }
}

Desk::Desk(Machine& machine) : machine_(machine) { settle(); }

void Desk::settle() {
  while (!waiting_.empty()) {
    for (const auto& answer : std::exchange(waiting_, {})) answer();
  }
  const std::map<std::string, std::string> now = machine_.storage;
  const std::map<std::string, std::string> before = std::exchange(seen_, now);
  for (const auto& [key, text] : before) {
    if (!now.contains(key)) app.keeper.storageChanged(key, "");
  }
  for (const auto& [key, text] : now) {
    if (!before.contains(key) || before.at(key) != text) app.keeper.storageChanged(key, text);
  }
}

void Desk::quit() {
  app.loader.cancel();
  settle();
  app.keeper.keepPresent();
  settle();
}

void Desk::open(std::string_view query) {
  app.loader.open(parseLink(query).value());
  settle();
}

void Desk::drop(std::vector<std::string> files) {
  app.loader.openFiles(std::move(files));
  settle();
}

void Desk::follow(std::string_view query) {
  ASSERT_TRUE(app.loader.followLink(query));
  settle();
}

void Desk::saveAs(Export what, const std::string& name) {
  machine_.files[name] = encodeExport(what, gatherExport(app, what).value(), 0, {}).value();
}

void Desk::rename(const std::string& name) {
  app.run(
      command::editScene("Name it " + name, [&](Scene& scene) { scene.objects[0].name = name; }));
}

std::string Desk::query() const { return linkQuery(shareAsLink(app.document()).link); }

std::string Desk::leftOut() const { return leftOutSentence(shareAsLink(app.document())); }

std::string Desk::banners() const {
  std::string lines;
  for (const Banner& banner : app.banners()) lines += banner.text + "\n";
  return lines;
}

void Desk::load(int ticket, const LoadRequest& request) {
  ++loads;
  waiting_.emplace_back([this, ticket, request] {
    MemoryFiles files;
    for (const auto& [name, bytes] : machine_.files) files.add(name, bytes);
    app.loader.finish(ticket, loadRequested(files, request, {}));
  });
}

void Desk::readLesson(int ticket, const std::string& path) {
  waiting_.emplace_back([this, ticket, path] {
    const bool exists = machine_.files.contains(path);
    app.loader.finishReading(
        ticket, exists ? Result<std::string>(machine_.files[path]) : errorIn(path, "no such file"),
        !isWebAddress(path));
  });
}

void Desk::store(const std::string& key, const std::string& text) {
  for (auto* entries : {&seen_, &machine_.storage}) {
    entries->erase(key);
    if (!text.empty()) entries->emplace(key, text);
  }
}

void Desk::keepZip(const std::string& key, const Scene& scene) {
  waiting_.emplace_back([this, key, scene] {
    machine_.files[pathOfZip(key)] = saveBundle(scene).value();
    app.keeper.zipWasKept(key, {});
  });
}

void Desk::notify(AppEvent event, std::string_view detail) {
  if (event == AppEvent::Failed) failures.emplace_back(detail);
  if (event == AppEvent::Warned || event == AppEvent::Loaded) warnings += detail;
}

}  // namespace mirrorball::test
