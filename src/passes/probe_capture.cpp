#include "passes/probe_capture.hpp"

#include <algorithm>
#include <cstddef>
#include <tuple>

#include "passes/skybox.hpp"

namespace mirrorball {
namespace {

constexpr const char* kLabel = "probe capture";

View viewOf(const Stage& stage, const FaceJob& job) {
  return stage.probes.slots[job.owner].layers[job.layer].capture.view(job.face);
}

gl::Pass passFor(const Stage& stage, const FaceJob& job, const char* label, int layer,
                 gl::Cull cull) {
  const ivec4 viewport = stage.probes.slots[job.owner].faceViewport(job.face);
  return {.label = label,
          .framebuffer = stage.probes.framebuffer(layer),
          .viewport = viewport,
          .state = {.depthTest = gl::DepthTest::Less, .depthWrite = true, .cull = cull},
          .scissor = job.texels + ivec4(viewport.x, viewport.y, 0, 0)};
}

void enter(const Stage& stage, const gl::Pass& pass, bool isFirstFace) {
  if (isFirstFace) {
    stage.device.begin(pass);
  } else {
    gl::Device::moveTo(pass);
  }
}

/// Marks where the shadows of what moved were, and where they are now.
void noteShadows(const Stage& stage, ProbeLayer& layer) {
  // The shadows of more than this leave little of a probe untouched.
  constexpr std::size_t kMostFollowed = 64;
  const GpuScene& scene = stage.scene;
  for (int light = 0; light < stage.lights.shadowCount(); ++light) {
    if (scene.moved.size() > kMostFollowed) return layer.capture.invalidate();
    for (const Movement& movement : scene.moved) {
      const Item& item = scene.items[movement.item];
      if (!scene.batchOf(item).castsShadow) continue;
      for (const Bounds& caster : {movement.before, item.bounds}) {
        layer.capture.invalidate(
            stage.lights.shadowOf(caster, light, layer.bounds, stage.settings));
      }
    }
  }
}

}  // namespace

void ProbeCapture::update(const Stage& stage, ProbeAtlas& probes, Request request) {
  const GpuScene& scene = stage.scene;
  const RenderSettings& settings = stage.settings;
  const bool allStale = request.redrawAll || (settings.probeSky && stage.sky.changed()) ||
                        (!settings.probeReuse && !scene.moved.empty());
  const auto showsIn = [&](int probe, int layer) {
    return
        [&, probe, layer](const Item& item) { return probes.layerOf(scene, probe, item) == layer; };
  };
  int probe = 0;
  for (ProbeSlot& slot : probes.slots) {
    for (const int layer : {kPropsLayer, kBackdropLayer}) {
      if (allStale) slot.layers[layer].capture.invalidate();
      slot.layers[layer].capture.noteMovement(scene, showsIn(probe, layer));
      noteShadows(stage, slot.layers[layer]);
    }
    ++probe;
  }

  chooseFaces(stage, probes, request.ignoreBudget);
  stage.device.log.probeFaces = static_cast<int>(faces_.size());
  draws_.clear();
  jobs_.clear();
  for (const int layer : {kPropsLayer, kBackdropLayer}) {
    for (FaceJob job : faces_) {
      CubeCapture& capture = probes.slots[job.owner].layers[layer].capture;
      job.layer = layer;
      job.texels = capture.takeStale(job.face);
      if (job.texels.z == 0 || (layer == kBackdropLayer && !probes.isLayered())) continue;
      Selection selection{ViewRect::ofPixels(job.texels, ivec2(capture.size())),
                          settings.instancing};
      if (!settings.probeCull) selection.within.reset();
      job.draws = draws_.add(scene, capture.view(job.face), selection, showsIn(job.owner, layer));
      jobs_.push_back(job);
    }
  }
  draws_.upload();
  if (jobs_.empty()) return;
  drawFaces(stage);
  if (settings.probeSky) drawSky(stage);
  if (probes.isLayered() && jobs_.front().layer == kPropsLayer) drawBacks(stage);
}

bool ProbeCapture::drew(int probe) const {
  return std::ranges::any_of(jobs_, [&](const FaceJob& job) { return job.owner == probe; });
}

void ProbeCapture::chooseFaces(const Stage& stage, ProbeAtlas& probes, bool ignoreBudget) {
  faces_.clear();
  std::size_t blankFaces = 0;
  for (std::size_t i = 0; i < probes.slots.size(); ++i) {
    ProbeSlot& slot = probes.slots[i];
    for (int face = 0; face < kCubeFaces; ++face) {
      if (!slot.isStale(face)) continue;
      ++slot.framesWaited[face];
      faces_.push_back({static_cast<int>(i), face, {}, {}});
      if (slot.blank) ++blankFaces;
    }
  }

  // A blank face cannot wait. Of the rest, large probes go first, but all get their turn.
  const auto urgency = [&](const FaceJob& job) {
    const ProbeSlot& slot = probes.slots[job.owner];
    return std::tuple(slot.blank, slot.size() * slot.framesWaited[job.face], -job.owner, -job.face);
  };
  std::ranges::sort(faces_,
                    [&](const FaceJob& a, const FaceJob& b) { return urgency(a) > urgency(b); });
  const bool isDue = ++framesSinceCapture_ >= stage.settings.probeInterval;
  const auto budget = static_cast<std::size_t>(isDue ? stage.settings.probeBudget : 0);
  const std::size_t allowed = ignoreBudget ? faces_.size() : std::max(budget, blankFaces);
  behind_ = faces_.size() > allowed;
  if (behind_) faces_.resize(allowed);
  if (!faces_.empty()) framesSinceCapture_ = 0;
  for (const FaceJob& job : faces_) probes.slots[job.owner].framesWaited[job.face] = 0;
}

void ProbeCapture::drawFaces(const Stage& stage) const {
  for (const FaceJob& job : jobs_) {
    enter(stage, passFor(stage, job, kLabel, job.layer, stage.cull()), &job == jobs_.data());
    gl::Device::clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    for (const Draw& draw : draws_[job.draws]) {
      const Batch& batch = stage.scene.batches[draw.batch];
      // No probe can be read while the atlas is drawn to, so here reflectors show just the sky,
      // except for mirrors, which leave a mark for the lookup to follow.
      gl::Program& program =
          batch.type == MaterialType::Mirror && draw.probe >= 0
              ? stage.device.use(batch.variant("passes/mirror_mark.glsl")).set("uProbe", draw.probe)
              : stage.use(stage.forwardVariant(batch, ReflectionMode::Static, -1), -1, &batch);
      draws_.submit(stage.device, stage.scene, viewOf(stage, job), draw, program, stage.cull());
    }
  }
}

void ProbeCapture::drawSky(const Stage& stage) const {
  const int lastLayer = stage.probes.isLayered() ? kBackdropLayer : kPropsLayer;
  for (const FaceJob& job : jobs_) {
    if (job.layer != lastLayer) continue;
    drawSkybox(stage, passFor(stage, job, kLabel, job.layer, stage.cull()), viewOf(stage, job), {});
  }
}

// With its back known, a prop is solid: a ray can hit a side that the probe does not see, or slip
// by.
void ProbeCapture::drawBacks(const Stage& stage) const {
  for (const FaceJob& job : jobs_) {
    if (job.layer != kPropsLayer) continue;
    enter(stage, passFor(stage, job, "probe back faces", kPropBacksLayer, gl::Cull::Front),
          &job == jobs_.data());
    gl::Device::clear(GL_DEPTH_BUFFER_BIT);
    for (const Draw& draw : draws_[job.draws]) {
      const Batch& batch = stage.scene.batches[draw.batch];
      // A sheet is its own back, and so is a sphere's disc.
      const bool isSheet = batch.outlineOnly || (!batch.model && batch.shape == Shape::Plane);
      gl::Program& program = stage.device.use(
          batch.shapeVariant("passes/depth.glsl").define("FAR_SIDE", batch.outlineOnly));
      draws_.submit(stage.device, stage.scene, viewOf(stage, job), draw, program,
                    isSheet ? gl::Cull::None : gl::Cull::Front);
    }
  }
}

}  // namespace mirrorball
