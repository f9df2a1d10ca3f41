// Random commands, undos, loads, failures and restarts. Every edit leaves a mark of its own, and
// every mark must stay within the user's reach unless they themselves took it back.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <memory>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "support/desk.hpp"

namespace mirrorball::test {
namespace {

using Marks = std::set<std::string>;

void addMarks(Marks& marks, const ShaderEdits& edits) {
  for (const auto& [path, text] : edits) {
    for (std::size_t at = text.find('<'); at != std::string::npos; at = text.find('<', at + 1)) {
      marks.insert(text.substr(at + 1, text.find('>', at) - at - 1));
    }
  }
}

Marks marksOnShow(const Document& document) {
  Marks marks;
  for (const Object& object : document.scene().objects) {
    // A model that has been in a zip keeps its name.
    if (object.name.starts_with("mark")) marks.insert(object.name.substr(0, object.name.find('.')));
  }
  addMarks(marks, document.shaderEdits());
  return marks;
}

/// What a later run finds, by opening each lesson and each piece of kept work.
Marks marksAfterARestart(Machine machine) {
  Desk desk(machine);
  Marks marks;
  for (const auto& [lesson, edits] : *desk.app.document().ownEdits) addMarks(marks, edits);
  for (const Keeper::Entry& entry : std::vector(desk.app.keeper.entries())) {
    desk.app.keeper.bringBack(entry.key);
    desk.settle();
    marks.merge(marksOnShow(desk.app.document()));
  }
  EXPECT_EQ(desk.failures, std::vector<std::string>());
  return marks;
}

class RandomUser {
 public:
  explicit RandomUser(unsigned seed) : random_(seed) {
    start();
    desk_->saveAs(Export::Homework, "homework.zip");
  }

  void act() {
    App& app = desk_->app;
    const auto action = random_() % 12;
    story_ += "\n  " + desk_->query() + " | " + std::string(app.history().undoLabel()) + " | " +
              std::to_string(made) + " made; next " + std::to_string(action);
    switch (action) {
      case 0:
      case 1: return addObject();
      case 2:
      case 3: return typeInShader();
      case 4: return dropOwnModel();
      case 5: return undoOrRedo();
      case 6: app.loader.open(*parseLink(oneOf(kLinks))); break;
      case 7:
        app.loader.openFiles({oneOf({"homework.zip", "b.json", "sky.hdr", "gone.hdr"})});
        break;
      case 8:
        (void)app.loader.followLink(
            oneOf({"sky=black", "scene=b.json", "exposure=2", "sky=gone.hdr"}));
        break;
      case 9:
        random_() % 2 == 0 ? app.run(command::resetShaders("")) : app.loader.closeHomework();
        break;
      case 10: return bringBack();
      default: return random_() % 2 == 0 ? restart() : app.keeper.keepPresent();
    }
    // Otherwise the next action comes while this one is still under way.
    if (random_() % 4 != 0) desk_->settle();
  }

  void restart() {
    desk_->quit();
    const Marks found = marksAfterARestart(machine_);
    std::vector<std::string> lost;
    std::ranges::set_difference(owed_, found, std::back_inserter(lost));
    EXPECT_EQ(lost, std::vector<std::string>()) << story_;
    start();
  }

  int made = 0;

 private:
  static inline const std::vector<std::string> kLinks{
      "scene=a.json",     "scene=https://school/week/a.json",
      "lesson=lesson.md", "lesson=https://school/week/lesson.md",
      "scene=gone.json",  "lesson=./gone.md"};

  std::string oneOf(const std::vector<std::string>& choices) {
    return choices[random_() % choices.size()];
  }
  std::string newMark() { return *owed_.insert("mark" + std::to_string(++made)).first; }

  void start() {
    desk_ = std::make_unique<Desk>(machine_);
    desk_->open(kLinks[random_() % 4]);
  }

  void addObject() {
    desk_->app.run(command::editScene(
        "Add", [&](Scene& scene) { scene.objects.push_back({newMark()}); }, oneOf({"", "drag"})));
  }

  void typeInShader() {
    const ShaderEdits& edits = desk_->app.document().shaderEdits();
    const std::string path = oneOf({"lib/reflect.glsl", "lib/refract.glsl"});
    const std::string text = (edits.contains(path) ? edits.at(path) : "") + "<" + newMark() + ">";
    desk_->app.run(command::editShader(path, text, Command::Kind::Typing));
  }

  void dropOwnModel() {
    const std::string file = newMark() + ".obj";
    machine_.files[file] = machine_.files["cube.obj"];
    desk_->drop({file});
    machine_.files.erase(file);
  }

  /// Taking an edit back is the one way to be rid of it, and redoing it makes it owed again.
  void undoOrRedo() {
    App& app = desk_->app;
    const Document before = app.document();
    random_() % 3 == 0 ? app.redo() : app.undo();
    const Document& now = app.document();
    if (now.content->draft != before.content->draft) return;
    const Marks shown = marksOnShow(now);
    const Marks shownBefore = marksOnShow(before);
    for (const std::string& mark : shownBefore) {
      if (!shown.contains(mark)) owed_.erase(mark);
    }
    for (const std::string& mark : shown) {
      if (!shownBefore.contains(mark)) owed_.insert(mark);
    }
  }

  void bringBack() {
    const std::vector<Keeper::Entry> entries = desk_->app.keeper.entries();
    if (!entries.empty()) desk_->app.keeper.bringBack(entries[random_() % entries.size()].key);
    desk_->settle();
  }

  std::mt19937 random_;
  Machine machine_;
  std::unique_ptr<Desk> desk_;
  Marks owed_;
  std::string story_;
};

TEST(NoLostWork, WhateverTheUserDoes) {
  int made = 0;
  for (unsigned seed = 1; seed <= 300 && !HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    RandomUser user(seed);
    for (int action = 0; action < 40; ++action) user.act();
    user.restart();
    made += user.made;
  }
  EXPECT_GT(made, 1000);
}

}  // namespace
}  // namespace mirrorball::test
