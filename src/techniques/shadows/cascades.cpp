#include "techniques/shadows/cascades.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <tuple>

namespace mirrorball {
namespace {

constexpr int kBlockersCoarseness = 4;

/// Up to a power of the square root of two, so that the maps stay put while things move a little.
float roundedUp(float length) {
  return std::exp2(std::ceil(2 * std::log2(std::max(length, 1e-9F))) / 2);
}

struct Layout {
  vec3 center{0};
  float finest = 0;  ///< Half the width of a map.
  float widest = 0;
  int count = 1;
};

Layout layoutFor(const GpuScene& scene, vec4 subject) {
  const auto reachFrom = [&](vec3 point) {
    const Bounds& all = scene.objectBounds;
    return roundedUp(1.03F * glm::length(glm::max(all.max - point, point - all.min)));
  };
  const float finest = roundedUp(subject.w);
  const vec3 middle = scene.boundsAtRest.center();
  if (const float all = reachFrom(middle); all <= 1.5F * finest) return {middle, all, all};
  const vec3 center = finest / 4 * glm::round(vec3(subject) * 4.F / finest);
  const float widest = std::max(reachFrom(center), 2 * finest);
  return {center, finest, widest, widest > 6 * finest ? kCascades : 2};
}

View viewOf(const Layout& layout, vec3 toLight, float halfWidth, int size) {
  // The eye is so far off that the ways from it to the scene are nearly parallel too.
  const float distance = 8 * layout.widest;
  return {layout.center + distance * toLight,
          mat3(Camera{toLight, vec3(0)}.viewFromWorld()),
          vec2(1 / halfWidth),
          distance - layout.widest,
          ivec2(size),
          2 * layout.widest};
}

}  // namespace

DirectionalShadows ShadowCascades::update(gl::Device& device, GpuScene& scene,
                                          std::span<const vec3> toOthers,
                                          const std::optional<Sun>& sun, vec4 subject,
                                          const ShadowOptions& options) {
  toLights_.assign(toOthers.begin(), toOthers.end());
  if (sun) toLights_.push_back(sun->direction);
  const std::span toLights = toLights_;
  if (toLights.empty()) {
    if (depths_) *this = {};
    return {};
  }
  const Layout layout = layoutFor(scene, subject);
  const int size = std::min(2 * options.size, 2048);
  const float texel = 1 / static_cast<float>(size);
  DirectionalShadows shadows{.count = static_cast<int>(toLights.size()),
                             .maps = &depths_,
                             .blockers = sun ? &blockers_ : nullptr,
                             .cascades = layout.count,
                             .lift = options.liftInTexels() * texel * 2 * layout.finest,
                             .spread = options.spreadInTexels() * texel};
  const float coarseTexel = kBlockersCoarseness * texel;
  const float penumbra = sun ? sun->radius : 0;
  shadows.stray = 2 * layout.widest *
                  (options.liftInTexels() * texel + 1.5F * shadows.spread + coarseTexel + penumbra);
  if (layout.count > 1)
    shadows.growth =
        std::pow(layout.widest / layout.finest, 1 / static_cast<float>(layout.count - 1));
  for (std::size_t light = 0; light < toLights.size(); ++light) {
    const View view = viewOf(layout, toLights[light], layout.finest, size);
    const mat4 rows = glm::transpose(view.clipFromView() * view.viewMatrix());
    std::ranges::copy(std::array{rows[0], rows[1], 0.5F * (rows[2] + rows[3])},
                      &shadows.cascadeFromWorld[3 * light]);
  }

  const bool isLost = depths_.ensure({.target = GL_TEXTURE_2D_ARRAY,
                                      .format = gl::kDepth,
                                      .size = ivec2(size),
                                      .layers = shadows.count * layout.count,
                                      .filter = gl::Filter::Shadow});
  if (isLost) framebuffer_.drawTo(0);
  const std::tuple now(shadows, scene.poseVersion, device.programs.version());
  auto last = std::tie(drawn_, poseVersion_, shaders_);
  if (last == now && !isLost && !options.redrawsAll) return shadows;
  last = now;

  const auto drawLight = [&](vec3 toLight, const gl::Texture& maps, int firstLayer) {
    float halfWidth = layout.finest;
    for (int cascade = 0; cascade < layout.count; ++cascade, halfWidth *= shadows.growth) {
      framebuffer_.attach(GL_DEPTH_ATTACHMENT, maps, firstLayer + cascade);
      drawCasters(device, scene, viewOf(layout, toLight, halfWidth, maps.size().x),
                  framebuffer_.name(), {});
    }
  };
  for (int light = 0; light < shadows.count; ++light)
    drawLight(toLights[light], depths_, light * layout.count);
  if (sun) {
    blockers_.ensure({.target = GL_TEXTURE_2D_ARRAY,
                      .format = gl::kDepth,
                      .size = ivec2(size / kBlockersCoarseness),
                      .layers = layout.count,
                      .filter = gl::Filter::Nearest});
    drawLight(sun->direction, blockers_, 0);
  }
  return shadows;
}

}  // namespace mirrorball
