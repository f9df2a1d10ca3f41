// Loading as a transaction. Only the newest load counts, and until it succeeds nothing changes.
// Each ends in the event Loaded or Failed, unless it is cancelled.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/document/commands.hpp"
#include "app/loading/opening.hpp"
#include "app/loading/sky_pool.hpp"

namespace mirrorball {

class App;

struct Loading {
  std::string name;
  float fraction = -1;  ///< Negative while unknown.
};

struct OpenOptions {
  Link start;                         ///< What Reset is to come back to.
  std::vector<std::string> files;     ///< They go on top of what the link opens.
  std::vector<std::string> problems;  ///< With the link: see salvageLink.
  /// If the link's scene, sky or model cannot be had, its lesson opens without them.
  bool mayFallBack = false;
};

class Loader {
 public:
  explicit Loader(App& app) : app_(app) {}

  /// Goes to the link's whole state.
  void open(const Link& link, OpenOptions options = {});
  /// A link from a lesson's text. What it does not name stays, the lesson included.
  Result<> followLink(std::string_view query);
  /// A sky or models go into the present scene, in place of those that were named before.
  void load(const Sources& sources);
  /// What the user dropped or picked. A model stands beside those that are there.
  void openFiles(std::vector<std::string> files);
  void restore(const KeptWork& work);
  void closeHomework();
  /// For an old state of a draft, which must not take the place of what was done to that draft
  /// since.
  void openAsNewDraft(std::string label, Document document);

  const std::optional<Loading>& loading() const { return loading_; }
  /// Runs the command now, and again after the running load, which would otherwise undo it.
  void runInOrder(const Command& command);
  void cancel();

  // The host's answers.
  void setProgress(int ticket, float fraction);
  /// `isOwn`: the lesson came from the user's disk.
  void finishReading(int ticket, const Result<std::string>& text, bool isOwn);
  void finishFetching(int ticket);
  void finish(int ticket, Result<LoadAnswer> answer);

 private:
  struct AwaitedLesson {
    std::string name;
    std::optional<std::string> text;  ///< Nothing for a built-in one.
    bool isOwn = false;
    std::optional<LoadAnswer> homework;  ///< The load that turned out to need it.
  };

  void begin(std::string name, Opening opening);
  void awaitLesson(AwaitedLesson lesson);
  void loadLinkedScene();
  void ask();
  void rememberLooseFiles(const LoadRequest& request);

  App& app_;
  int ticket_ = 0;
  std::optional<Loading> loading_;
  Opening opening_;
  AwaitedLesson awaited_;
  SkyPool skies_;
  bool mayFallBack_ = false;
  std::vector<Command> afterwards_;
  std::vector<std::string> looseFiles_;  ///< Those that came with a model that still lacks some.
};

}  // namespace mirrorball
