// Keeps a cube map up to date for each probe that wants one, drawing only where it has changed.
//
// Mirrors that face each other need each other's cube maps. So each capture shows the others as
// they were last captured, and every further round of captures adds one bounce.
#pragma once

#include <array>
#include <bitset>
#include <span>

#include "render/face_queue.hpp"
#include "render/probes.hpp"
#include "render/stale_regions.hpp"
#include "techniques/cube_map/cube_map.hpp"

namespace mirrorball {

class ProbeCubes {
 public:
  void place(std::span<const Probe> probes, std::bitset<kMaxProbes> wanted);
  /// Finds what the scene's movement has made stale, which with `everything` is all of each cube.
  /// That change then takes `bounces` further rounds to pass from mirror to mirror.
  void findChanges(const GpuScene& scene, const Shadows& shadows, bool everything, int bounces);
  /// Makes the mirrors stale in each other's cubes.
  void startNextRound(const GpuScene& scene);
  bool hasRoundsLeft() const { return roundsLeft_ > 0; }

  void offerFaces(FaceQueue& queue) const;
  /// Draws the faces that the queue has chosen.
  void capture(gl::Device& device, GpuScene& scene, const FaceQueue& queue, ScenePass pass);

  /// Null for a probe that has none.
  const CubeMap* operator[](int probe) const {
    return probe >= 0 && entries_[probe].cube.color ? &entries_[probe].cube : nullptr;
  }

 private:
  struct Entry {
    CubeMap cube;
    StaleRegions stale;
    int reflector = 0;
    bool isBlank = false;
  };

  std::array<Entry, kMaxProbes> entries_;
  int roundsLeft_ = 0;
};

}  // namespace mirrorball
