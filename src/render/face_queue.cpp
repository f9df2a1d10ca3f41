#include "render/face_queue.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

#include "core/sort.hpp"

namespace mirrorball {

void FaceQueue::offer(int probe, int face, int size, bool isBlank) {
  const int slot = probe * kCubeFaces + face;
  const auto earlier = std::ranges::find(offers_, slot, &Offer::slot);
  if (earlier == offers_.end()) {
    offers_.push_back({slot, size, isBlank});
  } else {
    earlier->isBlank |= isBlank;
  }
}

int FaceQueue::choose(int budget, int interval) {
  for (const Offer& offer : offers_) ++framesWaited_[offer.slot];
  // Large probes go first, but the longer a face waits the more urgent it gets.
  sortBy(offers_, [&](const Offer& offer) {
    return std::tuple(!offer.isBlank, -offer.size * framesWaited_[offer.slot], offer.slot);
  });
  const bool isDue = ++framesSinceCapture_ >= interval;
  int count = 0;
  chosen_.reset();
  for (const Offer& offer : offers_) {
    if (!offer.isBlank && (!isDue || count >= budget)) break;
    chosen_[offer.slot] = true;
    framesWaited_[offer.slot] = framesSinceCapture_ = 0;
    ++count;
  }
  isBehind_ = count < std::ssize(offers_);
  offers_.clear();
  return count;
}

}  // namespace mirrorball
