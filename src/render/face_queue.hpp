// Chooses which of the probes' stale faces are drawn in this frame, so that many mirrors cannot
// make one frame slow.
#pragma once

#include <array>
#include <bitset>
#include <vector>

#include "core/directions.hpp"
#include "render/constants.hpp"

namespace mirrorball {

class FaceQueue {
 public:
  /// Says that a face is stale. A blank one holds nothing at all, and cannot wait.
  void offer(int probe, int face, int size, bool isBlank);
  /// Chooses up to `budget` of the faces that have been offered since the last call, but only in
  /// every `interval`th frame. Returns how many.
  int choose(int budget, int interval);

  bool isChosen(int probe, int face) const { return chosen_[probe * kCubeFaces + face]; }
  /// Whether some were left for a later frame.
  bool isBehind() const { return isBehind_; }

  static constexpr int kAllFaces = kMaxProbes * kCubeFaces;

 private:
  struct Offer {
    int slot = 0;
    int size = 0;
    bool isBlank = false;
  };

  std::vector<Offer> offers_;
  std::bitset<kAllFaces> chosen_;
  std::array<int, kAllFaces> framesWaited_{};
  int framesSinceCapture_ = 0;
  bool isBehind_ = false;
};

}  // namespace mirrorball
