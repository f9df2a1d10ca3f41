// Laying the atlas out, and telling the shaders about it. layer_capture.cpp draws into it.
#include "techniques/parallax/probe_atlas.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <span>
#include <utility>

namespace mirrorball {
namespace {

/// As in shaders/parallax/atlas.glsl.
struct ProbeBlock {
  std::array<vec4, kMaxProbes> probeCenters, probeTiles, probeSpheres, probeTints;
  std::array<vec4, 2 * kMaxProbes> layerMins, layerMaxes;
};

}  // namespace

void ProbeAtlas::place(const GpuScene& scene, std::span<const Probe> probes,
                       const Options& options) {
  options_ = options;
  probeCount_ = static_cast<int>(probes.size());
  tiles_.swap(lastTiles_);
  tiles_.clear();
  for (int i = 0; i < probeCount_; ++i) {
    if (scene.reflectors[probes[i].reflector].hasSharpPart)
      tiles_.push_back({i, probes[i].reflector, probes[i].camera});
  }
  const bool isLost = allocate(packTiles(tiles_, options.largestSize));
  const bool hasMoved = std::exchange(poseVersion_, scene.poseVersion) != scene.poseVersion;

  for (AtlasTile& tile : tiles_) {
    const auto last = std::ranges::find(lastTiles_, tile.probe, &AtlasTile::probe);
    tile.isBlank = isLost || last == lastTiles_.end() || last->reflector != tile.reflector ||
                   last->corner != tile.corner || last->camera.size != tile.camera.size;
    if (!tile.isBlank) {
      tile.layers = last->layers;
      tile.groundLevel = last->groundLevel;
    }
    for (AtlasLayer& layer : tile.layers) layer.stale.place(tile.camera);
    if (hasMoved || tile.isBlank) tile.measureLayers(scene);
  }
}

bool ProbeAtlas::allocate(ivec2 extent) {
  // Room to spare lets a probe change size without the others losing their pictures.
  const ivec2 size = (extent + 127) / 128 * 128;
  const ivec2 have = color.spec().size;
  if (glm::max(have, extent) == have && have.x * have.y <= 3 * size.x * size.y) return false;

  framebuffers_ = {};
  color = {};
  depth = {};
  if (size.x == 0) return true;
  color.ensure({.target = GL_TEXTURE_2D_ARRAY, .format = gl::kRgba16f, .size = size, .layers = 2});
  depth.ensure({.target = GL_TEXTURE_2D_ARRAY,
                .format = gl::kDepth,
                .size = size,
                .layers = 3,
                .filter = gl::Filter::Nearest});
  for (int layer = 0; layer < std::ssize(framebuffers_); ++layer) {
    framebuffers_[layer].attach(GL_DEPTH_ATTACHMENT, depth, layer);
    if (layer == kBackFaceLayer) {
      framebuffers_[layer].drawTo(0);
    } else {
      framebuffers_[layer].attach(GL_COLOR_ATTACHMENT0, color, layer);
    }
  }
  return true;
}

void ProbeAtlas::uploadBlock(const GpuScene& scene) {
  ProbeBlock block{};
  for (const AtlasTile& tile : tiles_) {
    const Reflector& reflector = scene.reflectors[tile.reflector];
    const Batch& batch = scene.batchOf(reflector);
    // The less a mirror squeezes its reflection, the more a missed corner shows.
    const int steps = options_.steps * (batch.isFlatMirror() ? 4 : batch.transmits ? 2 : 1);
    block.probeCenters[tile.probe] = vec4(tile.camera.center, tile.camera.nearPlane);
    block.probeTiles[tile.probe] =
        vec4(tile.corner, tile.camera.size, 1 / static_cast<float>(steps));
    block.probeTints[tile.probe] =
        vec4(reflector.material.color, batch.transmits ? reflector.material.ior : 0);
    if (isMetExactly(batch, scene.instances[reflector.instance]))
      block.probeSpheres[tile.probe] = reflector.sphere;
    for (const int index : {kForegroundLayer, kBackgroundLayer}) {
      const AtlasLayer& layer = tile.layers[index];
      if (layer.bounds.empty()) continue;
      block.layerMins[2 * tile.probe + index] =
          vec4(layer.bounds.min - tile.camera.center, layer.clearance);
      block.layerMaxes[2 * tile.probe + index] = vec4(layer.bounds.max - tile.camera.center, 0);
    }
  }
  block_.uploadBlock(gl::kProbeBinding, block);
}

const AtlasTile* ProbeAtlas::tileOf(int probe) const {
  const auto found = std::ranges::find(tiles_, probe, &AtlasTile::probe);
  return found != tiles_.end() ? &*found : nullptr;
}

gl::Program& ProbeAtlas::bind(gl::Program& program, int probe) const {
  return program.set("uAtlasColor", color)
      .set("uAtlasDepth", depth)
      .set("uAtlasTexelSize", 1.F / vec2(color.size()))
      .set("uProbe", probe);
}

gl::Program& ProbeAtlas::use(gl::Device& device, gl::Variant surface, int probe) const {
  surface.set(gl::Switch::SeveralProbes, probeCount_ > 1);
  return bind(device.use(surface.with("parallax/environment.glsl")), probe)
      .set("uProbeCount", probeCount_)
      .set("uBounces", options_.bounces)
      .set("uPassesBehind", options_.passesBehind);
}

gl::Program& ProbeAtlas::useForViewing(gl::Device& device, const gl::Variant& viewer, int probe,
                                       int layer) const {
  gl::Variant variant = viewer.with("parallax/atlas_values.glsl");
  return bind(device.use(variant.set(gl::Switch::SeveralProbes, true)), probe).set("uLayer", layer);
}

}  // namespace mirrorball
