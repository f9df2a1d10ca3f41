#include "passes/probe_capture.hpp"

#include <algorithm>

namespace mirrorball {
namespace {

gl::Pass passFor(const Stage& stage, const FaceJob& job, const char* label, int layer,
                 gl::Cull cull) {
  const ivec4 viewport = stage.probes.slots[job.owner].faceViewport(job.face);
  return {.label = label,
          .framebuffer = stage.probes.framebuffer(layer),
          .viewport = viewport,
          .state = {.depthTest = gl::DepthTest::Less, .depthWrite = true, .cull = cull},
          .scissor = job.texels + ivec4(viewport.x, viewport.y, 0, 0)};
}

}  // namespace

void ProbeCapture::update(const Stage& stage, ProbeAtlas& probes, const Skybox& skybox,
                          Request request) {
  const GpuScene& scene = stage.scene;
  const RenderSettings& settings = stage.settings;
  // A shadow can fall anywhere, so one that moved spoils every face.
  const bool allStale = request.redrawAll || stage.lights.shadowsChanged() ||
                        (settings.probeSky && stage.sky.changed()) ||
                        (!settings.probeReuse && !scene.moved.empty());
  const auto showsIn = [&](int probe, int layer) {
    return
        [&, probe, layer](const Item& item) { return probes.layerOf(scene, probe, item) == layer; };
  };
  int probe = 0;
  for (ProbeSlot& slot : probes.slots) {
    for (const int layer : {kPropsLayer, kBackdropLayer}) {
      if (allStale) slot.layers[layer].invalidate();
      slot.layers[layer].noteMovement(scene, showsIn(probe, layer));
    }
    ++probe;
  }

  chooseFaces(stage, probes, request.ignoreBudget);
  stage.device.log.probeFaces = static_cast<int>(faces_.size());
  draws_.clear();
  jobs_.clear();
  for (const int layer : {kPropsLayer, kBackdropLayer}) {
    for (FaceJob job : faces_) {
      CubeCapture& capture = probes.slots[job.owner].layers[layer];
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
  for (const FaceJob& job : jobs_) drawFace(stage, skybox, job);
  for (const FaceJob& job : jobs_) {
    if (job.layer == kPropsLayer && probes.isLayered()) drawBacks(stage, job);
  }
}

bool ProbeCapture::drew(int probe) const {
  return std::any_of(jobs_.begin(), jobs_.end(),
                     [&](const FaceJob& job) { return job.owner == probe; });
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
  std::sort(faces_.begin(), faces_.end(),
            [&](const FaceJob& a, const FaceJob& b) { return urgency(a) > urgency(b); });
  const bool isDue = ++framesSinceCapture_ >= stage.settings.probeInterval;
  const auto budget = static_cast<std::size_t>(isDue ? stage.settings.probeBudget : 0);
  const std::size_t allowed = ignoreBudget ? faces_.size() : std::max(budget, blankFaces);
  behind_ = faces_.size() > allowed;
  if (behind_) faces_.resize(allowed);
  if (!faces_.empty()) framesSinceCapture_ = 0;
  for (const FaceJob& job : faces_) probes.slots[job.owner].framesWaited[job.face] = 0;
}

void ProbeCapture::drawFace(const Stage& stage, const Skybox& skybox, const FaceJob& job) {
  const View view = stage.probes.slots[job.owner].layers[job.layer].view(job.face);
  const gl::Pass pass = passFor(stage, job, "probe capture", job.layer, stage.cull());
  stage.device.begin(pass);
  gl::Device::clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

  for (const Draw& draw : draws_[job.draws]) {
    const Batch& batch = stage.scene.batches[draw.batch];
    // No probe can be read while the atlas is drawn to, so here reflectors show just the sky,
    // except for mirrors, which leave a mark for the lookup to follow.
    gl::Program& program =
        batch.type == MaterialType::Mirror && draw.probe >= 0
            ? stage.device.use(batch.variant("passes/mirror_mark.glsl")).set("uProbe", draw.probe)
            : stage.use(stage.forwardVariant(batch, ReflectionMode::Static, -1), -1, &batch);
    draws_.submit(stage.device, stage.scene, view, draw, program, stage.cull());
  }
  const bool isLastLayer = job.layer == kBackdropLayer || !stage.probes.isLayered();
  if (stage.settings.probeSky && isLastLayer) skybox.draw(stage, pass, view, {});
}

// With its back known, a prop is solid: a ray can hit a side that the probe does not see, or slip
// by.
void ProbeCapture::drawBacks(const Stage& stage, const FaceJob& job) {
  const View view = stage.probes.slots[job.owner].layers[job.layer].view(job.face);
  stage.device.begin(passFor(stage, job, "probe back faces", kPropBacksLayer, gl::Cull::Front));
  gl::Device::clear(GL_DEPTH_BUFFER_BIT);
  for (const Draw& draw : draws_[job.draws]) {
    const Batch& batch = stage.scene.batches[draw.batch];
    // A sheet is its own back, and so is a sphere's disc.
    const bool isSheet = batch.outlineOnly || (!batch.model && batch.shape == Shape::Plane);
    draws_.submit(
        stage.device, stage.scene, view, draw,
        stage.device.use(
            batch.shapeVariant("passes/depth.glsl").define("FAR_SIDE", batch.outlineOnly)),
        isSheet ? gl::Cull::None : gl::Cull::Front);
  }
}

}  // namespace mirrorball
