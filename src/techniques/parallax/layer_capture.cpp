// Draws the scene into the atlas's layers, only where something has changed.
#include "techniques/parallax/probe_atlas.hpp"

namespace mirrorball {

void ProbeAtlas::findChanges(const GpuScene& scene, const Shadows& shadows, bool everything) {
  for (AtlasTile& tile : tiles_) {
    if (everything) tile.measureLayers(scene);
    for (const int index : {kForegroundLayer, kBackgroundLayer}) {
      AtlasLayer& layer = tile.layers[index];
      if (everything) layer.stale.addAll();
      layer.stale.addMovement(scene,
                              [&](const Instance& it) { return tile.layerOf(scene, it) == index; });
      layer.stale.addMovingShadows(scene, shadows, layer.bounds);
    }
  }
  if (!tiles_.empty()) uploadBlock(scene);
}

void ProbeAtlas::offerFaces(FaceQueue& queue) const {
  for (const AtlasTile& tile : tiles_) {
    for (int face = 0; face < kCubeFaces; ++face) {
      if (tile.isStale(face)) queue.offer(tile.probe, face, tile.camera.size, tile.isBlank);
    }
  }
}

void ProbeAtlas::capture(gl::Device& device, GpuScene& scene, const FaceQueue& queue,
                         const ScenePass& pass) {
  // The atlas cannot be read while it is drawn to. So a mirror leaves its normal there instead of a
  // colour, for the search to follow later.
  const auto shader = [&](const Batch& batch, int probe) -> gl::Program& {
    if (probe < 0 || !batch.isMirrorOrGlass() || batch.transmits) return pass.shader(batch, -1);
    return device.use(batch.surfaceVariant("parallax/mirror_normals.glsl")).set("uProbe", probe);
  };
  foregrounds_.clear();
  for (const int layer : {kBackgroundLayer, kForegroundLayer}) {
    ScenePass shaded = pass;
    shaded.shader = shader;
    if (layer == kForegroundLayer) shaded.background = {};
    for (AtlasTile& tile : tiles_) {
      for (int face = 0; face < kCubeFaces; ++face) {
        if (!queue.isChosen(tile.probe, face) || !tile.layers[layer].stale.isStale(face)) continue;
        const Region region{&tile, face, tile.layers[layer].stale.take(face)};
        draw(device, scene, region, layer, shaded);
        if (layer == kForegroundLayer) foregrounds_.push_back(region);
      }
    }
  }

  // With its back faces known, an object has a thickness: a ray can hit a side of it that the probe
  // does not see, or slip by behind it.
  const auto depthAlone = [&](const Batch& batch, int /*probe*/) -> gl::Program& {
    return device.use(batch.shapeVariant("render/depth.glsl")).set("uDepthOffset", 0.F);
  };
  const auto frontFaces = [](const Batch& batch) {
    return batch.is(Shape::Plane) ? gl::Cull::None : gl::Cull::Front;  // A sheet is its own back.
  };
  for (const Region& region : foregrounds_) {
    draw(device, scene, region, kBackFaceLayer,
         {.shader = depthAlone, .cull = frontFaces, .frustumCulling = pass.frustumCulling});
  }
}

void ProbeAtlas::draw(gl::Device& device, GpuScene& scene, const Region& region, int layer,
                      ScenePass pass) const {
  const bool isBack = layer == kBackFaceLayer;
  const auto isInLayer = [&](const Instance& instance) {
    return region.tile->layerOf(scene, instance) == (isBack ? kForegroundLayer : layer);
  };
  pass.includes = isInLayer;
  const ivec4 viewport = region.tile->viewport(region.face);
  const gl::Pass target{
      .label = isBack ? "probe back faces" : "probe capture",
      .framebuffer = framebuffers_[layer].name(),
      .viewport = viewport,
      .state = {gl::DepthTest::Less, true, isBack ? gl::Cull::Front : gl::Cull::Back},
      .scissor = region.texels + ivec4(viewport.x, viewport.y, 0, 0),
      .clear = isBack ? GL_DEPTH_BUFFER_BIT : gl::kColorAndDepth};
  drawScene(device, scene, region.tile->camera.view(region.face), target, pass);
}

}  // namespace mirrorball
