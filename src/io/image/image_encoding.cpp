#include "io/image/image_encoding.hpp"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/color.hpp"
#include "io/files/paths.hpp"
#include "io/image/hdr.hpp"

namespace mirrorball {
namespace {

constexpr std::array<std::string_view, 3> kExtensions{".png", ".hdr", ".pfm"};

/// NaN becomes 0.
float limited(float value) { return value > 0 ? std::min(value, 1e30F) : 0; }

std::string bigEndian(std::uint32_t number) {
  return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U),
          static_cast<char>(number >> 8U), static_cast<char>(number)};
}

void addPngChunk(std::string& file, std::string_view type, std::string_view data) {
  file += bigEndian(static_cast<std::uint32_t>(data.size()));
  const std::size_t start = file.size();
  file.append(type).append(data);
  const uLong check = crc32_z(0, reinterpret_cast<const Bytef*>(&file[start]), file.size() - start);
  file += bigEndian(static_cast<std::uint32_t>(check));
}

/// Straight on zlib, which is several times faster than stb_image_write and packs tighter.
/// Reference: the PNG specification, third edition, sections 5 and 9.
std::string pngOf(const Image& image, std::size_t channels) {
  std::string rows((image.width * channels + 1) * image.height, '\0');
  char* out = rows.data();
  for (int y = 0; y < image.height; ++y) {
    *out++ = 1;  // Each byte is stored less the one to its left.
    std::uint32_t left = 0;
    for (const std::uint32_t texel : std::span(&image.texels[image.index(0, y)], image.width)) {
      for (std::size_t shift = 0; shift < 8 * channels; shift += 8) {
        *out++ = static_cast<char>((texel >> shift) - (left >> shift));
      }
      left = texel;
    }
  }
  uLongf size = compressBound(static_cast<uLong>(rows.size()));
  std::string deflated(size, '\0');
  compress2(reinterpret_cast<Bytef*>(deflated.data()), &size,
            reinterpret_cast<const Bytef*>(rows.data()), static_cast<uLong>(rows.size()), 3);
  deflated.resize(size);

  std::string file = "\x89PNG\r\n\x1A\n";
  const char colorType = channels == 4 ? 6 : 2;
  addPngChunk(
      file, "IHDR",
      bigEndian(image.width) + bigEndian(image.height) + std::string{8, colorType, 0, 0, 0});
  addPngChunk(file, "IDAT", deflated);
  addPngChunk(file, "IEND", "");
  return file;
}

std::string encodeSrgb(ivec2 size, const RowSource& source) {
  Image image{size.x, size.y, PixelFormat::Srgba8, 1, {}};
  image.texels.reserve(image.index(0, size.y));
  std::vector<vec3> row(size.x);
  for (int y = 0; y < size.y; ++y) {
    source(y, row);
    for (const vec3& color : row) image.texels.push_back(srgbBytesFromLinear(color));
  }
  return pngOf(image, 3);
}

/// Rounds, where stb_image_write truncates and so darkens a picture each time it is saved.
glm::uvec4 rgbeOf(vec3 given) {
  const vec3 color(limited(given.r), limited(given.g), limited(given.b));
  const std::uint32_t power =
      (std::bit_cast<std::uint32_t>(maxComponent(color)) + (1U << 15U)) >> 23U;
  if (power < 16) return glm::uvec4(0);
  const auto perUnit = std::bit_cast<float>((2 * 127U + 7U - power) << 23U);
  return {glm::uvec3(color * perUnit + 0.5F), power + 2};
}

void addRuns(std::string& file, std::string_view plane) {
  const auto startsRun = [&](std::size_t at) {
    return at + 2 < plane.size() && plane[at] == plane[at + 1] && plane[at] == plane[at + 2];
  };
  while (!plane.empty()) {
    std::size_t count = 1;
    const std::size_t most = std::min<std::size_t>(plane.size(), 127);
    if (startsRun(0)) {
      while (count < most && plane[count] == plane[0]) ++count;
      file += {static_cast<char>(128 + count), plane[0]};
    } else {
      while (count < most && !startsRun(count)) ++count;
      file.append(1, static_cast<char>(count)).append(plane.substr(0, count));
    }
    plane.remove_prefix(count);
  }
}

std::string encodeHdr(ivec2 size, const RowSource& source) {
  std::string file = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y " + std::to_string(size.y) + " +X " +
                     std::to_string(size.x) + "\n";
  const bool runs = hdrAllowsRuns(size.x);
  std::vector<vec3> row(size.x);
  std::string bytes(4 * row.size(), '\0');
  const std::size_t channelStep = runs ? row.size() : 1;  // Runs lie within one channel's plane.
  for (int y = 0; y < size.y; ++y) {
    source(y, row);
    char* out = bytes.data();
    for (const vec3& color : row) {
      const glm::uvec4 rgbe = rgbeOf(color);
      out[0] = static_cast<char>(rgbe.r);
      out[channelStep] = static_cast<char>(rgbe.g);
      out[2 * channelStep] = static_cast<char>(rgbe.b);
      out[3 * channelStep] = static_cast<char>(rgbe.a);
      out += runs ? 1 : 4;
    }
    file += runs ? bigEndian(0x02020000U + size.x) : bytes;
    for (std::size_t plane = 0; runs && plane < 4; ++plane) {
      addRuns(file, std::string_view(bytes).substr(plane * row.size(), row.size()));
    }
  }
  return file;
}

std::string encodePfm(ivec2 size, const RowSource& source) {
  std::string file = "PF\n" + std::to_string(size.x) + " " + std::to_string(size.y) + "\n-1.0\n";
  std::vector<vec3> row(size.x);
  const std::size_t rowBytes = row.size() * sizeof(vec3);
  file.resize(file.size() + rowBytes * size.y);
  for (int y = 0; y < size.y; ++y) {  // The file runs from the bottom up.
    source(y, row);
    std::copy_n(reinterpret_cast<const char*>(row.data()), rowBytes,
                &file[file.size() - (y + 1) * rowBytes]);
  }
  return file;
}

}  // namespace

Result<ImageFileType> imageFileType(std::string_view path) {
  const auto found = std::ranges::find(kExtensions, extension(path));
  if (found == kExtensions.end()) return errorIn(path, "the name must end in .png, .hdr or .pfm");
  return static_cast<ImageFileType>(found - kExtensions.begin());
}

std::string_view extensionOf(ImageFileType type) { return kExtensions[std::to_underlying(type)]; }

std::string encodePng(const Image& image) {
  const auto isOpaque = [](std::uint32_t texel) { return texel >> 24U == 255; };
  return pngOf(image, std::ranges::all_of(image.texels, isOpaque) ? 3 : 4);
}

std::string encodeRows(ivec2 size, ImageFileType type, const RowSource& source) {
  if (type == ImageFileType::Png) return encodeSrgb(size, source);
  return type == ImageFileType::Hdr ? encodeHdr(size, source) : encodePfm(size, source);
}

std::string encodeImage(const FloatImage& image, ImageFileType type) {
  return encodeRows({image.width, image.height}, type, [&](int y, std::span<vec3> row) {
    for (int x = 0; x < image.width; ++x) row[x] = vec3(image.at(x, y));
  });
}

}  // namespace mirrorball
