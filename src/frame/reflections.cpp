#include "frame/reflections.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <iterator>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <utility>

#include "techniques/cube_map/room.hpp"

namespace mirrorball {
namespace {

bool uses(const RenderSettings& settings, ReflectionMode mode) {
  return settings.reflectionMode == mode || rightHandMode(settings) == mode;
}

bool usesCubeMaps(const RenderSettings& settings) {
  return uses(settings, ReflectionMode::Dynamic) || uses(settings, ReflectionMode::Box) ||
         uses(settings, ReflectionMode::Spheremap) || settings.skyCaptured;
}

/// A rough reflector blurs a cube map with every method but the static one.
bool blurs(const RenderSettings& settings, const Reflector& reflector) {
  const bool isStatic = settings.reflectionMode == ReflectionMode::Static &&
                        rightHandMode(settings) == ReflectionMode::Static;
  return !isStatic && !reflector.blurredParts.empty();
}

}  // namespace

ReflectionMode rightHandMode(const RenderSettings& settings) {
  using enum ReflectionMode;
  constexpr std::array kModes{Raytraced, Parallax, Dynamic, Box, Static, Spheremap};
  return settings.compareView == CompareView::Split && !tracesPaths(settings)
             ? kModes[std::to_underlying(settings.compareMode)]
             : settings.reflectionMode;
}

bool tracesReflectors(const GpuScene& scene, const RenderSettings& settings) {
  const bool isJudged = settings.compareView == CompareView::Error && !tracesPaths(settings);
  return scene.has(&Batch::isSharp) && (uses(settings, ReflectionMode::Raytraced) || isJudged);
}

ViewRect project(const Reflector& reflector, const View& view) {
  return reflector.sphere.w > 0 ? view.projectSphere(reflector.sphere)
                                : view.project(reflector.bounds);
}

Result<> Reflections::update(gl::Device& device, GpuScene& scene, const Inputs& inputs) {
  placeProbes(scene, inputs);
  capture(device, scene, inputs);
  filterCubes(device, scene, inputs);
  makeSphereMaps(device, scene, inputs);

  const RenderSettings& settings = inputs.settings;
  if (!tracesReflectors(scene, settings)) {
    if (rayTracer.picture()) rayTracer = {};
    return {};
  }
  ViewRect region;
  for (const Reflector& reflector : scene.reflectors) region.add(project(reflector, inputs.view));
  const bool isReference = settings.reflectionMode != ReflectionMode::Raytraced;
  // Standing in for the probes, it has to keep up with every frame.
  const bool standsIn = settings.reflectionMode != inputs.request.settings.reflectionMode;
  return device.programs.withoutEdits(isReference, [&] {
    return inputs.tables.update(scene, TraceTables::Detail::Exact).transform([&] {
      rayTracer.update(device, scene, inputs.tables,
                       {inputs.view, region, isReference ? inputs.shippedLighting : inputs.lighting,
                        settings.reflectionBounces},
                       standsIn ? std::numeric_limits<float>::infinity() : inputs.request.effort());
    });
  });
}

MirroredViews Reflections::drawFlatMirrors(gl::Device& device, GpuScene& scene,
                                           const Inputs& inputs) {
  const RenderSettings& settings = inputs.settings;
  if (!uses(settings, ReflectionMode::Parallax) || settings.skyCaptured) {
    if (planar.pictures()) planar = {};
    return {};
  }
  const auto drawMirrored = [&](const View& view, const gl::Pass& target,
                                const MirroredViews& within) {
    const auto shader = [&](const Batch& batch, int probe) -> gl::Program& {
      return use(device, batch, probe, ReflectionMode::Parallax,
                 {.lighting = inputs.lighting, .mirrors = within});
    };
    // A pixel at the foot of a box may look up from within it, and must not see the sky there.
    const auto cull = [&](const Batch& batch) {
      const bool showsInside =
          batch.doubleSided || (batch.is(Shape::Box) && !batch.reflectsScene && !batch.cutsOut);
      return showsInside && target.state.cull == gl::Cull::Back ? gl::Cull::None
                                                                : target.state.cull;
    };
    drawScene(device, scene, view, target,
              {.shader = shader, .cull = cull, .background = inputs.drawSky, .blends = true});
  };
  const ivec2 room = inputs.request.limits.probeAtlas;
  return planar.draw(device, scene, inputs.view,
                     {drawMirrored, settings.reflectionBounces, 4 * room.x * room.y});
}

void Reflections::placeProbes(GpuScene& scene, const Inputs& inputs) {
  const RenderSettings& settings = inputs.settings;
  const bool searches = uses(settings, ReflectionMode::Parallax);
  const bool isAnyBlurred = std::ranges::any_of(
      scene.reflectors, [&](const Reflector& it) { return blurs(settings, it); });
  const ivec2 room = inputs.request.limits.probeAtlas;
  probes.place(scene, inputs.view,
               {.count = searches || usesCubeMaps(settings) || isAnyBlurred ? kMaxProbes : 0,
                .size = settings.probeSize,
                .firstSize = settings.skyCaptured ? 768 : 0,  // It has to fill the screen.
                .texels = room.x * room.y,
                .flatMirrorsHavePictures = searches && !usesCubeMaps(settings)});

  std::bitset<kMaxProbes> wantsCube;
  for (int i = 0; i < std::ssize(probes.list); ++i) {
    const Reflector& reflector = scene.reflectors[probes.list[i].reflector];
    wantsCube[i] = usesCubeMaps(settings) || blurs(settings, reflector);
    if (!uses(settings, ReflectionMode::Box)) continue;
    const std::optional<Bounds>& given = inputs.request.scene.room;
    const vec3 origin = scene.options().origin;
    rooms_[i] =
        given ? Bounds{given->min - origin, given->max - origin} : roomAround(scene, reflector);
  }
  cubes.place(probes.list, wantsCube);
  atlas.place(scene, searches ? std::span<const Probe>(probes.list) : std::span<const Probe>(),
              {settings.reflectionSteps, settings.reflectionBounces,
               settings.reflectionRejectHidden, room});
}

void Reflections::capture(gl::Device& device, GpuScene& scene, const Inputs& inputs) {
  const RenderSettings& settings = inputs.settings;
  // Otherwise all of every probe would have to be drawn again whenever anything moved.
  Lighting lighting = inputs.lighting;
  if (lighting.indirect) lighting.indirect->lightSlot = kStillLightSlot;
  const Appearance appearance{lighting,
                              scene.buildVersion,
                              probes.version,
                              device.programs.version(),
                              settings.reflectionBounces,
                              settings.probeSky || settings.skyCaptured};
  const bool startsOver = std::exchange(appearance_, appearance) != appearance;
  const bool everything =
      startsOver || inputs.redrawsAll || (!settings.probeReuse && !scene.moved.empty());
  // So blurred a reflection as a rough one needs no more of another mirror than the sky in it.
  const bool mirrorsShowCubes = usesCubeMaps(settings);
  cubes.findChanges(scene, inputs.lighting.shadows, everything,
                    mirrorsShowCubes ? settings.reflectionBounces : 0);
  atlas.findChanges(scene, inputs.lighting.shadows, everything);

  // Where the bounces end, a mirror is black.
  bool mirrorsAreBlack = startsOver || settings.reflectionBounces == 0;
  const auto shader = [&](const Batch& batch, int probe) -> gl::Program& {
    const bool showsCube = batch.isSharp && mirrorsShowCubes && probe >= 0;
    const ReflectionMode mode =
        showsCube && !mirrorsAreBlack ? ReflectionMode::Dynamic : ReflectionMode::Static;
    gl::Program& program = use(device, batch, probe, mode, {lighting});
    return showsCube && mirrorsAreBlack ? program.set("uSkyScale", 0.F) : program;
  };
  ScenePass pass{.shader = shader, .frustumCulling = settings.probeCull, .blends = true};
  if (appearance.showsSky) pass.background = inputs.drawSky;

  const bool finishes = inputs.request.settle || startsOver;
  const int budget = finishes ? FaceQueue::kAllFaces : settings.probeBudget;
  atlas.offerFaces(queue_);
  cubes.offerFaces(queue_);
  device.log.probeFaces = queue_.choose(budget, finishes ? 0 : settings.probeInterval);
  atlas.capture(device, scene, queue_, pass);
  cubes.capture(device, scene, queue_, pass);

  mirrorsAreBlack = false;
  while (finishes && cubes.hasRoundsLeft()) {
    cubes.startNextRound(scene);
    cubes.offerFaces(queue_);
    device.log.probeFaces += queue_.choose(budget, 0);
    cubes.capture(device, scene, queue_, pass);
  }
}

void Reflections::filterCubes(gl::Device& device, const GpuScene& scene, const Inputs& inputs) {
  for (int i = 0; i < kMaxProbes; ++i) {
    const Reflector* reflector =
        cubes[i] != nullptr ? &scene.reflectors[probes.list[i].reflector] : nullptr;
    if (reflector == nullptr || !blurs(inputs.settings, *reflector)) {
      if (filtered[i].prefiltered) filtered[i] = {};
    } else if (std::exchange(filteredVersions_[i], cubes[i]->version) != cubes[i]->version ||
               !filtered[i].prefiltered) {
      filtered[i].filter(device, cubes[i]->color, inputs.lighting.sky, *inputs.splitSky,
                         levelsFor(reflector->blurredParts));
    }
  }
}

void Reflections::makeSphereMaps(gl::Device& device, GpuScene& scene, const Inputs& inputs) {
  const RenderSettings& settings = inputs.settings;
  const bool isWanted = uses(settings, ReflectionMode::Spheremap);
  if (std::exchange(sphereMapScene_, scene.buildVersion) != scene.buildVersion || !isWanted)
    sphereMapFromWorld_.reset();
  if (settings.sphereMapLive) sphereMapFromWorld_ = inputs.view.viewFromWorld;
  // A map that has never followed the camera is made for the scene's own view.
  if (!sphereMapFromWorld_) sphereMapFromWorld_ = mat3(inputs.request.scene.camera.viewFromWorld());

  const std::shared_ptr<const Image>& picture = inputs.request.scene.sphereMap.image;
  for (int i = 0; i < kMaxProbes; ++i) {
    if (!isWanted || cubes[i] == nullptr) {
      sphereMaps[i] = {};
    } else if (picture) {
      sphereMaps[i].show(scene.image(picture).texture, picture->scale, *sphereMapFromWorld_);
    } else {
      // From the view that it is made for, a map can show no more than this. From another it may.
      const int size = settings.sphereMapLive
                           ? std::min(settings.sphereMapSize, 2 * probes.list[i].idealSize)
                           : settings.sphereMapSize;
      sphereMaps[i].generate(device, cubes[i]->color, inputs.lighting.sky, *sphereMapFromWorld_,
                             size);
    }
  }
}

gl::Program& Reflections::useEnvironment(gl::Device& device, const gl::Variant& shader, int probe,
                                         ReflectionMode mode) const {
  switch (probe >= 0 ? mode : ReflectionMode::Static) {
    case ReflectionMode::Dynamic: return cubes[probe]->use(device, shader);
    case ReflectionMode::Box: return cubes[probe]->useInRoom(device, shader, rooms_[probe]);
    case ReflectionMode::Parallax: return atlas.use(device, shader, probe);
    case ReflectionMode::Spheremap: return sphereMaps[probe].use(device, shader);
    default: return useStaticCubeMap(device, shader);
  }
}

gl::Program& Reflections::use(gl::Device& device, const Batch& batch, int probe,
                              ReflectionMode mode, const Shading& shading) const {
  if (batch.isSharp && mode == ReflectionMode::Raytraced)
    return rayTracer.use(device, batch, shading.output);
  const bool hasGlossyLight = shading.glossy.texture != nullptr;
  if (batch.isFrosted && hasGlossyLight) {
    gl::Variant shader = batch.shapeVariant("glossy/frosted_glass.glsl");
    return shading.bind(device.use(shading.output.specialize(shader)));
  }
  gl::Variant shader = shading.specialize(batch.surfaceVariant("render/forward.glsl"));
  // The first frames have no light probes yet, and their shaders link much sooner without them.
  if (shading.lighting.indirect && shading.lighting.indirect->texture == nullptr)
    shader.set(gl::Switch::Indirect, false);
  shader.set(gl::Switch::Glossy, batch.isGlossy && hasGlossyLight);
  shader.set(gl::Switch::Planar, shading.mirrors.pictures != nullptr &&
                                     mode == ReflectionMode::Parallax && batch.mayBeFlatMirror());
  if (batch.isSharp)
    return shading.mirrors.bind(shading.bind(useEnvironment(device, shader, probe, mode)));

  gl::Program& program = shading.bind(device.use(shader));
  const SkyLight& sky = shading.lighting.skyLight;
  if (probe >= 0 && mode != ReflectionMode::Static)
    return bindPrefiltered(program, {&filtered[probe].prefiltered});
  return bindPrefiltered(program,
                         batch.hasCommonRoughness ? sky.forCommonRoughness : sky.prefiltered);
}

}  // namespace mirrorball
