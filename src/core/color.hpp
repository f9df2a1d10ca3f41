// Linear light, and the sRGB curve (IEC 61966-2-1) that files and screens store it with.
#pragma once

#include <cmath>
#include <cstdint>

#include "core/math.hpp"

namespace mirrorball {

inline float luminance(vec3 color) { return glm::dot(color, vec3(0.2126F, 0.7152F, 0.0722F)); }

inline float linearFromSrgb(float encoded) {
  return encoded <= 0.04045F ? encoded / 12.92F : std::pow((encoded + 0.055F) / 1.055F, 2.4F);
}

inline float srgbFromLinear(float linear) {
  return linear <= 0.0031308F ? 12.92F * linear : 1.055F * std::pow(linear, 1 / 2.4F) - 0.055F;
}

/// Red is the low byte. Values are clipped to 0 and 1, and NaN becomes 0.
std::uint32_t srgbBytesFromLinear(vec3 color);

}  // namespace mirrorball
