// When to repeat a reading that waits for the GPU, such as timing a frame or fetching a texel: as
// soon as the picture comes to rest, and only now and then while it keeps changing.
#pragma once

#include <cstdint>

#include "app/app.hpp"

namespace mirrorball::ui {

class SlowReading {
 public:
  /// Ask once in each frame that shows the reading. `interval` is in seconds.
  bool isDue(App& app, double now, double interval);

 private:
  std::uint64_t readPicture_ = 0;  ///< Each is a Display::pictureCount.
  std::uint64_t seenPicture_ = 0;
  double nextAt_ = 0;
};

}  // namespace mirrorball::ui
