#include "techniques/shadows/shadow_maps.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "render/draw_scene.hpp"

namespace mirrorball {
namespace {

/// Ten centimetres, unless the whole scene is tiny or vast.
float nearPlaneFor(const GpuScene& scene) {
  const float radius = scene.boundsAtRest.empty() ? 1 : scene.boundsAtRest.radius();
  return std::clamp(0.1F, 1e-4F * radius, 0.02F * radius);
}

}  // namespace

Shadows ShadowMaps::update(gl::Device& device, GpuScene& scene, std::span<const vec3> lights,
                           const Options& options) {
  const float texel = 2 / static_cast<float>(options.size);
  Shadows shadows{.count = std::min(static_cast<int>(lights.size()), kMaxShadows),
                  .nearPlane = nearPlaneFor(scene),
                  .texel = texel,
                  // This is enough to clear the farthest texel that the filter reads.
                  .lift = options.bias * (1.3F + 1.3F * options.softness) * texel,
                  .spread = 0.75F * options.softness * texel};
  const bool isNewScene = std::exchange(buildVersion_, scene.buildVersion) != scene.buildVersion;
  const bool hasNewShaders =
      std::exchange(shaders_, device.programs.version()) != device.programs.version();

  for (int i = 0; i < kMaxShadows; ++i) {
    ShadowMap& map = maps_[i];
    if (i >= shadows.count) {
      map = {};
      continue;
    }
    if (map.depth.ensure({.target = GL_TEXTURE_CUBE_MAP,
                          .format = gl::kDepth,
                          .size = ivec2(options.size),
                          .filter = gl::Filter::Shadow})) {
      for (int face = 0; face < kCubeFaces; ++face) {
        map.faces[face].attach(GL_DEPTH_ATTACHMENT, map.depth, face);
        map.faces[face].drawTo(0);
      }
    }
    const CubeCamera camera{lights[i], options.size, shadows.nearPlane};
    map.stale.place(camera);
    if (isNewScene || hasNewShaders || options.redrawsAll) map.stale.addAll();
    draw(device, scene, map, camera);
    shadows.maps[i] = &map.depth;
    shadows.lights[i] = lights[i];
  }
  return shadows;
}

void ShadowMaps::draw(gl::Device& device, GpuScene& scene, ShadowMap& map,
                      const CubeCamera& camera) {
  const auto castsShadow = [&](const Instance& instance) {
    return scene.batchOf(instance).castsShadow;
  };
  // Here and on the screen a curved shape may have different facets, which would shadow each other.
  // Pushing it along the light's rays prevents that, and leaves its outline where it was.
  const auto shader = [&](const Batch& batch, int /*probe*/) -> gl::Program& {
    return device.use(batch.shapeVariant("render/depth.glsl"))
        .set("uDepthOffset", batch.isCurvedShape() ? 0.08F : 0.F);
  };
  // An open surface blocks light from either side.
  const auto cull = [](const Batch& batch) {
    return batch.model || batch.doubleSided || batch.is(Shape::Plane) ? gl::Cull::None
                                                                      : gl::Cull::Back;
  };

  map.stale.addMovement(scene, castsShadow);
  for (int face = 0; face < kCubeFaces; ++face) {
    if (!map.stale.isStale(face)) continue;
    const gl::Pass target{.label = "shadow maps",
                          .framebuffer = map.faces[face].name(),
                          .viewport = gl::wholeOf(map.depth.size()),
                          .state = gl::kOpaque,
                          .scissor = map.stale.take(face),
                          .clear = GL_DEPTH_BUFFER_BIT};
    drawScene(device, scene, camera.view(face), target, {shader, castsShadow, cull});
    ++device.log.shadowFaces;
  }
}

}  // namespace mirrorball
