#include "app/adaptive_quality.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "core/sort.hpp"

namespace mirrorball {
namespace {

// A screen that saves power refreshes 30 times a second, which must not count as slow.
constexpr double kSlow = 1.0 / 27;
constexpr double kAim = 1.0 / 40;
constexpr double kFast = 1.0 / 52;
constexpr double kRest = 0.25;  // Seconds without a change that end a motion.
constexpr float kLargestSlice = 32;

/// Few levels, because each change of size makes new render targets.
float scaleOf(int level) { return std::exp2(-0.25F * static_cast<float>(level)); }

/// Half a pixel for each point, or a third of the screen's own.
int coarsestLevel(float pixelRatio) { return pixelRatio < 1.5F ? 4 : 6; }

}  // namespace

float AdaptiveQuality::next(const Frame& frame) {
  if (frame.elapsed > 0 && lastChanged_) {
    intervals_[intervalCount_++] = frame.elapsed;
    // A crawl is not watched for as long.
    const bool crawls = intervalCount_ >= 3 && frame.elapsed > 4 * kSlow;
    if (crawls || intervalCount_ == intervals_.size()) adapt(frame.pixelRatio);
  }
  if (!frame.adaptive) level_ = 0;

  if (!frame.refining) {
    sliceScale_ = 1;
  } else if (frame.elapsed > 0) {
    const float factor = frame.elapsed < kAim ? 1.4F : frame.elapsed > 2 * kAim ? 0.5F : 1;
    sliceScale_ = std::clamp(sliceScale_ * factor, 1.F, kLargestSlice);
  }

  const bool recent = frame.now - changedAt_ < kRest;
  inMotion_ = frame.adaptive && (frame.changed ? frame.moving || recent : inMotion_ && recent);
  if (frame.changed) changedAt_ = frame.now;
  lastChanged_ = frame.changed;
  return inMotion_ ? scaleOf(level_) : 1;
}

void AdaptiveQuality::adapt(float pixelRatio) {
  // The median ignores the odd frame that compiled a shader.
  const std::span taken = std::span(intervals_).first(intervalCount_);
  sortBy(taken);
  const double frameSeconds = taken[(taken.size() - 1) / 2];
  intervalCount_ = 0;

  const bool wasRaised = justRaised_;
  justRaised_ = false;
  fastRuns_ = frameSeconds < kFast ? fastRuns_ + 1 : 0;
  if (frameSeconds > kSlow) {
    if (wasRaised) patience_ = std::min(2 * patience_, 256);
    // Two levels halve the pixels.
    const auto levels =
        static_cast<int>(std::lround(2 * std::log2(static_cast<float>(frameSeconds / kAim))));
    level_ = std::min(level_ + levels, coarsestLevel(pixelRatio));
  } else if (fastRuns_ >= patience_ && level_ > 0) {
    --level_;
    fastRuns_ = 0;
    justRaised_ = true;
  }
}

}  // namespace mirrorball
