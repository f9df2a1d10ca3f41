// The application that both platforms drive. It holds one document, which only commands change, and
// tells its parts and the host what each command changed.
//
//   App app(host);
//   app.display.resize(surface);
//   app.loader.open(link);               // Calls host.load, which answers with loader.finish.
//   for (;;) {
//     app.input(event);                  // As events come.
//     if (app.display.needsFrame()) app.display.frame(now);
//   }
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/banners.hpp"
#include "app/display.hpp"
#include "app/document/history.hpp"
#include "app/host.hpp"
#include "app/keeping/keeper.hpp"
#include "app/loading/loader.hpp"
#include "app/messages.hpp"
#include "course/course.hpp"

namespace mirrorball {

class App {
 public:
  explicit App(Host& platform) : host(platform) {}

  const History& history() const { return history_; }
  /// A command may free its parts, so copy it to hold on to them.
  const Document& document() const { return history_.present(); }
  const Scene& scene() const { return document().scene(); }
  const Settings& settings() const { return document().settings.values(); }
  const Camera& camera() const { return document().viewpoint.camera; }
  const Clock& clock() const { return document().viewpoint.clock; }

  void run(const Command& command);
  /// Each ends the running load.
  void undo();
  void redo();

  /// True if the event was used, so that the page should not also act on it.
  bool input(const InputEvent& event);

  const std::vector<Banner>& banners() const { return banners_; }
  void pressBanner(std::size_t index);
  void dismissBanner();

  /// An index into the scene's objects.
  std::optional<int> selection() const { return selection_; }
  void select(std::optional<int> object);

  // For the parts below.

  /// Runs the command that ends a load, and those that were given while it ran.
  void arrive(const Command& command, std::span<const Command> afterwards = {},
              std::span<const std::string> warnings = {});
  void changeThroughoutHistory(const std::function<void(Document&)>& change);
  void advanceClock(double seconds) { history_.advanceClock(seconds); }
  void announceWork();

  Host& host;
  Course course = builtInCourse();  ///< Or an instructor's own.
  Messages messages{host};
  Loader loader{*this};
  Keeper keeper{*this, host};
  Display display{*this};

 private:
  void travel(void (History::*step)());
  void announceChangesFrom(const Document& before, Command::Kind kind);
  bool shortcut(const KeyEvent& event);
  void tap(vec2 position);

  History history_;
  std::vector<Banner> banners_;
  int draftWithoutOffer_ = 0;
  std::optional<int> selection_;
};

}  // namespace mirrorball
