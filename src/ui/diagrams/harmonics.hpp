// What spherical harmonics make of the light of one distant lamp.
#pragma once

#include <array>
#include <utility>

namespace mirrorball::ui {

/// The first bands of max(cos, 0), as a sum of Legendre polynomials. Ramamoorthi and Hanrahan,
/// "An Efficient Representation for Irradiance Environment Maps", 2001.
inline float clampedCosine(float cosine, int bands) {
  constexpr std::array kWeights{1 / 4.F, 1 / 2.F,    5 / 16.F, 0.F,        -3 / 32.F,
                                0.F,     13 / 256.F, 0.F,      -17 / 512.F};
  float sum = 0;
  float before = 0;
  float legendre = 1;
  for (int band = 0; band < bands; ++band) {
    sum += kWeights[band] * legendre;
    const auto l = static_cast<float>(band);
    before = std::exchange(legendre, ((2 * l + 1) * cosine * legendre - l * before) / (l + 1));
  }
  return sum;
}

}  // namespace mirrorball::ui
