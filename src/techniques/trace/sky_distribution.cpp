#include "techniques/trace/sky_distribution.hpp"

#include <cmath>
#include <cstddef>
#include <numbers>
#include <span>
#include <vector>

#include "gl/readback.hpp"
#include "render/rays/layout.hpp"

namespace mirrorball {
namespace {

/// Turns the weights in w into the chance of each entry or one before it. Returns their sum.
double accumulate(std::span<vec4> entries) {
  double total = 0;
  for (const vec4& entry : entries) total += entry.w;
  double soFar = 0;
  for (vec4& entry : entries)
    entry.w = total > 0 ? static_cast<float>((soFar += entry.w) / total) : 1;
  return total;
}

}  // namespace

void SkyDistribution::update(gl::Device& device, const RadianceMap& sky) {
  if (sky == sky_) return;
  gl::Target panorama;
  panorama.ensure({kSkyColumns, kSkyRows}, gl::kRgba32ui);
  device.begin("sky distribution", panorama);
  bindSky(device.use({"trace/paths/sky_cells.glsl"}), sky);
  device.drawFullScreen();
  if (device.programs.isWaiting()) return;
  sky_ = sky;

  std::vector<vec4>& entries = cells_.entries = gl::readFloats(panorama).texels;
  const std::size_t firstRow = entries.size();
  for (vec4& cell : entries) cell.w = (cell.r + cell.g + cell.b) / 3;
  entries.resize(firstRow + kSkyRows);
  const auto heightOf = [](std::size_t row) {
    return std::cos(std::numbers::pi * static_cast<double>(row) / kSkyRows);
  };
  for (std::size_t row = 0; row < kSkyRows; ++row) {
    const double solidAngle = (heightOf(row) - heightOf(row + 1)) * 2 * kPi / kSkyColumns;
    entries[firstRow + row].w = static_cast<float>(
        solidAngle * accumulate(std::span(entries).subspan(row * kSkyColumns, kSkyColumns)));
  }
  const double total = accumulate(std::span(entries).subspan(firstRow));
  density_ = total > 0 ? static_cast<float>(1 / total) : 0;
  cells_.upload();
  entries = std::vector<vec4>();  // Assigning {} would keep its memory.
}

}  // namespace mirrorball
