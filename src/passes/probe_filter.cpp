#include "passes/probe_filter.hpp"

#include <cmath>

#include "passes/prefilter.hpp"

namespace mirrorball {
namespace {

constexpr const char* kLabel = "probe filter";

Levels levelsOf(const GpuScene& scene, const Reflector& reflector) {
  Levels levels;
  for (int i = reflector.firstItem; i < reflector.endItem; ++i) {
    if (scene.batchOf(scene.items[i]).reflects) levels |= scene.items[i].levels;
  }
  return levels;
}

}  // namespace

void ProbeFilter::update(const Stage& stage, const ProbeCapture& capture, const FrameBlock& frame,
                         bool redrawAll) {
  const GpuScene& scene = stage.scene;
  const auto count = static_cast<int>(stage.probes.slots.size());
  // Mirror spheres are in no probe, so their moving draws no face.
  const bool allStale = redrawAll || stage.sky.changed() || (count > 1 && !scene.moved.empty());
  for (int probe = 0; probe < kMaxProbes; ++probe) {
    const Levels levels =
        probe < count ? levelsOf(scene, scene.reflectors[stage.probes.slots[probe].reflector]) : 0;
    if (levels.none()) {
      cubes_[probe] = {};
      continue;
    }
    const bool lost = cubes_[probe].ensure(gl::radianceCube(kPrefilteredSize, kPrefilteredLevels));
    if (!lost && !allStale && !capture.drew(probe)) continue;
    turnPeaks(stage.lighting.peaks, frame);
    filter(stage, probe, levels);
  }
}

// A probe is in the world's frame and in true radiance, so the peaks must be too.
void ProbeFilter::turnPeaks(const SkyPeaks& peaks, const FrameBlock& frame) {
  worldPeaks_ = peaks;
  const vec2 turn = frame.skyTurn;
  for (vec4& d : worldPeaks_.directions) {
    d = {turn.x * d.x + turn.y * d.z, d.y, turn.x * d.z - turn.y * d.x, 0};
  }
  for (vec4& irradiance : worldPeaks_.irradiances) irradiance *= frame.skyScale;
}

void ProbeFilter::filter(const Stage& stage, int probe, Levels levels) {
  gl::Variant variant("passes/probe_to_cube.glsl");
  stage.probes.defineContents(variant);
  const auto layOver = [&](const gl::Texture& sky, const gl::Texture& target) {
    stage.device.drawCube(kLabel, target, 0, variant, [&](gl::Program& program) {
      stage.probes.bind(program, probe);
      const float shrink = static_cast<float>(sky.size().x) / static_cast<float>(target.size().x);
      program.set("uSky", sky).set("uLevel", std::log2(shrink));
    });
  };
  if (levels[0]) layOver(stage.sky.cube(), cubes_[probe]);
  if (levels == Levels(1)) return;

  gl::Texture& source = sources_[levels[1] ? 0 : 1];
  source.ensure(gl::radianceCube(levels[1] ? 128 : 64, gl::kAllLevels));
  layOver(stage.lighting.smoothSky, source);
  source.generateMipmaps();
  for (int level = 1; level < kPrefilteredLevels; ++level) {
    if (levels[level])
      prefilterLevel(stage.device, kLabel, {source, worldPeaks_, true}, cubes_[probe], level);
  }
}

}  // namespace mirrorball
