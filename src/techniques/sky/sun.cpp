#include "techniques/sky/sun.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>

#include "core/color.hpp"

namespace mirrorball {
namespace {

/// Lights within 8 degrees count as one source, such as a sun with its glare or a lamp.
constexpr float kSameSource = 0.99F;
/// Of the irradiance that the rest of the sky gives.
constexpr float kLeastShare = 0.25F;
constexpr float kRadiusOfTheSun = 0.0047F;

}  // namespace

std::optional<Sun> takeSun(DistantLights& lights, float smoothMean) {
  const auto& [directions, irradiances] = lights;
  const auto strengthAround = [&](vec4 middle) {
    float sum = 0;
    for (std::size_t i = 0; i < directions.size(); ++i) {
      if (glm::dot(middle, directions[i]) > kSameSource) sum += luminance(irradiances[i]);
    }
    return sum;
  };
  if (directions.empty()) return {};
  const vec4 middle = std::ranges::max(directions, {}, strengthAround);
  const float strength = strengthAround(middle);
  if (strength < kLeastShare * kPi * smoothMean) return {};

  Sun sun;
  DistantLights others;
  for (std::size_t i = 0; i < directions.size(); ++i) {
    if (glm::dot(middle, directions[i]) > kSameSource) {
      sun.direction += luminance(irradiances[i]) / strength * vec3(directions[i]);
      sun.irradiance += vec3(irradiances[i]);
    } else {
      others.directions.push_back(directions[i]);
      others.irradiances.push_back(irradiances[i]);
    }
  }
  // Over a disc of angular radius r, the mean of the unit vectors is 1 - r^2 / 4 long.
  sun.radius =
      std::max(2 * std::sqrt(std::max(1 - glm::length(sun.direction), 0.F)), kRadiusOfTheSun);
  sun.direction = glm::normalize(sun.direction);
  lights = std::move(others);
  return sun;
}

}  // namespace mirrorball
