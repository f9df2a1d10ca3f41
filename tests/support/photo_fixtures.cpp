#include "support/photo_fixtures.hpp"

#include <stb_image_write.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string>
#include <vector>

namespace mirrorball::test {

std::string littleEndian(int size, std::initializer_list<std::int64_t> numbers) {
  std::string bytes;
  for (const std::int64_t number : numbers) {
    for (int byte = 0; byte < size; ++byte) bytes += static_cast<char>(number >> 8 * byte);
  }
  return bytes;
}

std::string bigEndian(int size, std::initializer_list<std::int64_t> numbers) {
  std::string bytes = littleEndian(size, numbers);
  for (auto at = bytes.begin(); at != bytes.end(); at += size) std::reverse(at, at + size);
  return bytes;
}

std::string jpeg(ivec2 size, const std::function<Rgb(ivec2)>& bytesAt) {
  std::vector<std::uint8_t> rgb;
  for (int at = 0; at < 3 * size.x * size.y; ++at) {
    rgb.push_back(static_cast<std::uint8_t>(bytesAt({at / 3 % size.x, at / 3 / size.x})[at % 3]));
  }
  std::string file;
  const auto append = [](void* to, void* data, int count) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), count);
  };
  stbi_write_jpg_to_func(append, &file, size.x, size.y, 3, rgb.data(), 100);
  return file;
}

std::string plainJpeg(ivec2 size, Rgb bytes) {
  return jpeg(size, [&](ivec2) { return bytes; });
}

std::string jpegSegment(int number, const std::string& data) {
  return bigEndian(2, {0xFFE0 + number, static_cast<int>(data.size()) + 2}) + data;
}

std::string withSegments(std::string jpeg, const std::string& segments) {
  return jpeg.insert(2, segments);
}

std::string exif(int orientation, bool isBigEndian) {
  const auto put = isBigEndian ? bigEndian : littleEndian;
  const auto entry = [&](int tag, int value) {
    return put(2, {tag, 3}) + put(4, {1}) + put(2, {value, 0});
  };
  return (isBigEndian ? "MM" : "II") + put(2, {42}) + put(4, {8}) + put(2, {2}) + entry(0x100, 6) +
         entry(0x112, orientation) + put(4, {0});
}

std::string exifSegment(const std::string& exif) {
  return jpegSegment(1, std::string("Exif\0\0", 6) + exif);
}

std::string xmpSegment(const std::string& description) {
  return jpegSegment(1, std::string("http://ns.adobe.com/xap/1.0/") + '\0' +
                            "<x:xmpmeta xmlns:x='adobe:ns:meta/'><rdf:RDF><rdf:Description " +
                            description + "</rdf:RDF></x:xmpmeta>");
}

}  // namespace mirrorball::test
