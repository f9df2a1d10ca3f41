#include "io/image/ktx2.hpp"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <glm/gtc/packing.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/files/binary_reader.hpp"
#include "io/files/limits.hpp"
#include "io/image/orientation.hpp"
#include "io/image/radiance_image.hpp"

namespace mirrorball {
namespace {

enum Supercompression : std::uint8_t { None, BasisLz, Zstandard, Zlib };

struct Header {
  std::uint32_t vkFormat = 0;
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  std::uint32_t depth = 0;
  std::uint32_t layers = 0;
  std::uint32_t faces = 0;
  std::uint32_t supercompression = None;
  std::string_view keysAndValues;
  std::string_view largestLevel;
};

std::optional<Header> readHeader(std::string_view bytes) {
  if (!bytes.starts_with(kKtx2Signature)) return std::nullopt;
  BinaryReader reader(bytes, std::endian::little);
  Header header;
  header.vkFormat = reader.seek(12).u32();
  header.width = reader.seek(20).u32();
  header.height = reader.u32();
  header.depth = reader.u32();
  header.layers = reader.u32();
  header.faces = reader.u32();
  header.supercompression = reader.seek(44).u32();
  const std::uint32_t keysAt = reader.seek(56).u32();
  const std::uint32_t keysSize = reader.u32();
  const std::uint64_t levelAt = reader.seek(80).u64();
  const std::uint64_t levelSize = reader.u64();
  header.keysAndValues = reader.seek(keysAt).take(keysSize);
  header.largestLevel = reader.seek(levelAt).take(levelSize);
  return reader.ranOut() ? std::nullopt : std::optional(header);
}

std::string_view valueOf(const Header& header, std::string_view key) {
  BinaryReader reader(header.keysAndValues, std::endian::little);
  while (!reader.ranOut()) {
    const std::string_view entry = reader.take(reader.u32());
    if (entry.find('\0') == key.size() && entry.starts_with(key)) {
      return entry.substr(key.size() + 1);
    }
    reader.take((4 - entry.size() % 4) % 4);
  }
  return {};
}

template <typename Value>
Value valueAt(const char* texel) {
  Value value;
  std::memcpy(&value, texel, sizeof value);
  return value;
}

float fromHalf(std::uint32_t bits) { return glm::unpackHalf1x16(static_cast<std::uint16_t>(bits)); }

vec3 fromBytes(const char* texel) {
  const auto [r, g, b] = valueAt<std::array<std::uint8_t, 3>>(texel);
  return vec3(r, g, b) / 255.F;
}

vec3 fromBgrBytes(const char* texel) {
  const vec3 bgr = fromBytes(texel);
  return {bgr[2], bgr[1], bgr[0]};
}

vec3 fromHalves(const char* texel) {
  const auto [r, g, b] = valueAt<std::array<std::uint16_t, 3>>(texel);
  return {fromHalf(r), fromHalf(g), fromHalf(b)};
}

vec3 fromFloats(const char* texel) {
  const auto [r, g, b] = valueAt<std::array<float, 3>>(texel);
  return {r, g, b};
}

/// Each is a half float without its sign and its last bits.
vec3 fromSmallFloats(const char* texel) {
  const auto bits = valueAt<std::uint32_t>(texel);
  return {fromHalf((bits & 0x7FFU) << 4U), fromHalf((bits >> 11U & 0x7FFU) << 4U),
          fromHalf(bits >> 22U << 5U)};
}

vec3 fromRgb9e5(const char* texel) { return unpackRgb9e5(valueAt<std::uint32_t>(texel)); }

struct TexelFormat {
  std::uint32_t vkFormat = 0;
  std::size_t size = 0;
  vec3 (*read)(const char* texel) = nullptr;
  bool isSrgb = false;
};

constexpr auto kFormats = std::to_array<TexelFormat>({
    {23, 3, fromBytes},           // R8G8B8_UNORM
    {29, 3, fromBytes, true},     // R8G8B8_SRGB
    {37, 4, fromBytes},           // R8G8B8A8_UNORM
    {43, 4, fromBytes, true},     // R8G8B8A8_SRGB
    {44, 4, fromBgrBytes},        // B8G8R8A8_UNORM
    {50, 4, fromBgrBytes, true},  // B8G8R8A8_SRGB
    {90, 6, fromHalves},          // R16G16B16_SFLOAT
    {97, 8, fromHalves},          // R16G16B16A16_SFLOAT
    {106, 12, fromFloats},        // R32G32B32_SFLOAT
    {109, 16, fromFloats},        // R32G32B32A32_SFLOAT
    {122, 4, fromSmallFloats},    // B10G11R11_UFLOAT_PACK32
    {123, 4, fromRgb9e5},         // E5B9G9R9_UFLOAT_PACK32
});

std::string nameOfFormat(std::uint32_t vkFormat) {
  const auto within = [&](std::uint32_t first, std::uint32_t last) {
    return vkFormat >= first && vkFormat <= last;
  };
  if (vkFormat == 0) return "Basis Universal compression";
  if (within(143, 144)) return "BC6H compression";
  if (within(145, 146)) return "BC7 compression";
  if (within(131, 142)) return "BC1 to BC5 (DXT) compression";
  if (within(147, 156)) return "ETC2 compression";
  if (within(157, 184) || within(1000066000, 1000066013)) return "ASTC compression";
  return "VkFormat " + std::to_string(vkFormat);
}

Failure unread(const std::string& what) {
  return failure("KTX2 with " + what + " is not read; save it uncompressed, as RGBA half floats");
}

Failure damaged() { return failure("the KTX2 file is truncated or damaged"); }

Result<std::string> inflated(std::string_view packed, std::uint64_t size) {
  constexpr std::uint64_t kBestRatio = 1032;  // Deflate's.
  if (size > kMaxFileBytes) return failure("it unpacks past the limit of 1 GB");
  if (size / kBestRatio > packed.size()) return damaged();
  std::string bytes(static_cast<std::size_t>(size), '\0');
  auto count = static_cast<uLongf>(size);
  const int status =
      uncompress(reinterpret_cast<Bytef*>(bytes.data()), &count,
                 reinterpret_cast<const Bytef*>(packed.data()), static_cast<uLong>(packed.size()));
  if (status != Z_OK || count != size) return damaged();
  return bytes;
}

Image decodeTexels(const char* texel, ivec2 size, const TexelFormat& format) {
  if (format.isSrgb) {
    Image image{size.x, size.y};
    image.texels.resize(image.index(0, size.y));
    for (std::uint32_t& packed : image.texels) {
      const glm::uvec3 bytes(format.read(texel) * 255.F + 0.5F);
      packed = bytes.r | bytes.g << 8U | bytes.b << 16U | 0xFF000000U;
      texel += format.size;
    }
    return image;
  }
  RadianceImage radiance(size.x, size.y);
  std::vector<vec3> row(size.x);
  for (int y = 0; y < size.y; ++y) {
    for (vec3& color : row) color = format.read(std::exchange(texel, texel + format.size));
    radiance.set(0, y, row);
  }
  return std::move(radiance).finish();
}

}  // namespace

Ktx2Faces ktx2Faces(std::string_view bytes) {
  const std::optional<Header> header = readHeader(bytes);
  if (!header || header->faces == 1) return Ktx2Faces::One;
  return valueOf(*header, kKtx2WorldAxesKey).empty() ? Ktx2Faces::Cube : Ktx2Faces::CubeInWorldAxes;
}

Result<Image> decodeKtx2(std::string_view bytes) {
  const std::optional<Header> header = readHeader(bytes);
  if (!header) return damaged();
  const auto format = std::ranges::find(kFormats, header->vkFormat, &TexelFormat::vkFormat);
  if (format == kFormats.end()) return unread(nameOfFormat(header->vkFormat));
  if (header->supercompression == Zstandard) return unread("Zstandard supercompression");
  if (header->supercompression != None && header->supercompression != Zlib) {
    return unread("supercompression scheme " + std::to_string(header->supercompression));
  }
  if (header->depth > 1 || header->layers > 1) {
    return failure("a KTX2 array or 3D texture is not a sky; save one cube map or panorama");
  }
  if (header->faces != 1 && (header->faces != 6 || header->width != header->height)) {
    return damaged();
  }
  const std::int64_t rows = std::int64_t{header->height} * header->faces;
  if (const Result<> fits = checkPictureSize(header->width, rows); !fits) {
    return failure(fits.error());
  }

  const ivec2 size(header->width, rows);
  const std::uint64_t levelSize = static_cast<std::uint64_t>(rows) * size.x * format->size;
  const bool isPacked = header->supercompression == Zlib;
  const Result<std::string> unpacked = isPacked ? inflated(header->largestLevel, levelSize) : "";
  if (!unpacked) return failure(unpacked.error());
  const std::string_view texels = isPacked ? *unpacked : header->largestLevel;
  if (texels.size() != levelSize) return damaged();
  const bool isBottomUp =
      header->faces == 1 && valueOf(*header, "KTXorientation").starts_with("ru");
  return oriented(decodeTexels(texels.data(), size, *format),
                  isBottomUp ? Orientation::MirrorTopBottom : Orientation::Upright);
}

}  // namespace mirrorball
