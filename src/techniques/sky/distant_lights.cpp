#include "techniques/sky/distant_lights.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/color.hpp"
#include "core/directions.hpp"
#include "core/sort.hpp"
#include "render/constants.hpp"

namespace mirrorball {
namespace {

// A source counts as a light if it is this many times the sky's mean, and holds at least this share
// of its light.
constexpr float kLeastContrast = 16;
constexpr float kLeastShare = 0.0005F;

/// A coarse grid over the sky's pictures, with cells of about 0.7 degrees.
class Cells {
 public:
  explicit Cells(const SkyImage& sky)
      : sky_(sky), source_(sky.images.front().width, sky.images.front().height) {
    size = glm::min(source_, sky.isPanorama() ? ivec2(512, 256) : ivec2(128));
    means.reserve(sky.images.size() * size.x * size.y);
    for (const Image& image : sky.images) average(image);
  }

  /// Of the source texels in the cell, which is what makes a light's energy exact.
  float solidAngle(int cell) const {
    const ivec2 at = place(cell);
    const ivec2 low = firstTexel(at);
    const ivec2 high = firstTexel(at + 1);
    const vec2 middle = 0.5F * vec2(low + high) / vec2(source_);
    const float texel = sky_.isPanorama()
                            ? panoramaTexelSolidAngle(0, source_) * std::sin(kPi * middle.y) /
                                  std::sin(0.5F * kPi / static_cast<float>(source_.y))
                            : cubeTexelSolidAngle(middle, source_.x);
    return texel * static_cast<float>((high.x - low.x) * (high.y - low.y));
  }

  /// Where in the cell its light is centred.
  vec3 brightDirection(int cell) const {
    const int face = cell / (size.x * size.y);
    const ivec2 low = firstTexel(place(cell));
    const ivec2 high = firstTexel(place(cell) + 1);
    vec3 sum(0);
    for (int y = low.y; y < high.y; ++y) {
      for (int x = low.x; x < high.x; ++x) {
        sum += luminance(sky_.images[face].linear(x, y)) * vec3(vec2(x, y) + 0.5F, 1);
      }
    }
    const vec2 uv = vec2(sum) / sum.z / vec2(source_);
    return sky_.isPanorama() ? directionFromPanoramaUv(uv) : directionFromCubePoint({face, uv});
  }

  ivec2 size{0};
  std::vector<vec3> means;

 private:
  ivec2 place(int cell) const { return {cell % size.x, cell / size.x % size.y}; }
  ivec2 firstTexel(ivec2 cell) const { return cell * source_ / size; }

  void average(const Image& image) {
    std::vector<vec3> row(source_.x);
    std::vector<vec3> columns(source_.x);
    for (int cellY = 0; cellY < size.y; ++cellY) {
      const int top = firstTexel({0, cellY}).y;
      const int bottom = firstTexel({0, cellY + 1}).y;
      image.linearRow(top, columns.data());
      for (int y = top + 1; y < bottom; ++y) {
        image.linearRow(y, row.data());
        for (int x = 0; x < source_.x; ++x) columns[x] += row[x];
      }
      for (int cellX = 0, x = 0; cellX < size.x; ++cellX) {
        const int right = (cellX + 1) * source_.x / size.x;
        const auto count = static_cast<float>((right - x) * (bottom - top));
        vec3 sum(0);
        for (; x < right; ++x) sum += columns[x];
        means.push_back(sum / (count * image.scale));
      }
    }
  }

  const SkyImage& sky_;
  ivec2 source_;
};

struct Candidate {
  int cell = 0;
  float energy = 0;
};

}  // namespace

ExtractedLights extractDistantLights(const SkyImage& sky) {
  Cells cells(sky);
  const auto count = static_cast<int>(cells.means.size());
  // Every few cells of a row are near enough in size for this total, which only sets thresholds.
  float total = 0;
  float solidAngle = 0;
  for (int cell = 0; cell < count; ++cell) {
    if (cell % 8 == 0) solidAngle = cells.solidAngle(cell);
    total += luminance(cells.means[cell]) * solidAngle;
  }
  const float ceiling = kLeastContrast * total / (4 * kPi);

  std::vector<Candidate> candidates;
  for (int cell = 0; cell < count; ++cell) {
    const float excess = luminance(cells.means[cell]) - ceiling;
    if (excess <= 0) continue;
    const float energy = excess * cells.solidAngle(cell);
    if (energy > kLeastShare * total) candidates.push_back({cell, energy});
  }
  sortBy(candidates, [](const Candidate& it) { return std::pair(-it.energy, -it.cell); });
  // Sources are cut down only to the brightest cell that stays, so that they leave no holes.
  const float kept =
      candidates.size() > kMaxDistantLights ? candidates[kMaxDistantLights].energy : 0;
  candidates.resize(std::min<std::size_t>(candidates.size(), kMaxDistantLights));

  ExtractedLights split;
  for (const Candidate& source : candidates) {
    vec3& mean = cells.means[source.cell];
    const vec3 irradiance = mean * ((source.energy - kept) / luminance(mean));
    split.lights.directions.emplace_back(cells.brightDirection(source.cell), 0);
    split.lights.irradiances.emplace_back(irradiance, 0);
    mean -= irradiance / cells.solidAngle(source.cell);
    total -= luminance(irradiance);
  }
  split.smoothMean = total / (4 * kPi);

  auto mean = cells.means.begin();
  for (std::size_t i = 0; i < sky.images.size(); ++i) {
    Image image{cells.size.x, cells.size.y, PixelFormat::Rgb9e5, 1, {}};
    image.texels.resize(image.index(0, image.height));
    for (std::uint32_t& texel : image.texels) texel = packRgb9e5(*mean++);
    split.smooth.images.push_back(std::move(image));
  }
  return split;
}

}  // namespace mirrorball
