#include "passes/probe_capture.hpp"

#include <algorithm>

namespace mirrorball {

void ProbeCapture::update(const Stage& stage, ProbeAtlas& probes, const Skybox& skybox,
                          Request request) {
  const GpuScene& scene = stage.scene;
  const RenderSettings& settings = stage.settings;
  // A shadow can fall anywhere, so one that moved spoils every face.
  const bool allStale = request.redrawAll || stage.lights.shadowsChanged() ||
                        (settings.probeSky && stage.sky.changed()) ||
                        (!settings.probeReuse && !scene.moved.empty());
  const auto showsIn = [&](int probe) {
    return [&scene, probe](const Item& item) {
      return item.probe != probe && !ProbeAtlas::isMetExactly(scene.batchOf(item), item);
    };
  };
  int probe = 0;
  for (ProbeSlot& slot : probes.slots) {
    if (allStale) slot.capture.invalidate();
    slot.capture.noteMovement(scene, showsIn(probe++));
  }

  chooseFaces(stage, probes, request.ignoreBudget);
  draws_.clear();
  for (FaceJob& job : jobs_) {
    CubeCapture& capture = probes.slots[job.owner].capture;
    job.texels = capture.takeStale(job.face);
    Selection selection{ViewRect::ofPixels(job.texels, ivec2(capture.size())), settings.instancing};
    if (!settings.probeCull) selection.within.reset();
    job.draws = draws_.add(scene, capture.view(job.face), selection, showsIn(job.owner));
  }
  draws_.upload();
  for (const FaceJob& job : jobs_) drawFace(stage, skybox, job);
}

bool ProbeCapture::drew(int probe) const {
  return std::any_of(jobs_.begin(), jobs_.end(),
                     [&](const FaceJob& job) { return job.owner == probe; });
}

void ProbeCapture::chooseFaces(const Stage& stage, ProbeAtlas& probes, bool ignoreBudget) {
  jobs_.clear();
  std::size_t blankFaces = 0;
  for (std::size_t i = 0; i < probes.slots.size(); ++i) {
    ProbeSlot& slot = probes.slots[i];
    for (int face = 0; face < kCubeFaces; ++face) {
      if (!slot.capture.isStale(face)) continue;
      ++slot.framesWaited[face];
      jobs_.push_back({static_cast<int>(i), face, {}, {}});
      if (slot.blank) ++blankFaces;
    }
  }

  // A blank face cannot wait. Of the rest, large probes go first, but all get their turn.
  const auto urgency = [&](const FaceJob& job) {
    const ProbeSlot& slot = probes.slots[job.owner];
    return std::tuple(slot.blank, slot.capture.size() * slot.framesWaited[job.face], -job.owner,
                      -job.face);
  };
  std::sort(jobs_.begin(), jobs_.end(),
            [&](const FaceJob& a, const FaceJob& b) { return urgency(a) > urgency(b); });
  const bool isDue = ++framesSinceCapture_ >= stage.settings.probeInterval;
  const auto budget = static_cast<std::size_t>(isDue ? stage.settings.probeBudget : 0);
  const std::size_t allowed = ignoreBudget ? jobs_.size() : std::max(budget, blankFaces);
  behind_ = jobs_.size() > allowed;
  if (behind_) jobs_.resize(allowed);
  if (!jobs_.empty()) framesSinceCapture_ = 0;
  for (const FaceJob& job : jobs_) probes.slots[job.owner].framesWaited[job.face] = 0;
}

void ProbeCapture::drawFace(const Stage& stage, const Skybox& skybox, const FaceJob& job) {
  const ProbeSlot& slot = stage.probes.slots[job.owner];
  const View view = slot.capture.view(job.face);
  const ivec4 viewport = slot.faceViewport(job.face);
  const gl::Pass pass{
      .label = "probe capture",
      .framebuffer = stage.probes.target().framebuffer.name(),
      .viewport = viewport,
      .state = {.depthTest = gl::DepthTest::Less, .depthWrite = true, .cull = stage.cull()},
      .scissor = job.texels + ivec4(viewport.x, viewport.y, 0, 0)};
  stage.device.begin(pass);
  gl::Device::clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

  for (const Draw& draw : draws_[job.draws]) {
    const Batch& batch = stage.scene.batches[draw.batch];
    // No probe can be read while the atlas is drawn to, so here reflectors show just the sky,
    // except for mirrors, which leave a mark for the lookup to follow.
    gl::Program& program =
        batch.type == MaterialType::Mirror && draw.probe >= 0
            ? stage.device.use(batch.variant("passes/mirror_mark.glsl")).set("uProbe", draw.probe)
            : stage.use(stage.forwardVariant(batch, ReflectionMode::Static, -1));
    draws_.submit(stage.device, stage.scene, view, draw, program, stage.cull());
  }
  if (stage.settings.probeSky) skybox.draw(stage, pass, view, {});
  ++stage.device.log.probeFaces;
}

}  // namespace mirrorball
