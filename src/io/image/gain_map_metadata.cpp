#include "io/image/gain_map_metadata.hpp"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "io/files/binary_reader.hpp"
#include "io/files/plain_text.hpp"
#include "io/image/xmp.hpp"

namespace mirrorball {
namespace {

constexpr std::string_view kNamespace = "http://ns.adobe.com/hdr-gain-map/1.0/";

std::optional<GainMapMetadata> fromXmp(std::string_view xmp) {
  const XmpProperties properties(xmp, kNamespace, "hdrgm");
  bool isValid = !properties.text("GainMapMax").empty();
  const auto read = [&](std::string_view name, vec3& value) {
    const std::vector<double> numbers = properties.numbers(name);
    if (numbers.size() == 1) {
      value = vec3(static_cast<float>(numbers[0]));
    } else if (numbers.size() == 3) {
      value = vec3(numbers[0], numbers[1], numbers[2]);
    } else if (!properties.text(name).empty()) {
      isValid = false;
    }
  };
  GainMapMetadata metadata;
  read("GainMapMin", metadata.leastStops);
  read("GainMapMax", metadata.mostStops);
  read("Gamma", metadata.gamma);
  read("OffsetSDR", metadata.baseOffset);
  read("OffsetHDR", metadata.hdrOffset);
  metadata.baseIsHdr = lowerCase(properties.text("BaseRenditionIsHDR")) == "true";
  return isValid ? std::optional(metadata) : std::nullopt;
}

std::optional<GainMapMetadata> fromIso(std::string_view bytes) {
  // The last two were in drafts of the standard, and early files have them.
  constexpr unsigned kThreeChannels = 0x80;
  constexpr unsigned kBasePrimaries = 0x40;
  constexpr unsigned kOneDenominator = 0x08;
  constexpr unsigned kBackward = 0x04;
  BinaryReader reader(bytes, std::endian::big);
  const std::uint16_t versionNeeded = reader.u16();
  reader.u16();  // The writer's version.
  const unsigned flags = reader.u8();
  const std::uint32_t common = (flags & kOneDenominator) != 0 ? reader.u32() : 0;
  const auto fraction = [&](double numerator) {
    return static_cast<float>(numerator / (common != 0 ? common : reader.u32()));
  };

  const float baseHeadroom = fraction(reader.u32());
  const float otherHeadroom = fraction(reader.u32());
  GainMapMetadata metadata{.baseIsHdr = baseHeadroom > otherHeadroom || (flags & kBackward) != 0,
                           .usesBasePrimaries = (flags & kBasePrimaries) != 0};
  const std::size_t firstChannel = reader.position();
  for (int channel = 0; channel < 3; ++channel) {
    if ((flags & kThreeChannels) == 0) reader.seek(firstChannel);
    metadata.leastStops[channel] = fraction(reader.i32());
    metadata.mostStops[channel] = fraction(reader.i32());
    metadata.gamma[channel] = fraction(reader.u32());
    metadata.baseOffset[channel] = fraction(reader.i32());
    metadata.hdrOffset[channel] = fraction(reader.i32());
  }
  return versionNeeded == 0 && !reader.ranOut() ? std::optional(metadata) : std::nullopt;
}

bool isUsable(const GainMapMetadata& metadata) {
  const auto isModest = [](vec3 value) {
    return glm::all(glm::lessThan(glm::abs(value), vec3(64)));
  };
  return isModest(metadata.leastStops) && isModest(metadata.mostStops) &&
         isModest(metadata.baseOffset) && isModest(metadata.hdrOffset) &&
         isModest(metadata.gamma) && minComponent(metadata.gamma) > 0;
}

}  // namespace

bool mentionsGainMap(const PhotoMetadata& metadata) {
  return !metadata.isoGainMap.empty() || metadata.xmp.contains(kNamespace);
}

Result<GainMapMetadata> readGainMapMetadata(const PhotoMetadata& metadata) {
  for (const auto& found : {fromIso(metadata.isoGainMap), fromXmp(metadata.xmp)}) {
    if (found && isUsable(*found)) return *found;
  }
  return failure("the numbers that describe its gain map are missing or damaged");
}

}  // namespace mirrorball
