#include "renderer/frame_passes.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "passes/present.hpp"
#include "passes/skybox.hpp"
#include "passes/texture_viewer.hpp"
#include "passes/tonemap.hpp"

namespace mirrorball {
namespace {

/// As far out as the nearest object allows, which is what gives depth its precision.
float nearPlane(const GpuScene& scene, const Camera& camera) {
  const float focus = glm::distance(camera.position, camera.target);
  float nearest = focus;
  for (const Item& item : scene.items)
    nearest = std::min(nearest, item.bounds.distanceTo(camera.position));
  return std::max(0.05F * nearest, 0.002F * focus);
}

/// The settings with those that only affect the finished picture left out.
RenderSettings beforeDisplay(RenderSettings settings) {
  const RenderSettings defaults;
  settings.compareSplit = defaults.compareSplit;
  settings.exposure = defaults.exposure;
  settings.tonemap = defaults.tonemap;
  settings.bloomStrength = defaults.bloomStrength;
  settings.bloomThreshold = defaults.bloomThreshold;
  return settings;
}

}  // namespace

Result<> FramePasses::draw(const FrameRequest& request, bool linear) {
  const Changes changes = prepare(request, linear);
  if (!changes.picture && settled()) return {};
  const Stage on = stage();
  // An inspected still frame redraws its captures, so that there is something to show of them.
  const bool redraw = changes.lighting || (request.inspect && !changes.rays && settled());
  const float effort = request.settle ? std::numeric_limits<float>::infinity() : request.sliceScale;

  sky.update(device, request.scene.sky, settings, view, request.limits, effort);
  const bool onlySharpening = !changes.picture && !probeCapture.isBehind() && rayTracer.isDone();
  if (onlySharpening && !sky.changed()) return {};
  ++drawings;
  probes.arrange(scene, request.scene, settings, view, plan.probes, request.limits.probeAtlas);
  uploadFrameBlock();
  if (scene.isLit()) lighting.update(device, sky, scene.levels, scene.commonRoughness);
  const bool skyIsWhole = !device.programs.isWaiting();
  lights.update(device, scene, settings, redraw);
  probeCapture.update(on, probes, {redraw, request.settle || changes.lighting});
  probeFilter.update(on, probeCapture, frame, redraw);
  sphereMaps.update(on, request.scene, view, plan.sphereMaps);
  findReflectorsOnScreen();
  if (plan.rayTracer) {
    const bool restart = changes.rays || sky.changed();
    if (Result<> traced = rayTracer.update(on, view, reflectorsOnScreen_, restart, effort);
        !traced) {
      forget(false);
      return traced;
    }
  }
  ssao.update(on, view, plan.ssao);
  drawScene(request);
  finishPicture();
  if (device.programs.isWaiting()) forget(!skyIsWhole);
  return {};
}

FramePasses::Changes FramePasses::prepare(const FrameRequest& request, bool linear) {
  scene.update(request.scene, request.settings, request.time);
  if (scene.rebuilt) lights.rank(scene, request.scene);
  Changes changes;
  changes.lighting = !camera_ || scene.rebuilt || !sky.holds(request.scene.sky) ||
                     beforeDisplay(settings) != beforeDisplay(request.settings);
  changes.rays = changes.lighting || !scene.moved.empty() || camera_ != request.camera ||
                 view.size != request.size;
  changes.picture =
      changes.rays || settings != request.settings || linear != linear_ || request.inspect;

  settings = request.settings;
  camera_ = request.camera;
  linear_ = linear;
  if (!changes.picture) return changes;
  view = View::ofCamera(request.camera, request.size, nearPlane(scene, request.camera));
  const FramePlan last = std::exchange(plan, FramePlan::of(scene, lights.count(), request, linear));
  if (last.rayTracer && !plan.rayTracer) rayTracer = {};
  if (last.deferred && !plan.deferred) deferred = {};
  if (last.multisampled && !plan.multisampled) multisampled_ = {};
  return changes;
}

void FramePasses::uploadFrameBlock() {
  const float turn = glm::radians(settings.skyRotation);
  frame.skyTurn = {std::cos(turn), std::sin(turn)};
  frame.skyScale = sky.scale() * settings.skyIntensity;
  frame.skyTexelsPerRadian = 0.5F * static_cast<float>(sky.cube().size().x);
  frame.exposure = plan.exposure;
  frame.probeCount = static_cast<int>(probes.slots.size());
  frame.bounces = settings.reflectionBounces;
  frame.atlasTexel = 1.F / vec2(probes.color().size());
  lights.describe(frame, settings);
  frameBuffer_.uploadBlock(gl::kFrameBinding, frame);
}

void FramePasses::findReflectorsOnScreen() {
  reflectorsOnScreen_ = {};
  smoothed_.clear();
  float smoothedArea = 0;
  for (const Reflector& reflector : scene.reflectors) {
    const ViewRect rect =
        reflector.sphere.w > 0 ? view.coverSphere(reflector.sphere) : view.cover(reflector.bounds);
    reflectorsOnScreen_.add(rect);
    // The sky and a filtered probe are smooth already.
    const bool hasSteps =
        reflector.material.type != MaterialType::Pbr && (plan.probes.any || plan.rayTracer);
    if (rect.empty() || !hasSteps) continue;
    smoothed_.push_back(rect);
    smoothedArea += rect.area();
  }
  if (smoothed_.size() > kMaxProbes || smoothedArea > reflectorsOnScreen_.area()) {
    smoothed_.assign(1, reflectorsOnScreen_);
  }
  if (plan.deferred) smoothed_.assign(1, ViewRect::whole());
  if (!plan.smoothEdges) smoothed_.clear();
}

void FramePasses::drawScene(const FrameRequest& request) {
  const bool direct = plan.drawsToDisplay();
  const gl::Format format = direct            ? plan.displayFormat
                            : plan.isPacked() ? gl::kRgba8
                                              : gl::kRgba16f;
  gl::Target& target = direct ? display : radiance;
  if (direct) {
    radiance = {};
  } else {
    display.ensure(view.size, plan.displayFormat);
  }
  target.ensure(view.size, format, !plan.multisampled);
  if (plan.multisampled) multisampled_.ensure(view.size, format);
  const GLuint framebuffer =
      (plan.multisampled ? multisampled_.framebuffer() : target.framebuffer).name();

  const Stage on = stage();
  const Camera& authored = request.scene.camera;
  const ScreenInputs screen{view,
                            plan.scene,
                            ssao,
                            probeFilter,
                            sphereMaps,
                            rayTracer,
                            2 * glm::distance(authored.position, authored.target)};
  SkyboxStyle style = SkyboxStyle::of(settings);
  style.showsProbe &= !probes.slots.empty();
  const auto drawSky = [&] {
    if (showsIngredient(settings.view) && settings.view != DebugView::Reflection) return;
    drawSkybox(on, {"skybox", framebuffer, gl::wholeOf(view.size), {}, {}}, view, plan.scene,
               style);
  };

  device.begin({"clear", framebuffer, gl::wholeOf(view.size), {gl::DepthTest::Always, true}, {}});
  gl::Device::clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  if (style.order == SkyboxOrder::First) drawSky();
  if (plan.deferred) deferred.draw(on, screen, target);
  forward.draw(on, screen, framebuffer, plan.deferred);
  if (style.order != SkyboxOrder::First) drawSky();
  if (plan.multisampled) {
    device.begin("resolve samples", target);
    multisampled_.resolveTo(target);
  }
}

void FramePasses::finishPicture() {
  if (plan.bloom) {
    bloom.draw(device, radiance.color, plan.isPacked(), settings);
  } else {
    bloom.levels.clear();
  }
  if (!plan.drawsToDisplay()) {
    drawToneMapped(device, radiance.color, plan.isPacked(), bloom, settings, plan.display, display);
  }
  wrongShare.reset();
  if (settings.compareView == CompareView::Error && settled()) countWrongPixels();
}

// errorAgainstTraced in shaders/lib/traced.glsl leaves its verdict in alpha.
void FramePasses::countWrongPixels() {
  const ivec4 region = reflectorsOnScreen_.pixels(view.size);
  if (region.z == 0) return;
  float wrong = 0;
  float right = 0;
  for (const vec4& pixel :
       readValues(device, {.texture = &display.color, .bottomUp = false}, region).texels) {
    if (pixel.a > 0.1F && pixel.a < 0.9F) ++(pixel.a < 0.4F ? wrong : right);
  }
  if (wrong + right > 0) wrongShare = wrong / (wrong + right);
}

void FramePasses::present(const Destination& destination) {
  mirrorball::present(device, display.color, destination.framebuffer, destination.viewport,
                      smoothed_);
}

bool FramePasses::settled() const {
  return camera_ && sky.isSharp() && !probeCapture.isBehind() && rayTracer.isDone();
}

void FramePasses::forget(bool skyToo) {
  camera_.reset();
  if (!skyToo) return;
  sky.forget();
  lighting.forget();
}

}  // namespace mirrorball
