#include "frame/frame.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <utility>

#include "techniques/post/present.hpp"
#include "techniques/post/tone_mapping.hpp"

namespace mirrorball {
namespace {

/// The near plane is as far out as the nearest object allows, which gives depth its precision.
View viewOf(const GpuScene& scene, const Camera& camera, ivec2 size) {
  const vec3 origin = scene.options().origin;
  const float focus = glm::distance(camera.position, camera.target);
  float nearest = focus;
  for (const Instance& instance : scene.instances) {
    nearest = std::min(nearest, instance.bounds.distanceTo(camera.position - origin));
  }
  return View::ofCamera(camera, origin, size, std::max(0.05F * nearest, 0.002F * focus));
}

}  // namespace

Result<> Frame::draw(const FrameRequest& request, bool linear) {
  settings = request.settings;
  const std::uint64_t lastBuild = scene.buildVersion;
  scene.update(request.scene, GpuScene::Options::of(settings, request.camera), request.time);
  if (scene.buildVersion != lastBuild) lights_.upload(request.scene, scene.options().origin);
  view = viewOf(scene, request.camera, request.size);
  sky.update(device, request.scene.sky,
             {{settings.skySunHeight, settings.skyClouds},
              settings.skySize,
              view.pixelsPerRadian(),
              request.limits,
              request.effort()});
  lighting.sky = sky.radiance(settings.skyRotation, settings.skyIntensity);

  const Subject subject{
      scene.poseVersion, lighting.sky.version, device.programs.version(), view, settings, linear};
  const bool isShown = std::exchange(shown_, subject) == subject && reflections.isSettled();
  if (isShown && !request.inspect) return {};
  ++drawings;
  plan = FramePlan::of(scene, static_cast<int>(lights_.positions.size()), request, linear);

  // A still frame that is inspected draws its captures again, so that there is something to show of
  // them.
  const bool redrawsAll = isShown;
  light(redrawsAll);

  const auto drawSky = [&](const View& face, const gl::Pass& target) {
    skybox_.draw(device, lighting.sky, face, target, {}, {});
  };
  const SplitSky* split = scene.has(&Batch::scatters) ? &sky.split(device) : nullptr;
  if (Result<> reflected =
          reflections.update(device, scene, {request, view, lighting, split, drawSky, redrawsAll});
      !reflected) {
    shown_.reset();
    return reflected;
  }

  const Camera& authored = request.scene.camera;
  Shading shading{.lighting = lighting,
                  .output = plan.scene,
                  .screenSize = view.size,
                  .view = settings.view,
                  .viewOrigin = -scene.options().origin,
                  .viewScale = 2 * glm::distance(authored.position, authored.target)};
  if (plan.ssao) {
    shading.occlusion = &ssao.draw(device, scene, view,
                                   {settings.ssaoRadius, settings.ssaoStrength, settings.ssaoBlur});
    if (settings.view == DebugView::SsaoRaw) shading.occlusion = &ssao.raw.color;
  } else {
    ssao = {};
  }

  drawSurfaces(shading);
  finishPicture();
  findEdgesToSmooth();
  return {};
}

void Frame::light(bool redrawsAll) {
  const bool isLit = scene.has(&Batch::scatters);
  lighting.skyLight = {};
  if (isLit) bakeSkyLight(levelsFor(scene.roughness));

  const std::span<const vec3> lights = lights_.positions;
  lighting.lightCount = static_cast<int>(lights.size());
  lighting.shadows = shadowMaps_.update(
      device, scene, lights.first(isLit && settings.shadowsEnabled ? lights.size() : 0),
      {settings.shadowsSize, settings.shadowsBias, settings.shadowsSoftness, redrawsAll});
  lighting.mayHaveOcclusion = plan.ssao;
  lighting.multipleScattering = settings.multipleScattering;
  lighting.glassFresnel = settings.glassFresnel;
  lighting.glassBackSurface = settings.glassBackSurface;
}

void Frame::bakeSkyLight(Levels levels) {
  lighting.skyLight = imageBasedLighting.update(device, lighting.sky, sky.split(device), levels,
                                                scene.commonRoughness);
}

void Frame::drawSurfaces(const Shading& shading) {
  const gl::Format format = plan.drawsToDisplay() ? plan.displayFormat
                            : plan.isPacked()     ? gl::kRgba8
                                                  : gl::kRgba16f;
  gl::Target& picture = plan.drawsToDisplay() ? display : radiance;
  if (plan.drawsToDisplay()) radiance = {};
  if (!plan.deferred) deferred = {};
  if (!plan.multisampled) multisampled_ = {};
  picture.ensure(view.size, format, !plan.multisampled);
  if (plan.multisampled) multisampled_.ensure(view.size, format);
  const GLuint framebuffer =
      (plan.multisampled ? multisampled_.framebuffer() : picture.framebuffer).name();

  const auto drawSky = [&] {
    if (showsIngredient(settings.view) && settings.view != DebugView::Reflection) return;
    const CubeMap* captured = settings.skyCaptured ? reflections.cubes[0] : nullptr;
    skybox_.draw(device, captured != nullptr ? RadianceMap{&captured->color} : lighting.sky, view,
                 {"skybox", framebuffer, gl::wholeOf(view.size)}, plan.scene,
                 {settings.skyboxShape, settings.skyboxTranslation, settings.skyboxOrder,
                  settings.skyboxCull, settings.skyboxRadius});
  };
  device.begin({"clear", framebuffer, gl::wholeOf(view.size), gl::kOpaque, {}, gl::kColorAndDepth});
  if (settings.skyboxOrder == SkyboxOrder::First) drawSky();
  if (plan.deferred) deferred.draw(device, scene, view, shading, picture);
  drawForward(
      shading,
      {"", framebuffer, gl::wholeOf(view.size), {gl::DepthTest::Less, true, scene.options().cull}});
  if (settings.skyboxOrder != SkyboxOrder::First) drawSky();

  if (plan.multisampled) {
    device.begin("resolve samples", picture);
    multisampled_.resolveTo(picture);
  }
}

void Frame::drawForward(const Shading& shading, gl::Pass target) {
  // The ray tracer knows no SSAO, so what is judged against it must go without.
  Shading judged = shading;
  judged.occlusion = nullptr;
  judged.output.alpha = RayTracer::kJudged;

  const auto draw = [&](bool reflectors, ReflectionMode mode) {
    const auto shader = [&](const Batch& batch, int probe) -> gl::Program& {
      return reflections.use(device, batch, probe, mode,
                             plan.errorMap && batch.isSharp ? judged : shading);
    };
    const auto includes = [&](const Instance& instance) {
      const Batch& batch = scene.batchOf(instance);
      // When the scene has become the sky, only the reflector that captured it is left.
      if (settings.skyCaptured && !scene.reflectors.empty() && instance.probe != 0) return false;
      return batch.reflectsScene == reflectors && !(plan.deferred && fitsGBuffer(batch));
    };
    target.label = reflectors ? "reflectors" : "forward shading";
    drawScene(device, scene, view, target, {shader, includes});
  };

  // Reflectors are usually in front, so drawing them first saves shading what they hide.
  if (settings.compareView == CompareView::Split) {
    const auto split =
        static_cast<int>(std::lround(settings.compareSplit * static_cast<float>(view.size.x)));
    target.scissor = ivec4(split, 0, view.size.x - split, view.size.y);
    draw(true, rightHandMode(settings));
    target.scissor = ivec4(0, 0, split, view.size.y);
  }
  draw(true, settings.reflectionMode);
  target.scissor.reset();
  draw(false, settings.reflectionMode);
}

void Frame::finishPicture() {
  wrongShare.reset();
  if (!plan.bloom) bloom = {};
  if (plan.drawsToDisplay()) return;

  display.ensure(view.size, plan.displayFormat);
  if (plan.errorMap) {
    reflections.rayTracer.drawErrorMap(device, radiance.color, plan.display, display);
    if (isSettled()) wrongShare = reflections.rayTracer.countWrongPixels(device, display.color);
    return;
  }
  const RadiancePicture picture{radiance.color, plan.isPacked()};
  const gl::Texture* spread =
      plan.bloom ? &bloom.draw(device, picture, settings.bloomLevels, settings.bloomThreshold)
                 : nullptr;
  drawToneMapped(
      device, picture,
      {spread, settings.bloomStrength, settings.bloomThreshold, settings.view, plan.display},
      display);
}

// Multisampling cannot see the edges within a reflection, and a G-buffer has none of it.
void Frame::findEdgesToSmooth() {
  smoothed_.clear();
  if (!plan.smoothEdges) return;
  if (plan.deferred) return smoothed_.push_back(ViewRect::whole());
  // The sky alone is smooth already.
  if (settings.reflectionMode == ReflectionMode::Static &&
      rightHandMode(settings) == ReflectionMode::Static)
    return;

  ViewRect all;
  float area = 0;
  for (const Reflector& reflector : scene.reflectors) {
    const ViewRect rect = project(reflector, view);
    if (rect.empty() || !reflector.hasSharpPart) continue;
    smoothed_.push_back(rect);
    all.add(rect);
    area += rect.area();
  }
  if (smoothed_.size() > kMaxProbes || area > all.area()) smoothed_.assign(1, all);
}

void Frame::present(const Destination& destination) {
  mirrorball::present(device, display.color, destination.framebuffer, destination.viewport,
                      smoothed_);
}

bool Frame::isSettled() const {
  const bool isCurrent =
      shown_ && shown_->shaders == device.programs.version() && !device.programs.isWaiting();
  return isCurrent && sky.isSharp() && reflections.isSettled();
}

}  // namespace mirrorball
