#include "techniques/cube_map/probe_cubes.hpp"

#include <bitset>
#include <iterator>
#include <span>

namespace mirrorball {

void ProbeCubes::place(std::span<const Probe> probes, std::bitset<kMaxProbes> wanted) {
  for (int probe = 0; probe < kMaxProbes; ++probe) {
    Entry& entry = entries_[probe];
    if (probe < std::ssize(probes) && wanted[probe]) {
      entry.isBlank = entry.cube.place(probes[probe].camera);
      entry.stale.place(probes[probe].camera);
      entry.reflector = probes[probe].reflector;
    } else if (entry.cube.color) {
      entry = {};
    }
  }
}

void ProbeCubes::findChanges(const GpuScene& scene, const Shadows& shadows, bool everything,
                             int bounces) {
  if (hasRoundsLeft()) startNextRound(scene);
  int mirrors = 0;
  bool hasChanged = everything || !scene.moved.empty();
  for (int probe = 0; probe < kMaxProbes; ++probe) {
    Entry& entry = entries_[probe];
    if (!entry.cube.color) continue;
    if (everything) entry.stale.addAll();
    entry.stale.addMovement(scene,
                            [&](const Instance& instance) { return instance.probe != probe; });
    entry.stale.addMovingShadows(scene, shadows, scene.bounds);
    hasChanged |= entry.isBlank;
    ++mirrors;
  }
  if (hasChanged) roundsLeft_ = mirrors > 1 ? bounces : 0;
}

void ProbeCubes::startNextRound(const GpuScene& scene) {
  --roundsLeft_;
  for (Entry& entry : entries_) {
    for (const Entry& other : entries_) {
      if (&other != &entry && entry.cube.color && other.cube.color)
        entry.stale.add(scene.reflectors[other.reflector].bounds);
    }
  }
}

void ProbeCubes::offerFaces(FaceQueue& queue) const {
  for (int probe = 0; probe < kMaxProbes; ++probe) {
    const Entry& entry = entries_[probe];
    for (int face = 0; face < kCubeFaces; ++face) {
      if (entry.stale.isStale(face))
        queue.offer(probe, face, entry.cube.camera.size, entry.isBlank);
    }
  }
}

void ProbeCubes::capture(gl::Device& device, GpuScene& scene, const FaceQueue& queue,
                         ScenePass pass) {
  int probe = 0;
  const auto isAnother = [&](const Instance& instance) { return instance.probe != probe; };
  pass.includes = isAnother;
  for (; probe < kMaxProbes; ++probe) {
    Entry& entry = entries_[probe];
    for (int face = 0; face < kCubeFaces; ++face) {
      if (queue.isChosen(probe, face) && entry.stale.isStale(face))
        entry.cube.capture(device, scene, pass, face, entry.stale.take(face));
    }
    entry.isBlank = false;
  }
}

}  // namespace mirrorball
