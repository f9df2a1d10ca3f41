#include "io/image/gain_map.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/matrix.hpp>
#include <string_view>
#include <utility>
#include <vector>

#include "io/image/bitmap.hpp"
#include "io/image/gain_map_metadata.hpp"
#include "io/image/primaries.hpp"
#include "io/image/radiance_image.hpp"

namespace mirrorball {
namespace {

/// The rest of the file from the gain map's JPEG on, or nothing. The file's index of its pictures
/// goes stale when an editor rewrites the metadata, but compressed texels never hold the marker
/// that starts a JPEG, so it is safer to look for that.
std::string_view findGainMap(std::string_view afterHeader) {
  constexpr int kMostPictures = 32;  // Previews, depth maps and their thumbnails may come first.
  std::string_view rest = afterHeader;
  for (int tried = 0; tried < kMostPictures && !rest.empty(); ++tried) {
    rest.remove_prefix(std::min(rest.find("\xFF\xD8\xFF", 1), rest.size()));
    if (mentionsGainMap(readPhotoMetadata(rest))) return rest;
  }
  return {};
}

/// Looks up the gain for a value between two of the map's bytes, to save two powers a channel.
class GainTable {
 public:
  explicit GainTable(const GainMapMetadata& metadata) {
    for (int step = 0; step <= 255 * kStepsPerByte; ++step) {
      const vec3 stored(static_cast<float>(step) / (255 * kStepsPerByte));
      const vec3 share = glm::pow(stored, 1.F / metadata.gamma);
      gains_.push_back(glm::exp2(glm::mix(metadata.leastStops, metadata.mostStops, share)));
    }
  }

  vec3 at(vec3 bytes) const {
    const glm::uvec3 step(bytes * float{kStepsPerByte} + 0.5F);
    return {gains_[step.r].r, gains_[step.g].g, gains_[step.b].b};
  }

 private:
  static constexpr int kStepsPerByte = 16;
  std::vector<vec3> gains_;
};

/// The two texels of the map that lie either side of one of the picture's, along one axis.
struct Neighbours {
  int low = 0;
  int high = 0;
  float share = 0;

  Neighbours(int texel, int pictureSize, int mapSize) {
    const double at = std::max((texel + 0.5) * mapSize / pictureSize - 0.5, 0.0);
    low = static_cast<int>(at);
    high = std::min(low + 1, mapSize - 1);
    share = static_cast<float>(at - low);
  }
};

vec3 bytesAt(const Image& map, int x, int y) {
  const std::uint32_t texel = map.texels[map.index(x, y)];
  return {texel & 255U, (texel >> 8U) & 255U, (texel >> 16U) & 255U};
}

/// The gain applies to colours in one space, which need be neither the picture's nor Rec. 709.
Image applyGain(const Image& base, const Image& map, const GainMapMetadata& metadata,
                const mat3& rec709FromBase, const mat3& rec709FromGainSpace) {
  const mat3 gainSpaceFromBase = glm::inverse(rec709FromGainSpace) * rec709FromBase;
  const GainTable gains(metadata);
  std::vector<Neighbours> columns;
  columns.reserve(base.width);
  for (int x = 0; x < base.width; ++x) columns.emplace_back(x, base.width, map.width);

  RadianceImage radiance(base.width, base.height);
  std::vector<vec3> row(base.width);
  std::vector<vec3> mapRow(map.width);
  for (int y = 0; y < base.height; ++y) {
    const auto [above, below, down] = Neighbours(y, base.height, map.height);
    for (int x = 0; x < map.width; ++x) {
      mapRow[x] = glm::mix(bytesAt(map, x, above), bytesAt(map, x, below), down);
    }
    base.linearRow(y, row.data());
    for (std::size_t x = 0; x < row.size(); ++x) {
      const auto [left, right, across] = columns[x];
      const vec3 gain = gains.at(glm::mix(mapRow[left], mapRow[right], across));
      const vec3 color = gainSpaceFromBase * row[x];
      row[x] = rec709FromGainSpace * ((color + metadata.baseOffset) * gain - metadata.hdrOffset);
    }
    radiance.set(0, y, row);
  }
  return std::move(radiance).finish();
}

}  // namespace

Result<Image> withGainMap(Image base, const PhotoMetadata& metadata, std::string_view file) {
  const std::string_view mapFile = findGainMap(file.substr(metadata.headerSize));
  if (mapFile.empty()) {
    // An editor that drops the map may keep the XMP, but does not write an index of pictures.
    if (!mentionsGainMap(metadata) || !metadata.hasMorePictures) return base;
    return failure("the file is truncated or damaged: its gain map is missing");
  }
  const PhotoMetadata ofMap = readPhotoMetadata(mapFile);
  const Result<GainMapMetadata> gain = readGainMapMetadata(ofMap);
  if (!gain && mentionsGainMap(metadata)) return failure(gain.error());
  // Some editors keep the original photograph, with its gain map, after the edited one.
  if (!gain || gain->baseIsHdr) return base;
  const Result<Image> map = decodeBitmap(mapFile);
  if (!map) return failure("in its gain map, " + map.error().message);

  const auto rec709From = [](const PhotoMetadata& picture) {
    return rec709FromProfile(picture.iccProfile).value_or(mat3(1));
  };
  const bool hasOwnPrimaries = !gain->usesBasePrimaries && !ofMap.iccProfile.empty();
  return applyGain(base, *map, *gain, rec709From(metadata),
                   rec709From(hasOwnPrimaries ? ofMap : metadata));
}

}  // namespace mirrorball
