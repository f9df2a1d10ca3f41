// The present document, and those that undo and redo lead to.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "app/document/commands.hpp"

namespace mirrorball {

class History {
 public:
  struct Step {
    std::string label;
    Command::Kind kind = Command::Kind::Edit;
    Document document;      ///< On the far side of the step.
    std::size_t bytes = 0;  ///< About how much memory forgetting it would free.
  };

  const Document& present() const { return present_; }

  /// `now` is in seconds, and tells one gesture from the next.
  void apply(const Command& command, double now);
  void undo() { move(undos_, redos_); }
  void redo() { move(redos_, undos_); }
  /// Empty if there is no such step.
  std::string_view undoLabel() const { return labelOf(undos_); }
  std::string_view redoLabel() const { return labelOf(redos_); }
  /// Work that was undone, and that redo no longer reaches since something else was done instead.
  const std::vector<Step>& abandoned() const { return abandoned_; }

  /// Playback is no command: it happens in every frame, and nobody need be told.
  void advanceClock(double seconds) { present_.viewpoint.clock.advance(seconds); }
  /// For what was done in another window, which undo here must not take back.
  void changeEverywhere(const std::function<void(Document&)>& change);

 private:
  static std::string_view labelOf(const std::vector<Step>& steps) {
    return steps.empty() ? std::string_view() : steps.back().label;
  }
  void move(std::vector<Step>& from, std::vector<Step>& to);
  void abandonRedos(const Document& from);
  void forgetOldSteps();

  Document present_;
  std::vector<Step> undos_;  ///< The nearest step of each list is its last.
  std::vector<Step> redos_;
  std::vector<Step> abandoned_;
  std::string gesture_;
  double gestureAt_ = 0;
};

}  // namespace mirrorball
