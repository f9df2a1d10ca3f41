#include "techniques/shadows/shadow_maps.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace mirrorball {
namespace {

/// Ten centimetres, unless the whole scene is tiny or vast.
float nearPlaneFor(const GpuScene& scene) {
  const float radius = scene.boundsAtRest.empty() ? 1 : scene.boundsAtRest.radius();
  return std::clamp(0.1F, 1e-4F * radius, 0.02F * radius);
}

}  // namespace

Shadows ShadowMaps::update(gl::Device& device, GpuScene& scene, std::span<const vec3> lights,
                           const ShadowOptions& options) {
  const float texel = 2 / static_cast<float>(options.size);
  Shadows shadows{.count = std::min(static_cast<int>(lights.size()), kMaxShadows),
                  .nearPlane = nearPlaneFor(scene),
                  .texel = texel,
                  .lift = options.liftInTexels() * texel,
                  .spread = options.spreadInTexels() * texel};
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
  map.stale.addMovement(scene,
                        [&](const Instance& it) { return scene.batchOf(it).isInShadowMaps(); });
  for (int face = 0; face < kCubeFaces; ++face) {
    if (!map.stale.isStale(face)) continue;
    drawCasters(device, scene, camera.view(face), map.faces[face].name(), map.stale.take(face));
  }
}

}  // namespace mirrorball
