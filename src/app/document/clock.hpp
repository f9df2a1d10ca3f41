// Scene time: it follows the wall clock unless it is paused or set.
#pragma once

#include <algorithm>

namespace mirrorball {

struct Clock {
  static constexpr double kStep = 1.0 / 60;

  double time = 0;
  bool paused = false;

  /// A long gap, as after a hidden tab, does not make the scene jump.
  void advance(double seconds) {
    if (!paused) time += std::min(seconds, 0.5);
  }
  bool operator==(const Clock&) const = default;
};

}  // namespace mirrorball
