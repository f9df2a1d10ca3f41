// pack_sky IN.exr OUT.sky QUALITY DEGREES
// Writes a panorama in the form that io/sky/packed_sky.hpp describes, turned about Y as
// sky.rotation would turn it.
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "io/files/disk.hpp"
#include "io/image/exr.hpp"
#include "io/sky/packed_sky.hpp"
#include "tools/tool_main.hpp"

namespace mirrorball {
namespace {

/// One texel in this many lies above the ceiling.
constexpr std::size_t kTexelsPerExactOne = 600;

PackedSkyHeader chooseCurve(const Image& image) {
  std::vector<float> values;
  values.reserve(image.texels.size());
  for (const std::uint32_t texel : image.texels) {
    values.push_back(maxComponent(unpackRgb9e5(texel)));
  }
  std::ranges::sort(values);
  // Detail far below the median is lost in the dark on a screen, and would cost the most bytes.
  return {.scale = image.scale,
          .toe = 0.5F * values[values.size() / 2],
          .ceiling = values[values.size() - values.size() / kTexelsPerExactOne]};
}

std::string packSky(const Image& image, int quality) {
  PackedSkyHeader header = chooseCurve(image);
  std::vector<ExactTexel> exact;
  std::vector<std::uint8_t> bytes;
  for (std::uint32_t index = 0; index < image.texels.size(); ++index) {
    const vec3 color = unpackRgb9e5(image.texels[index]);
    if (maxComponent(color) > header.ceiling) exact.push_back({index, image.texels[index]});
    for (int channel = 0; channel < 3; ++channel) {
      const float byte = header.byteOf(std::min(color[channel], header.ceiling));
      bytes.push_back(static_cast<std::uint8_t>(std::lround(byte)));
    }
  }
  header.exactCount = static_cast<std::uint32_t>(exact.size());
  std::string file(reinterpret_cast<const char*>(&header), sizeof header);
  file.append(reinterpret_cast<const char*>(exact.data()), exact.size() * sizeof(ExactTexel));
  return file + encodeJpeg({image.width, image.height}, bytes, quality);
}

void turn(Image& panorama, int degrees) {
  for (int y = 0; y < panorama.height; ++y) {
    std::uint32_t* row = &panorama.texels[panorama.index(0, y)];
    std::rotate(row, row + panorama.width * degrees / 360, row + panorama.width);
  }
}

Result<> run(const std::vector<std::string>& arguments) {
  if (arguments.size() != 4) return failure("usage: pack_sky IN.exr OUT.sky QUALITY DEGREES");
  const Result<Bytes> bytes = DiskFiles().read(arguments[0]);
  if (!bytes) return failure(bytes.error());
  Result<Image> image = decodeExr(**bytes);
  if (!image) return failure(arguments[0] + ": " + image.error().message);
  turn(*image, std::stoi(arguments[3]));
  return writeFile(arguments[1], packSky(*image, std::stoi(arguments[2])));
}

}  // namespace
}  // namespace mirrorball

int main(int count, char** arguments) {
  return mirrorball::exitStatus(mirrorball::run({arguments + 1, arguments + count}));
}
