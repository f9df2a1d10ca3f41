#include "passes/forward.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "passes/deferred.hpp"

namespace mirrorball {

ReflectionMode comparedMode(const RenderSettings& settings) {
  constexpr std::array kModes{ReflectionMode::Raytraced, ReflectionMode::Parallax,
                              ReflectionMode::Dynamic,   ReflectionMode::Box,
                              ReflectionMode::Static,    ReflectionMode::Spheremap};
  return kModes[std::to_underlying(settings.compareMode)];
}

void ForwardPass::draw(const Stage& stage, const ScreenInputs& screen, GLuint framebuffer,
                       bool afterDeferred) {
  const RenderSettings& settings = stage.settings;
  const ivec2 size = screen.view.size;
  const bool onlyFirstReflector = settings.skyCaptured && !stage.probes.slots.empty();
  draws_.clear();
  const DrawRange all = draws_.add(
      stage.scene, screen.view, {.instanced = settings.instancing}, [&](const Item& item) {
        if (onlyFirstReflector) return item.probe == 0;
        return !afterDeferred || !fitsGBuffer(stage.scene.batchOf(item));
      });
  draws_.upload();

  for (const Draw& draw : draws_[all]) {
    const Batch& batch = stage.scene.batches[draw.batch];
    // Reflectors sort first, so this is two passes in the log.
    if (&draw == draws_[all].data() ||
        batch.reflects != stage.scene.batches[(&draw - 1)->batch].reflects) {
      stage.device.begin(
          {.label = batch.reflects ? "reflectors" : "forward shading",
           .framebuffer = framebuffer,
           .viewport = gl::wholeOf(size),
           .state = {.depthTest = gl::DepthTest::Less, .depthWrite = true, .cull = stage.cull()}});
    }
    if (!batch.reflects || settings.compareView != CompareView::Split) {
      submit(stage, screen, draw, settings.reflectionMode);
      continue;
    }
    const auto split =
        static_cast<int>(std::lround(settings.compareSplit * static_cast<float>(size.x)));
    gl::Device::setScissor(ivec4(0, 0, split, size.y));
    submit(stage, screen, draw, settings.reflectionMode);
    gl::Device::setScissor(ivec4(split, 0, size.x - split, size.y));
    submit(stage, screen, draw, comparedMode(settings));
    gl::Device::setScissor({});
  }
}

void ForwardPass::submit(const Stage& stage, const ScreenInputs& screen, const Draw& draw,
                         ReflectionMode mode) const {
  const RenderSettings& settings = stage.settings;
  const Batch& batch = stage.scene.batches[draw.batch];
  const bool isPbr = batch.type == MaterialType::Pbr;
  const bool isFiltered = isPbr && draw.probe >= 0 && mode != ReflectionMode::Static;
  const bool followsRay = batch.reflects && !isPbr;

  gl::Variant variant = stage.forwardVariant(batch, mode, draw.probe);
  const bool showsError = followsRay && settings.compareView == CompareView::Error;
  // The truth has no screen-space occlusion, and a phong surface has no sampler to spare for it.
  if ((isPbr || batch.type == MaterialType::Phong) && !showsError)
    screen.defineLit(variant, settings);
  screen.output.define(variant)
      .define("FILTERED_PROBE", isFiltered)
      .define("SHOW_TRACED", followsRay && mode == ReflectionMode::Raytraced)
      .define("ERROR_MAP", showsError);

  gl::Program& program = stage.use(variant, draw.probe, &batch);
  screen.bindLit(program, settings);
  if (isFiltered) program.set("uFilteredProbe", screen.filteredProbes.cube(draw.probe));
  if (followsRay) {
    screen.sphereMaps.bind(program, draw.probe);
    screen.rayTracer.bind(program);
  }
  draws_.submit(stage.device, stage.scene, screen.view, draw, program, stage.cull());
}

}  // namespace mirrorball
