// Draws the scene into the probes: geometry only, culled for each face, only where something
// changed, and no more faces in a frame than the budget allows.
#pragma once

#include <vector>

#include "passes/stage.hpp"

namespace mirrorball {

class ProbeCapture {
 public:
  struct Request {
    bool redrawAll = false;
    bool ignoreBudget = false;
  };

  void update(const Stage& stage, ProbeAtlas& probes, Request request);

  /// Whether faces are still waiting for their turn.
  bool isBehind() const { return behind_; }
  /// Whether the last update drew into this probe.
  bool drew(int probe) const;

 private:
  void chooseFaces(const Stage& stage, ProbeAtlas& probes, bool ignoreBudget);
  void drawFaces(const Stage& stage) const;
  void drawSky(const Stage& stage) const;
  void drawBacks(const Stage& stage) const;

  DrawList draws_;
  std::vector<FaceJob> faces_;
  std::vector<FaceJob> jobs_;  ///< The stale layers of those faces, props first.
  int framesSinceCapture_ = 0;
  bool behind_ = false;
};

}  // namespace mirrorball
