#include "frame/frame.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "core/assets.hpp"
#include "frame/probe_limits.hpp"
#include "techniques/post/present.hpp"
#include "techniques/post/tone_mapping.hpp"

namespace mirrorball {
namespace {

constexpr int kFramesBeforeRays = 3;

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
  const GpuScene::Options options = GpuScene::Options::of(settings, request.camera, request.limits);
  if (Result<> built = scene.update(request.scene, options, request.time); !built) return built;
  chooseMethod();
  hasRays_ = hasRays_ || findAsset("shaders/trace/bvh.glsl");  // A page fetches them late.
  awaitsRays_ = !hasRays_ && needsRaysAtOnce(request);
  if (awaitsRays_) {
    shown_.reset();
    return {};
  }
  lights_.update(request.scene, scene);
  view = viewOf(scene, request.camera, request.size);
  sky.update(device, request.scene.sky,
             {{settings.skySunHeight, settings.skyClouds},
              settings.skySize,
              view.pixelsPerRadian(),
              request.limits,
              request.effort()});
  lighting.sky = sky.radiance(settings.skyRotation, settings.skyIntensity);

  const Subject subject{
      scene.poseVersion, lights_.version, lighting.sky.version, device.programs.version(), view,
      settings,          linear};
  const bool isNew = std::exchange(shown_, subject) != subject;
  if (isNew || request.inspect) {
    plan = FramePlan::of(scene, lights_.count(), request, linear);
    // A still frame that is inspected draws its captures again, so that there is something to show
    // of them.
    light(request.camera, !isNew && isSettled());
  }
  const Lighting before = lighting;
  bounceLight(request);
  const bool isShown = !isNew && lighting == before && reflections.isSettled() &&
                       (!plan.glossy || glossy.isSettled());
  const bool rasterizes = !isShown || request.inspect;
  const std::uint64_t tracedBefore = pathTracer ? pathTracer->pictureVersion() : 0;

  Result<> drawn = rasterizes ? rasterize(request, isShown) : Result<>();
  if (!isWaiting())
    framesOfScene_ =
        request.settle ? kFramesBeforeRays : std::min(framesOfScene_ + 1, kFramesBeforeRays);
  if (drawn) drawn = tracePaths(request);
  if (!drawn) {
    shown_.reset();
    return drawn;
  }
  if (!rasterizes && (!pathTracer || pathTracer->pictureVersion() == tracedBefore)) return {};
  ++drawings;
  finishPicture();
  findEdgesToSmooth();
  return {};
}

void Frame::chooseMethod() {
  if (std::exchange(judgedVersion_, scene.buildVersion) != scene.buildVersion)
    probesSuffice_ = !scene.suitsRays || probesSuffice(scene);
  const bool mayFallBack = settings.reflectionMode == ReflectionMode::Parallax &&
                           settings.reflectionFallback && !settings.skyCaptured;
  if (mayFallBack && !probesSuffice_) settings.reflectionMode = ReflectionMode::Raytraced;
}

bool Frame::needsRaysAtOnce(const FrameRequest& request) const {
  return tracesReflectors(scene, settings) ||
         (request.settle && settings.indirect == Indirect::Scene && scene.has(&Batch::scatters));
}

// Indexing a scene and linking the programs for rays takes time, which its first picture should not
// wait for.
bool Frame::mayCastRays(const FrameRequest& request) const {
  return hasRays_ && (request.settle || framesOfScene_ == kFramesBeforeRays);
}

TraceTables* Frame::indexScene() {
  const bool isShared = plan.tracesPaths || tracesReflectors(scene, settings);
  using enum TraceTables::Detail;
  return traceTables.update(scene, isShared ? Exact : Coarse) ? &traceTables : nullptr;
}

void Frame::bounceLight(const FrameRequest& request) {
  const Identity identity{request.scene.camera, scene.options().origin, scene.modelTriangles};
  if (std::exchange(identity_, identity) != identity) {
    framesOfScene_ = 0;
    lightProbes = {};
    glossy = {};
    traceTables = {};
  }
  if (!plan.indirect && lighting.indirect) lightProbes = {};
  if (plan.indirect && mayCastRays(request)) {
    // The ray tracer reads them too, and as a reference it must not inherit a student's mistakes.
    device.programs.withoutEdits(settings.compareView != CompareView::Off, [&] {
      const auto tables = [&] { return indexScene(); };
      lightProbes.update(device,
                         {scene, request.scene.camera, shippedLighting_, tables, request.effort()});
      return true;
    });
  }
  lighting.indirect = shippedLighting_.indirect =
      plan.indirect ? std::optional(lightProbes.grid()) : std::nullopt;
}

Result<> Frame::rasterize(const FrameRequest& request, bool redrawsAll) {
  const auto drawSky = [&](const View& face, const gl::Pass& target) {
    skybox_.draw(device, lighting.sky, face, target, {},
                 {.cull = face.isMirrored() ? SkyboxCull::Back : SkyboxCull::Front});
  };
  const SplitSky* split = scene.has(&Batch::scatters) ? &sky.split(device) : nullptr;
  const Reflections::Inputs inputs{request, settings, view,       lighting,   shippedLighting_,
                                   split,   drawSky,  redrawsAll, traceTables};
  if (Result<> reflected = reflections.update(device, scene, inputs); !reflected) return reflected;

  const Camera& authored = request.scene.camera;
  Shading shading{.lighting = lighting,
                  .output = plan.scene,
                  .mirrors = reflections.drawFlatMirrors(device, scene, inputs),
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

  if (!plan.glossy) {
    if (glossy.light.layers) glossy = {};
  } else if (mayCastRays(request)) {
    if (const TraceTables* tables = indexScene()) {
      shading.glossy =
          glossy.draw(device, scene, view, {scene, *tables, lighting, settings.reflectionBounces},
                      {request.limits.tracedPixels / 8, request.settle});
    } else {
      plan.glossy = false;
    }
  }

  drawSurfaces(shading);
  return {};
}

Result<> Frame::tracePaths(const FrameRequest& request) {
  device.log.pathSamples = -1;
  if (!plan.tracesPaths) {
    pathTracer.reset();
    return {};
  }
  if (!pathTracer) pathTracer.emplace(traceTables);
  const bool isReference = settings.compareView != CompareView::Off;
  const Lighting& lit = isReference ? shippedLighting_ : lighting;
  PathTracer::Inputs inputs{.view = view,
                            .lighting = {.sky = lit.sky,
                                         .skyLight = {.irradiance = lit.skyLight.irradiance,
                                                      .brdfTable = lit.skyLight.brdfTable},
                                         .sun = lit.sun,
                                         .ground = lit.ground,
                                         .lightCount = lit.lightCount,
                                         .hasShapedLights = lit.hasShapedLights,
                                         .lightsVersion = lit.lightsVersion,
                                         .multipleScattering = lit.multipleScattering,
                                         .glassFresnel = lit.glassFresnel},
                            .samples = settings.pathSamples,
                            .bounces = settings.pathBounces,
                            .sampling = settings.pathSampling,
                            .regularizes = settings.pathRegularize};
  const float fitting = std::sqrt(static_cast<float>(request.limits.tracedPixels) /
                                  static_cast<float>(view.size.x * view.size.y));
  if (fitting < 1 && !plan.errorMap && !request.settle)
    inputs.view.size = glm::max(ivec2(fitting * vec2(view.size)), 1);

  Result<> traced = device.programs.withoutEdits(isReference, [&] {
    return pathTracer->update(device, scene, inputs,
                              {request.effort(), settings.pathDenoise, request.progress});
  });
  device.log.pathSamples = pathTracer->samples();
  return traced;
}

void Frame::light(const Camera& camera, bool redrawsAll) {
  const bool isLit = scene.has(&Batch::scatters);
  sky.separatesSun = isLit && settings.shadowsEnabled;
  lighting.sun = isLit ? sky.split(device).sun : std::nullopt;
  if (lighting.sun) {
    lighting.sun->direction = lighting.sun->direction * lighting.sky.cubeFromWorld;
    lighting.sun->irradiance *= lighting.sky.scale;
  }
  lighting.ground = scene.ground;
  lighting.skyLight = {};
  if (isLit || plan.tracesPaths) bakeSkyLight(skyLevels());

  lighting.lightCount = lights_.count();
  lighting.hasShapedLights = lights_.hasShapedLights();
  lighting.lightsVersion = lights_.version;
  const auto shadowing = [&](std::span<const vec3> lights) {
    return lights.first(isLit && settings.shadowsEnabled ? lights.size() : 0);
  };
  const ShadowOptions options{settings.shadowsSize, settings.shadowsBias, settings.shadowsSoftness,
                              redrawsAll};
  const vec4 subject(camera.target - scene.options().origin,
                     0.6F * glm::distance(camera.position, camera.target));
  lighting.shadows =
      shadowMaps_.update(device, scene, shadowing(lights_.shadowingPositions), options);
  lighting.shadows.directional = cascades_.update(
      device, scene, shadowing(lights_.shadowingDirections), lighting.sun, subject, options);
  lighting.mayHaveOcclusion = plan.ssao;
  lighting.multipleScattering = settings.multipleScattering;
  lighting.glassFresnel = settings.glassFresnel;
  lighting.glassBackSurface = settings.glassBackSurface;
  lightWithoutEdits();
}

// The tracers read maps that shaders have baked. As a reference they must not inherit a student's
// mistakes.
void Frame::lightWithoutEdits() {
  shippedLighting_ = lighting;
  if (settings.compareView == CompareView::Off || !device.programs.hasEdits() ||
      lighting.skyLight.brdfTable == nullptr)
    return;
  shippedLighting_.skyLight = device.programs.withoutEdits(true, [&] {
    return shippedSkyLight_.update(device, lighting.sky, sky.split(device), skyLevels());
  });
}

Levels Frame::skyLevels() const {
  return levelsFor(scene.roughness) | Levels().set(LightProbes::kSkyLevel, plan.indirect);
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
  const gl::Pass target{
      "", framebuffer, gl::wholeOf(view.size), {gl::DepthTest::Less, true, scene.options().cull}};
  drawForward(shading, target);
  if (settings.skyboxOrder != SkyboxOrder::First) drawSky();
  drawTranslucent(shading, target);

  if (plan.multisampled) {
    device.begin("resolve samples", picture);
    multisampled_.resolveTo(picture);
  }
}

void Frame::drawForward(const Shading& shading, gl::Pass target) {
  // The ray tracer knows no SSAO, so what is judged against it must go without.
  Shading judged = shading;
  judged.occlusion = nullptr;
  judged.output.alpha = kJudgedAlpha;

  const auto draw = [&](bool reflectors, ReflectionMode mode) {
    const auto shader = [&](const Batch& batch, int probe) -> gl::Program& {
      return reflections.use(
          device, batch, probe, mode,
          plan.errorMap && !plan.tracesPaths && batch.isSharp ? judged : shading);
    };
    const auto includes = [&](const Instance& instance) {
      const Batch& batch = scene.batchOf(instance);
      // When the scene has become the sky, only the reflector that captured it is left.
      if (settings.skyCaptured && !scene.reflectors.empty() && instance.probe != 0) return false;
      return batch.reflectsScene == reflectors && !batch.isTranslucent() &&
             !(plan.deferred && fitsGBuffer(batch));
    };
    target.label = reflectors ? "reflectors" : "forward shading";
    drawScene(device, scene, view, target, {shader, includes});
  };

  // Reflectors are usually in front, so drawing them first saves shading what they hide.
  if (rightHandMode(settings) != settings.reflectionMode) {
    const int split = splitColumn();
    target.scissor = ivec4(split, 0, view.size.x - split, view.size.y);
    draw(true, rightHandMode(settings));
    target.scissor = ivec4(0, 0, split, view.size.y);
  }
  draw(true, settings.reflectionMode);
  target.scissor.reset();
  draw(false, settings.reflectionMode);
}

void Frame::drawTranslucent(Shading shading, gl::Pass target) {
  if (!scene.has(&Batch::showsBackdrop)) backdrop = {};
  if (!plan.blends) return;
  shading.occlusion = nullptr;
  const auto draw = [&](const char* label, bool glass) {
    const auto shader = [&](const Batch& batch, int probe) -> gl::Program& {
      return reflections.use(device, batch, probe, settings.reflectionMode, shading);
    };
    const auto includes = [&](const Instance& instance) {
      const Batch& batch = scene.batchOf(instance);
      return batch.isTranslucent() && batch.showsBackdrop == glass;
    };
    target.label = label;
    target.state.depthWrite = glass;
    drawScene(device, scene, view, target,
              {.shader = shader, .includes = includes, .blends = true});
  };
  draw("blending", false);
  if (!scene.has(&Batch::showsBackdrop)) return;
  if (plan.multisampled) multisampled_.resolveTo(radiance, true);
  shading.backdrop = &backdrop.copy(device, radiance);
  draw("glass", true);
}

int Frame::splitColumn() const {
  const float share = settings.compareView == CompareView::Split ? settings.compareSplit : 0;
  return static_cast<int>(std::lround(share * static_cast<float>(view.size.x)));
}

void Frame::finishPicture() {
  wrongShare.reset();
  if (!plan.bloom) bloom = {};
  if (plan.drawsToDisplay()) return;

  display.ensure(view.size, plan.displayFormat);
  const gl::Texture* paths = pathTracer ? pathTracer->picture() : nullptr;
  if (plan.errorMap && (paths != nullptr || !pathTracer)) {
    const TracedPicture truth =
        pathTracer
            ? TracedPicture{.fine = paths, .pixels = gl::wholeOf(view.size), .isPathTraced = true}
            : reflections.rayTracer.result();
    drawErrorMap(device, radiance.color, truth, plan.display, display);
    if (isSettled()) wrongShare = countWrongPixels(device, display.color, truth.pixels);
    return;
  }
  if (paths != nullptr) pathTracer->show(device, radiance, splitColumn());
  const RadiancePicture picture{radiance.color, plan.isPacked()};
  const gl::Texture* spread =
      plan.bloom ? &bloom.draw(device, picture, settings.bloomLevels, settings.bloomThreshold)
                 : nullptr;
  drawToneMapped(
      device, picture,
      {spread, settings.bloomStrength, settings.bloomThreshold, settings.view, plan.display},
      display);
}

// Multisampling cannot see the edges within a reflection, and some pictures go without it.
void Frame::findEdgesToSmooth() {
  smoothed_.clear();
  if (!plan.smoothEdges) return;
  if (pathTracer && pathTracer->picture() != nullptr) return;
  if (!plan.multisampled) return smoothed_.push_back(ViewRect::whole());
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
  return isCurrent && sky.isSharp() && reflections.isSettled() &&
         (!plan.indirect || lightProbes.isSettled()) && (!plan.glossy || glossy.isSettled()) &&
         (!pathTracer || pathTracer->isDone());
}

}  // namespace mirrorball
