#include "ui/widgets/slow_reading.hpp"

#include <cstdint>
#include <utility>

namespace mirrorball::ui {

bool SlowReading::isDue(App& app, double now, double interval) {
  const std::uint64_t picture = app.display.pictureCount();
  const bool changing = std::exchange(seenPicture_, picture) != picture;
  if (picture == readPicture_) return false;
  if (changing && now < nextAt_) {
    app.display.invalidate();  // Only another frame tells whether this change was the last.
    return false;
  }
  readPicture_ = picture;
  nextAt_ = now + interval;
  return true;
}

}  // namespace mirrorball::ui
