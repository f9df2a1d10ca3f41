#include "io/sky_sampling.hpp"

#include "core/directions.hpp"

namespace mirrorball {
namespace {

/// `texelAt` may be asked for one texel beyond each edge.
template <typename TexelAt>
vec3 bilinear(const Image& image, vec2 uv, TexelAt texelAt) {
  const vec2 shifted = uv * vec2(image.width, image.height) + 0.5F;
  const ivec2 high(shifted);
  const vec2 share = shifted - vec2(high);
  const ivec2 low = high - 1;
  return glm::mix(glm::mix(texelAt(low), texelAt({high.x, low.y}), share.x),
                  glm::mix(texelAt({low.x, high.y}), texelAt(high), share.x), share.y);
}

vec3 clampedTexel(const Image& image, ivec2 at) {
  return image.linear(glm::clamp(at.x, 0, image.width - 1), glm::clamp(at.y, 0, image.height - 1));
}

}  // namespace

vec3 samplePicture(const Image& picture, vec2 uv) {
  return bilinear(picture, uv, [&](ivec2 at) { return clampedTexel(picture, at); });
}

vec3 sampleSky(const SkyImage& sky, vec3 direction) {
  if (sky.isPanorama()) {
    const Image& image = sky.images[0];
    return bilinear(image, panoramaUvFromDirection(direction), [&](ivec2 at) {
      if (at.x < 0) at.x += image.width;
      if (at.x >= image.width) at.x -= image.width;
      return clampedTexel(image, at);
    });
  }
  const CubePoint point = cubePointFromDirection(direction);
  const Image& face = sky.images[point.face];
  const auto size = static_cast<float>(face.width);
  return bilinear(face, point.uv, [&](ivec2 at) {
    if (at == glm::clamp(at, 0, face.width - 1)) return face.linear(at.x, at.y);
    const CubePoint beyond =
        cubePointFromDirection(directionFromCubePoint({point.face, (vec2(at) + 0.5F) / size}));
    return clampedTexel(sky.images[beyond.face], ivec2(beyond.uv * size));
  });
}

}  // namespace mirrorball
