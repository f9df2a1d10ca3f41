#include "io/sky/sky_sampling.hpp"

#include <cstddef>
#include <vector>

#include "io/loading/measures.hpp"

namespace mirrorball {
namespace {

/// `nearEdge` gives the four texels when any of them lies one beyond an edge.
template <typename TexelAt>
vec3 bilinear(const Image& image, vec2 uv, TexelAt nearEdge) {
  const vec2 shifted = uv * vec2(image.width, image.height) + 0.5F;
  const ivec2 high(shifted);
  const vec2 share = shifted - vec2(high);
  const ivec2 low = high - 1;
  const auto blend = [&](auto texelAt) {
    return glm::mix(glm::mix(texelAt(low), texelAt({high.x, low.y}), share.x),
                    glm::mix(texelAt({low.x, high.y}), texelAt(high), share.x), share.y);
  };
  if (low.x < 0 || low.y < 0 || high.x >= image.width || high.y >= image.height) {
    return blend(nearEdge);
  }
  if (image.format != PixelFormat::Rgb9e5) {
    return blend([&](ivec2 at) { return image.linear(at.x, at.y); });
  }
  // The usual case, without a call for each texel.
  return image.scale *
         blend([&](ivec2 at) { return unpackRgb9e5(image.texels[image.index(at.x, at.y)]); });
}

vec3 clampedTexel(const Image& image, ivec2 at) {
  return image.linear(glm::clamp(at.x, 0, image.width - 1), glm::clamp(at.y, 0, image.height - 1));
}

}  // namespace

vec3 samplePicture(const Image& picture, vec2 uv) {
  return bilinear(picture, uv, [&](ivec2 at) { return clampedTexel(picture, at); });
}

CubePoint locate(const SkyImage& sky, vec3 direction) {
  return sky.isPanorama() ? CubePoint{0, panoramaUvFromDirection(direction)}
                          : cubePointFromDirection(direction);
}

vec3 sampleSky(const SkyImage& sky, CubePoint point) {
  if (sky.isPanorama()) {
    const Image& image = sky.images[0];
    return bilinear(image, point.uv, [&](ivec2 at) {
      if (at.x < 0) at.x += image.width;
      if (at.x >= image.width) at.x -= image.width;
      return clampedTexel(image, at);
    });
  }
  const Image& face = sky.images[point.face];
  const auto size = static_cast<float>(face.width);
  return bilinear(face, point.uv, [&](ivec2 at) {
    if (at == glm::clamp(at, 0, face.width - 1)) return face.linear(at.x, at.y);
    const CubePoint beyond =
        cubePointFromDirection(directionFromCubePoint({point.face, (vec2(at) + 0.5F) / size}));
    return clampedTexel(sky.images[beyond.face], ivec2(beyond.uv * size));
  });
}

Highlights::Highlights(const SkyImage& sky, int reach) {
  const ivec2 size(sky.images[0].width, sky.images[0].height);
  blocks_ = glm::max(size / reach, 1);
  marked_.resize(index(static_cast<int>(sky.images.size()), ivec2(0)));
  const float threshold = 8 * maxComponent(measure(sky).mean);
  std::vector<vec3> row(size.x);
  for (int face = 0; face < static_cast<int>(sky.images.size()); ++face) {
    for (int y = 0; y < size.y; ++y) {
      sky.images[face].linearRow(y, row.data());
      for (int x = 0; x < size.x; ++x) {
        if (maxComponent(row[x]) > threshold) markAround(face, ivec2(x, y) * blocks_ / size);
      }
    }
  }
}

bool Highlights::areNear(CubePoint point) const {
  const ivec2 block(point.uv * vec2(blocks_));
  // A highlight may lie just over the image's edge.
  const bool inside =
      block.x > 0 && block.y > 0 && block.x < blocks_.x - 1 && block.y < blocks_.y - 1;
  return !inside || marked_[index(point.face, block)];
}

std::size_t Highlights::index(int face, ivec2 block) const {
  return (static_cast<std::size_t>(face) * blocks_.y + block.y) * blocks_.x + block.x;
}

void Highlights::markAround(int face, ivec2 block) {
  for (int neighbour = 0; neighbour < 9; ++neighbour) {
    const ivec2 around = block + ivec2(neighbour % 3, neighbour / 3) - 1;
    marked_[index(face, glm::clamp(around, ivec2(0), blocks_ - 1))] = true;
  }
}

}  // namespace mirrorball
