#include "support/io_fixtures.hpp"

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/directions.hpp"
#include "io/image/exr.hpp"

namespace mirrorball::test {
namespace {

template <typename... Values>
std::string bytesOf(Values... values) {
  std::string bytes;
  (bytes.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
  return bytes;
}

std::string attribute(const std::string& name, const std::string& type, const std::string& value) {
  return name + '\0' + type + '\0' + bytesOf(static_cast<int>(value.size())) + value;
}

}  // namespace

Result<Loaded> loadFiles(const FileList& files, std::vector<std::string> inputs,
                         LoadOptions options) {
  MemoryFiles memory;
  const bool all = inputs.empty();
  for (const NamedFile& file : files) {
    memory.add(file.name, file.bytes);
    if (all) inputs.push_back(file.name);
  }
  options.decodeExr = decodeExr;
  return load(memory, inputs, options);
}

std::string picture(ivec2 size, ImageFileType type, const std::function<vec3(ivec2)>& colorAt) {
  return encodeRows(size, type, [&](int y, std::span<vec3> row) {
    for (int x = 0; x < size.x; ++x) row[x] = colorAt({x, y});
  });
}

std::string plainPng(ivec2 size, vec3 color) {
  return picture(size, ImageFileType::Png, [&](ivec2) { return color; });
}

std::string directionsPanorama(int width, ImageFileType type) {
  const ivec2 size(width, width / 2);
  return picture(size, type, [&](ivec2 at) {
    return radianceFrom(directionFromPanoramaUv((vec2(at) + 0.5F) / vec2(size)));
  });
}

std::string exrPicture(ivec2 size, const std::function<vec3(ivec2)>& colorAt,
                       const ExrHeader& header) {
  constexpr int kFloat = 2;
  std::string channels;
  for (const char name : {'B', 'G', 'R'}) channels += bytesOf(name, '\0', kFloat, 0, 1, 1);
  const ivec4 window(header.dataCorner, header.dataCorner + size - 1);
  std::string file =
      bytesOf(20000630, 2) + attribute("channels", "chlist", channels + '\0') +
      attribute("compression", "compression", bytesOf('\0')) +
      attribute("dataWindow", "box2i", bytesOf(window)) +
      attribute("displayWindow", "box2i", bytesOf(header.displayWindow.value_or(window))) +
      attribute("lineOrder", "lineOrder", bytesOf('\0')) +
      attribute("pixelAspectRatio", "float", bytesOf(1.F)) +
      attribute("screenWindowCenter", "v2f", bytesOf(0.F, 0.F)) +
      attribute("screenWindowWidth", "float", bytesOf(1.F));
  if (header.isEnvironment) file += attribute("envmap", "envmap", bytesOf('\1'));
  std::string chromaticities;
  for (const float number : header.chromaticities) chromaticities += bytesOf(number);
  if (!chromaticities.empty())
    file += attribute("chromaticities", "chromaticities", chromaticities);
  if (!header.colorInteropId.empty())
    file += attribute("colorInteropID", "string", header.colorInteropId);
  file += '\0';
  const int rowBytes = 12 * size.x;
  const int firstRow = static_cast<int>(file.size()) + 8 * size.y;
  for (int y = 0; y < size.y; ++y) file += bytesOf(firstRow + y * (8 + rowBytes), 0);
  for (int y = 0; y < size.y; ++y) {
    file += bytesOf(window.y + y, rowBytes);
    for (int at = 0; at < 3 * size.x; ++at) {
      file += bytesOf(colorAt({at % size.x, y})[2 - at / size.x]);
    }
  }
  return file;
}

}  // namespace mirrorball::test
