// Holds the frame rate. While things move it chooses how many pixels to shade, and while a still
// picture refines, how much of that work to do in a frame. It sees only the time between frames,
// since WebGL2 often has no timer queries.
#pragma once

#include <array>
#include <cstddef>

namespace mirrorball {

class AdaptiveQuality {
 public:
  struct Frame {
    double now = 0;
    double elapsed = 0;     ///< Since the last frame, or 0 if that was followed by a rest.
    bool changed = false;   ///< The picture differs from the last.
    bool moving = false;    ///< More changes are sure to follow.
    bool refining = false;  ///< The last picture was not settled.
    bool adaptive = true;
    float pixelRatio = 1;
  };

  /// The share of the full width and height to shade in this frame.
  float next(const Frame& frame);

  /// True until a moment after the last of a run of changes. Then the picture turns sharp.
  bool inMotion() const { return inMotion_; }
  float sliceScale() const { return sliceScale_; }

 private:
  void adapt(float pixelRatio);

  std::array<double, 5> intervals_{};
  std::size_t intervalCount_ = 0;
  int level_ = 0;
  int fastRuns_ = 0;
  int patience_ = 4;  ///< Fast runs before more pixels are tried. Each failed try doubles it.
  bool justRaised_ = false;
  bool lastChanged_ = false;
  bool inMotion_ = false;
  double changedAt_ = -1e9;
  float sliceScale_ = 1;
};

}  // namespace mirrorball
