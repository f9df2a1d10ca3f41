#include "io/export/ktx2_writing.hpp"

#include <algorithm>
#include <cstddef>
#include <glm/packing.hpp>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "core/directions.hpp"
#include "io/image/ktx2.hpp"
#include "io/image/radiance_image.hpp"

namespace mirrorball {
namespace {

constexpr std::size_t kTexelSize = 8;

void addWords(std::string& bytes, std::initializer_list<std::size_t> words) {
  for (const std::size_t word : words) {
    for (unsigned shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(word >> shift);
  }
}

std::size_t roundedUp(std::size_t size, std::size_t step) {
  return (size + step - 1) / step * step;
}

/// The data format descriptor says again what the VkFormat does, for readers that do not know it.
std::string describeFormat() {
  constexpr std::size_t kBlockSize = 24 + 4 * 16;
  constexpr std::size_t kVersion = 2;
  constexpr std::size_t kLinearRec709Rgb = 0x010101;
  constexpr std::size_t kSignedFloat = 0xC0;
  constexpr std::size_t kMinusOne = 0xBF800000;
  constexpr std::size_t kOne = 0x3F800000;
  std::string bytes;
  addWords(bytes,
           {4 + kBlockSize, 0, kVersion | kBlockSize << 16U, kLinearRec709Rgb, 0, kTexelSize, 0});
  std::size_t firstBit = 0;
  for (const unsigned channel : {0U, 1U, 2U, 15U}) {
    addWords(bytes, {firstBit | 15U << 16U | (channel | kSignedFloat) << 24U, 0, kMinusOne, kOne});
    firstBit += 16;
  }
  return bytes;
}

/// In the order of their keys.
std::string keysAndValues(bool isCube) {
  std::string bytes;
  const auto add = [&](std::string_view key, std::string_view value) {
    addWords(bytes, {key.size() + value.size() + 2});
    bytes.append(key).append(1, '\0').append(value).append(1, '\0');
    bytes.resize(roundedUp(bytes.size(), 4));
  };
  add("KTXorientation", "rd");
  add("KTXwriter", "Mirrorball " MIRRORBALL_VERSION);
  if (isCube) add(kKtx2WorldAxesKey, "right-handed, +Y up");
  return bytes;
}

/// Within one square of a cube's face, moves the light that is too much to the texels that have
/// room.
void spillWithin(FloatImage& face, ivec2 corner, int side) {
  const ivec2 end = glm::min(corner + side, face.width);
  const auto forEachTexel = [&](auto visit) {
    for (int y = corner.y; y < end.y; ++y) {
      for (int x = corner.x; x < end.x; ++x) {
        visit(face.at(x, y),
              cubeTexelSolidAngle((vec2(x, y) + 0.5F) / vec2(face.width), face.width));
      }
    }
  };
  const auto excessOf = [](vec4 texel) { return glm::max(texel - kLargestHalf, 0.F); };
  const auto roomOf = [](vec4 texel) { return glm::max(kLargestHalf - texel, 0.F); };
  vec4 excess(0);
  vec4 room(0);
  forEachTexel([&](vec4 texel, float solidAngle) {
    excess += solidAngle * excessOf(texel);
    room += solidAngle * roomOf(texel);
  });
  if (excess == vec4(0)) return;
  const vec4 moved = glm::min(excess, room);
  const vec4 taken = moved / glm::max(excess, 1e-20F);
  const vec4 given = moved / glm::max(room, 1e-20F);
  forEachTexel(
      [&](vec4& texel, float) { texel += given * roomOf(texel) - taken * excessOf(texel); });
}

FloatImage withinHalfRange(FloatImage face) {
  // What is less than a step over is only rounding.
  const auto overflows = [](vec4 texel) { return maxComponent(vec3(texel)) > kLargestHalf + 16; };
  for (int side = 2; side < 2 * face.width && std::ranges::any_of(face.texels, overflows);
       side *= 2) {
    for (int y = 0; y < face.width; y += side) {
      for (int x = 0; x < face.width; x += side) spillWithin(face, {x, y}, side);
    }
  }
  return face;
}

void addTexels(std::string& bytes, const FloatImage& image) {
  for (const vec4& texel : withinHalfRange(image).texels) {
    const vec3 color = glm::min(vec3(texel), kLargestHalf);
    addWords(bytes, {glm::packHalf2x16({color.r, color.g}), glm::packHalf2x16({color.b, 1})});
  }
}

}  // namespace

std::string writeKtx2(std::span<const TextureLevel> levels) {
  constexpr std::size_t kRgba16Float = 97;  // VK_FORMAT_R16G16B16A16_SFLOAT
  constexpr std::size_t kHeaderSize = 80;
  constexpr std::size_t kLevelEntrySize = 24;
  const std::size_t faces = levels[0].size();
  const auto width = static_cast<std::size_t>(levels[0][0].width);
  const auto height = static_cast<std::size_t>(levels[0][0].height);
  const std::string format = describeFormat();
  const std::string keys = keysAndValues(faces > 1);
  const std::size_t formatAt = kHeaderSize + kLevelEntrySize * levels.size();
  const std::size_t keysAt = formatAt + format.size();
  const std::size_t texelsAt = roundedUp(keysAt + keys.size(), kTexelSize);

  std::string file(kKtx2Signature);
  // A channel has two bytes, and there is no depth, array or supercompression.
  addWords(file, {kRgba16Float, 2, width, height, 0, 0, faces, levels.size(), 0});
  addWords(file, {formatAt, format.size(), keysAt, keys.size(), 0, 0, 0, 0});

  // The index starts with the largest level, and the texels with the smallest.
  const auto sizeOf = [&](TextureLevel level) {
    return faces * level[0].texels.size() * kTexelSize;
  };
  std::size_t offset = texelsAt;
  for (const TextureLevel level : levels) offset += sizeOf(level);
  file.reserve(offset);
  for (const TextureLevel level : levels) {
    offset -= sizeOf(level);
    addWords(file, {offset, 0, sizeOf(level), 0, sizeOf(level), 0});
  }
  file.append(format).append(keys).resize(texelsAt);
  std::for_each(levels.rbegin(), levels.rend(), [&](TextureLevel level) {
    for (const FloatImage& face : level) addTexels(file, face);
  });
  return file;
}

}  // namespace mirrorball
