// Blurs the probes of rough reflectors, as the sky is blurred for image-based lighting. Only the
// levels that a reflector's roughness reads are made.
#pragma once

#include <array>

#include "passes/probe_capture.hpp"

namespace mirrorball {

class ProbeFilter {
 public:
  void update(const Stage& stage, const ProbeCapture& capture, const FrameBlock& frame,
              bool redrawAll);

  /// Empty unless the probe's reflector is rough.
  const gl::Texture& cube(int probe) const { return cubes_[probe]; }

 private:
  void turnPeaks(const SkyPeaks& peaks, const FrameBlock& frame);
  void filter(const Stage& stage, int probe, Levels levels);

  std::array<gl::Texture, kMaxProbes> cubes_;
  std::array<gl::Texture, 2> sources_;  ///< For the sharpest filtered level, and for the others.
  SkyPeaks worldPeaks_;
};

}  // namespace mirrorball
