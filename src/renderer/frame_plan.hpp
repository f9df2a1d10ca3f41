// Which passes a frame needs, decided from the scene and the settings, never from timings.
#pragma once

#include "passes/stage.hpp"
#include "renderer/frame.hpp"

namespace mirrorball {

struct FramePlan {
  bool deferred = false;
  bool multisampled = false;
  bool smoothEdges = false;
  ProbeNeeds probes;
  bool sphereMaps = false;
  bool rayTracer = false;
  bool ssao = false;
  bool bloom = false;
  Output scene;    ///< What the surfaces write.
  Output display;  ///< What the finished picture holds.
  gl::Format displayFormat;
  float exposure = 1;

  /// `linear` asks for floats without the screen's encoding.
  static FramePlan of(const GpuScene& scene, int lightCount, const FrameRequest& request,
                      bool linear);

  bool drawsToDisplay() const { return scene.kind == Output::Kind::Display; }
  bool isPacked() const { return scene.kind == Output::Kind::Packed; }
};

}  // namespace mirrorball
