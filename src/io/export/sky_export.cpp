#include "io/export/sky_export.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "io/sky/cube_faces.hpp"
#include "io/sky/sky_sampling.hpp"

namespace mirrorball {
namespace {

constexpr std::array<std::string_view, 4> kTargets{"equirect", "faces", "cross", "spheremap"};
/// Of each, the largest whose texels stay within kMaxTexels, so that it loads again.
constexpr std::array<int, 4> kLargestSizes{16384, 4729, 3344, 11585};

/// Of a panorama with the same detail.
int equatorTexels(const SkyImage& sky) { return sky.images[0].width * (sky.isPanorama() ? 1 : 4); }

/// How many of the target's `size` go round the equator.
int sizesPerTurn(SkyTarget target) {
  if (target == SkyTarget::Equirect) return 1;
  return target == SkyTarget::Spheremap ? 2 : 4;
}

ivec2 pictureSize(SkyTarget target, int size) {
  if (target == SkyTarget::Equirect) return {size, (size + 1) / 2};
  return target == SkyTarget::Cross ? size * ivec2(4, 3) : ivec2(size);
}

/// True if the target only arranges the sky's own texels.
bool keepsTexels(const SkyImage& sky, SkyTarget target, int size) {
  const ivec2 source(sky.images[0].width, sky.images[0].height);
  if (sky.isPanorama()) return target == SkyTarget::Equirect && source == pictureSize(target, size);
  return (target == SkyTarget::Faces || target == SkyTarget::Cross) && source.x == size;
}

/// Makes rows of one target at one size.
class Resampler {
 public:
  Resampler(const SkyImage& sky, SkyTarget target, int size)
      : sky_(sky),
        target_(target),
        size_(size),
        shrink_((equatorTexels(sky) - 1) / (size * sizesPerTurn(target)) + 1) {
    if (!keepsTexels(sky, target, size)) highlights_.emplace(sky, 4 * shrink_);
  }

  /// `face` counts for SkyTarget::Faces only.
  void fill(int face, int y, std::span<vec3> row) const {
    if (target_ == SkyTarget::Faces) return fillFace(face, y, row);
    if (target_ == SkyTarget::Cross) return fillCross(y, row);
    const ivec2 size = pictureSize(target_, size_);
    if (target_ == SkyTarget::Spheremap) return average(size, y, row, directionFromSphereMapUv);
    if (!highlights_) return sky_.images[0].linearRow(y, row.data());
    average(size, y, row, directionFromPanoramaUv);
  }

 private:
  /// One sample for each of the source's texels is enough, and sharpest, except near a small sun:
  /// to keep its energy, that is sampled far more densely.
  template <typename DirectionAt>
  void average(ivec2 size, int y, std::span<vec3> row, DirectionAt directionAt) const {
    const auto pointAt = [&](vec2 at) { return locate(sky_, directionAt(at / vec2(size))); };
    // In a loop of their own, many of these long calculations are under way at once.
    std::vector<CubePoint> middles(row.size());
    for (int x = 0; x < size.x; ++x) middles[x] = pointAt(vec2(x, y) + 0.5F);
    for (int x = 0; x < size.x; ++x) {
      const int count = highlights_->areNear(middles[x]) ? 3 * shrink_ : shrink_;
      if (count == 1) {
        row[x] = sampleSky(sky_, middles[x]);
        continue;
      }
      const auto samples = static_cast<float>(count);
      glm::dvec3 sum(0);
      for (int down = 0; down < count; ++down) {
        for (int across = 0; across < count; ++across) {
          sum += sampleSky(sky_, pointAt(vec2(x, y) + (vec2(across, down) + 0.5F) / samples));
        }
      }
      row[x] = vec3(sum) / (samples * samples);
    }
  }

  void fillFace(int face, int y, std::span<vec3> row) const {
    const int worldFace = counterpartFace(face);
    if (isMirroredVertically(face)) y = size_ - 1 - y;
    if (!highlights_) {
      sky_.images[worldFace].linearRow(y, row.data());
    } else {
      const mat3 axes = faceAxes(worldFace);
      average(ivec2(size_), y, row, [&](vec2 uv) { return axes * vec3(2.F * uv - 1.F, 1); });
    }
    if (!isMirroredVertically(face)) std::ranges::reverse(row);
  }

  void fillCross(int y, std::span<vec3> row) const {
    std::ranges::fill(row, vec3(0));
    const auto width = static_cast<std::size_t>(size_);
    for (int face = 0; face < kCubeFaces; ++face) {
      const auto [cellX, cellY] = kCrossCells[face];
      if (cellY == y / size_) fillFace(face, y % size_, row.subspan(cellX * width, width));
    }
  }

  const SkyImage& sky_;
  SkyTarget target_;
  int size_;
  int shrink_;                            ///< Source texels across one of the target's, rounded up.
  std::optional<Highlights> highlights_;  ///< None if the texels are only copied.
};

}  // namespace

Result<SkyTarget> skyTargetNamed(std::string_view name) {
  const auto found = std::ranges::find(kTargets, name);
  if (found == kTargets.end()) return unknownName("layout", name, kTargets);
  return static_cast<SkyTarget>(found - kTargets.begin());
}

Result<std::vector<NamedFile>> exportSky(const SkyImage& sky, const SkyExport& request,
                                         const Progress& progress, ForEach forEach) {
  const SkyTarget target = request.target;
  const bool faces = target == SkyTarget::Faces;
  const int largest = kLargestSizes[std::to_underlying(target)];
  if (request.size < 0 || request.size > largest) {
    return failure("the size must be from 1 to " + std::to_string(largest) +
                   ", to stay within the limit of 16384x8192 texels");
  }
  const int size = request.size > 0
                       ? request.size
                       : std::clamp(equatorTexels(sky) / sizesPerTurn(target), 1, largest);
  const ivec2 picture = pictureSize(target, size);
  const Resampler resampler(sky, target, size);
  const int count = faces ? kCubeFaces : 1;
  std::vector<NamedFile> files;
  for (int face = 0; face < count; ++face) {
    std::string name(faces ? kFaceFileNames[face] : kTargets[std::to_underlying(target)]);
    name += extensionOf(request.type);
    // The encoder takes one row at a time, but threads need many to share.
    constexpr int kBandRows = 64;
    std::vector<std::vector<vec3>> band(std::min(kBandRows, picture.y),
                                        std::vector<vec3>(picture.x));
    Result<> going;
    std::string bytes = encodeRows(picture, request.type, [&](int y, std::span<vec3> row) {
      if (going && y % kBandRows == 0) {
        const auto done = static_cast<float>(face * picture.y + y);
        going = report(progress, name, done / static_cast<float>(count * picture.y));
        forEach(std::min(kBandRows, picture.y - y),
                [&](int at) { resampler.fill(face, y + at, band[at]); });
      }
      std::copy_n(band[y % kBandRows].begin(), row.size(), row.begin());
    });
    if (!going) return failure(going.error());
    files.push_back({std::move(name), std::move(bytes)});
  }
  return files;
}

}  // namespace mirrorball
