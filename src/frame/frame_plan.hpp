// Which techniques a frame needs, decided from the scene and the settings, never from timings.
#pragma once

#include "frame/request.hpp"
#include "render/gpu_scene.hpp"
#include "render/output.hpp"

namespace mirrorball {

struct FramePlan {
  bool deferred = false;
  bool multisampled = false;
  bool smoothEdges = false;
  bool indirect = false;
  bool glossy = false;
  bool ssao = false;
  bool bloom = false;
  bool errorMap = false;
  bool tracesPaths = false;
  bool blends = false;  ///< Some surfaces are translucent.
  Output scene;         ///< What the surfaces write.
  Output display;       ///< What the finished picture holds.
  gl::Format displayFormat;

  /// `linear` asks for floats without the screen's encoding.
  static FramePlan of(const GpuScene& scene, int lightCount, const FrameRequest& request,
                      bool linear);

  bool drawsToDisplay() const { return scene.kind == Output::Kind::ToneMapped; }
  bool isPacked() const { return scene.kind == Output::Kind::PackedRadiance; }
};

}  // namespace mirrorball
