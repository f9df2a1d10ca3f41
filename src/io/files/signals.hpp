// Ctrl+C, a closed terminal and `kill` end the program at once, except while it has something to
// finish first, such as a file that is half written.
#pragma once

namespace mirrorball {

/// While any of these lives, such a signal waits. When the last one goes, it takes effect.
class HeldSignals {
 public:
  HeldSignals();
  ~HeldSignals();
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;

  /// Whether one is waiting, so that it is time to finish.
  static bool arrived();
};

}  // namespace mirrorball
