#include "io/sky/letter_cube.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

#include "core/directions.hpp"
#include "io/sky/cube_faces.hpp"

namespace mirrorball {
namespace {

constexpr int kSize = 480;

/// A line with round ends, on a face that runs from -1 to 1 with y up.
struct Stroke {
  vec2 from;
  vec2 to;

  float distanceTo(vec2 point) const {
    const vec2 along = to - from;
    const float share = glm::dot(point - from, along) / glm::dot(along, along);
    return glm::distance(point, from + glm::clamp(share, 0.F, 1.F) * along);
  }
};

std::vector<Stroke> labelOf(int face) {
  constexpr float kLeft = 0.03F;
  constexpr float kMiddle = 0.17F;
  constexpr float kRight = 0.31F;
  constexpr float kTop = 0.19F;
  std::vector<Stroke> strokes{{{-0.33F, 0}, {-0.11F, 0}}};
  if (face % 2 == 0) strokes.push_back({{-0.22F, -0.11F}, {-0.22F, 0.11F}});
  const std::array<std::vector<Stroke>, 3> letters{{
      {{{kLeft, kTop}, {kRight, -kTop}}, {{kLeft, -kTop}, {kRight, kTop}}},
      {{{kLeft, kTop}, {kMiddle, 0}},
       {{kRight, kTop}, {kMiddle, 0}},
       {{kMiddle, 0}, {kMiddle, -kTop}}},
      {{{kLeft, kTop}, {kRight, kTop}},
       {{kRight, kTop}, {kLeft, -kTop}},
       {{kLeft, -kTop}, {kRight, -kTop}}},
  }};
  strokes.insert(strokes.end(), letters[face / 2].begin(), letters[face / 2].end());
  // A chevron points to the top of the face.
  strokes.push_back({{-0.07F, 0.66F}, {0, 0.73F}});
  strokes.push_back({{0.07F, 0.66F}, {0, 0.73F}});
  return strokes;
}

/// The share of a texel that a line covers.
float coverage(float distance, float halfWidth) {
  return glm::clamp(0.5F + (halfWidth - distance) * kSize / 2, 0.F, 1.F);
}

Image drawFace(int face) {
  // Red, green and blue for the positive axes, and their complements for the negative ones.
  const std::array<vec3, kCubeFaces> colors{{{0.62F, 0.10F, 0.08F},
                                             {0.04F, 0.36F, 0.42F},
                                             {0.13F, 0.42F, 0.12F},
                                             {0.33F, 0.12F, 0.40F},
                                             {0.07F, 0.19F, 0.62F},
                                             {0.72F, 0.42F, 0.05F}}};
  const vec3 ink(0.95F);
  const std::vector<Stroke> strokes = labelOf(face);
  Image image{kSize, kSize, PixelFormat::Rgb9e5, 1, {}};
  image.texels.reserve(image.index(0, kSize));
  for (int y = 0; y < kSize; ++y) {
    for (int x = 0; x < kSize; ++x) {
      const vec2 point = ((vec2(x, y) + 0.5F) * (2.F / kSize) - 1.F) * vec2(1, -1);
      const float radius = glm::length(point);
      const vec2 toLine = glm::abs(glm::fract(4.F * point + 0.5F) - 0.5F) / 4.F;
      const float toEdge = 1 - std::max(std::abs(point.x), std::abs(point.y));
      const float disc = coverage(radius, 0.5F);
      float inked = 0.16F * coverage(std::min(toLine.x, toLine.y), 0.003F) * (1 - disc);
      inked = std::max(inked, 0.7F * coverage(std::min(std::abs(radius - 0.5F), toEdge), 0.007F));
      if (radius < 0.8F) {
        for (const Stroke& stroke : strokes) {
          inked = std::max(inked, coverage(stroke.distanceTo(point), 0.026F));
        }
      }
      const vec3 ground = colors[face] * (1 - 0.2F * radius * radius) * (1 - 0.4F * disc);
      image.texels.push_back(packRgb9e5(glm::mix(ground, ink, inked)));
    }
  }
  return image;
}

}  // namespace

SkyImage drawLetterCube() {
  SkyImage sky;
  for (int face = 0; face < kCubeFaces; ++face) {
    sky.images.push_back(drawFace(face));
    mirrorFace(sky.images.back(), face);
  }
  return sky;
}

}  // namespace mirrorball
