#include "passes/lights.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>
#include <vector>

#include "core/color.hpp"
#include "passes/shadow_volume.hpp"

namespace mirrorball {
namespace {

// These are lengths for each metre from the light.
float texelOf(const RenderSettings& settings) {
  return 2 / static_cast<float>(settings.shadowsSize);
}

float spreadOf(const RenderSettings& settings) {
  return 0.75F * settings.shadowsSoftness * texelOf(settings);
}

/// Enough to clear the farthest texel that the filter reads.
float liftOf(const RenderSettings& settings) {
  return settings.shadowsBias * (1.3F + 1.3F * settings.shadowsSoftness) * texelOf(settings);
}

}  // namespace

static_assert(kLightCapacity == kMaxLights);

void Lights::update(gl::Device& device, GpuScene& scene, const RenderSettings& settings,
                    bool redrawAll) {
  shadowCount_ = settings.shadowsEnabled && scene.isLit() ? std::min(count_, kMaxShadows) : 0;
  for (int i = shadowCount_; i < kMaxShadows; ++i) shadows_[i].depth = {};
  planFaces(scene, settings, redrawAll);
  drawFaces(device, scene);
}

// A light matters by how brightly it lights what the scene's own camera looks at. Using the live
// camera instead would make shadows come and go as it moves.
void Lights::rank(const GpuScene& scene, const Scene& source) {
  const Camera& camera = source.camera;
  const float subjectRadius = 0.4F * glm::distance(camera.position, camera.target);
  std::vector<std::pair<float, int>> ranked;
  int index = 0;
  for (const Light& light : source.lights) {
    const vec3 offset = light.position - camera.target;
    const float weight = luminance(light.color) * light.intensity /
                         (glm::dot(offset, offset) + subjectRadius * subjectRadius);
    if (weight > 0) ranked.emplace_back(-weight, index);
    ++index;
  }
  std::ranges::sort(ranked);
  count_ = std::min(static_cast<int>(ranked.size()), kLightCapacity);
  for (int i = 0; i < count_; ++i) {
    const Light& light = source.lights[ranked[i].second];
    block_.lights[i] = {light.position, light.color * light.intensity};
  }
  buffer_.uploadBlock(gl::kLightBinding, block_);

  Bounds atRest;
  for (const Item& item : scene.items) atRest.add(item.local.transformed(item.placed));
  // Ten centimetres, unless the whole scene is tiny or vast.
  const float reach = atRest.empty() ? 1 : atRest.radius();
  nearest_ = std::clamp(0.1F, 1e-4F * reach, 0.02F * reach);
}

void Lights::planFaces(const GpuScene& scene, const RenderSettings& settings, bool redrawAll) {
  const auto casts = [&](const Item& item) { return scene.batchOf(item).castsShadow; };
  draws_.clear();
  jobs_.clear();
  for (int i = 0; i < shadowCount_; ++i) {
    Shadow& shadow = shadows_[i];
    const ivec2 size(settings.shadowsSize);
    const bool lost = shadow.depth.ensure({.target = GL_TEXTURE_CUBE_MAP,
                                           .format = gl::kDepth,
                                           .size = size,
                                           .filter = gl::Filter::Shadow});
    shadow.capture.place(position(i), size.x, nearest_);
    if (lost || redrawAll) shadow.capture.invalidate();
    shadow.capture.noteMovement(scene, casts);
    for (int face = 0; face < kCubeFaces; ++face) {
      if (!shadow.capture.isStale(face)) continue;
      const ivec4 texels = shadow.capture.takeStale(face);
      const Selection selection{ViewRect::ofPixels(texels, size), settings.instancing};
      jobs_.push_back(
          {i, face, texels, draws_.add(scene, shadow.capture.view(face), selection, casts)});
    }
  }
  draws_.upload();
}

void Lights::drawFaces(gl::Device& device, GpuScene& scene) {
  if (jobs_.empty()) return;
  device.begin(
      {.label = "shadow maps",
       .framebuffer = framebuffer_.name(),
       .viewport = gl::wholeOf(shadows_[0].depth.size()),
       .state = {.depthTest = gl::DepthTest::Less, .depthWrite = true, .cull = gl::Cull::Back}});
  framebuffer_.drawTo(0);
  for (const FaceJob& job : jobs_) {
    const Shadow& shadow = shadows_[job.owner];
    framebuffer_.attach(GL_DEPTH_ATTACHMENT, shadow.depth, job.face);
    gl::Device::setScissor(job.texels);
    gl::Device::clear(GL_DEPTH_BUFFER_BIT);
    for (const Draw& draw : draws_[job.draws]) {
      const Batch& batch = scene.batches[draw.batch];
      gl::Program& program = device.use(batch.shapeVariant("passes/depth.glsl").define("SINK"));
      // Here and on the screen a curved shape may have different facets, which would shadow
      // each other. Sinking it along the light's rays leaves its outline where it was.
      program.set("uSink", batch.isCurvedShape() && !batch.outlineOnly ? 0.08F : 0.F);
      // An open surface blocks light from either side.
      const bool isClosed = !batch.model && batch.shape != Shape::Plane;
      draws_.submit(device, scene, shadow.capture.view(job.face), draw, program,
                    isClosed ? gl::Cull::Back : gl::Cull::None);
    }
    ++device.log.shadowFaces;
  }
}

Bounds Lights::shadowOf(const Bounds& caster, int light, const Bounds& receivers,
                        const RenderSettings& settings) const {
  // A point is shadowed by whatever its lookups meet, and those stray from its own direction.
  const float stray = 2 * (liftOf(settings) + spreadOf(settings) + texelOf(settings));
  const float margin = stray * (caster.distanceTo(position(light)) + 2 * caster.radius());
  return shadowVolume(position(light), {caster.min - margin, caster.max + margin}, receivers);
}

void Lights::describe(FrameBlock& frame, const RenderSettings& settings) const {
  frame.lightCount = count_;
  frame.shadowNear = nearest_;
  frame.shadowSpread = spreadOf(settings);
  frame.shadowLift = liftOf(settings);
}

void Lights::define(gl::Variant& variant, const RenderSettings& settings) const {
  constexpr std::array<std::string_view, kMaxShadows> kNames{"SHADOW_0", "SHADOW_1", "SHADOW_2",
                                                             "SHADOW_3"};
  for (int i = 0; i < shadowCount_; ++i) variant.define(kNames[i]);
  variant.define("UNSHADOWED_LIGHTS", count_ > shadowCount_)
      .define("WIDE_SHADOW_FILTER", shadowCount_ > 0 && settings.shadowsSoftness > 1.2F);
}

void Lights::bind(gl::Program& program) const {
  constexpr std::array<std::string_view, kMaxShadows> kNames{"uShadow0", "uShadow1", "uShadow2",
                                                             "uShadow3"};
  for (int i = 0; i < shadowCount_; ++i) program.set(kNames[i], shadows_[i].depth);
}

}  // namespace mirrorball
