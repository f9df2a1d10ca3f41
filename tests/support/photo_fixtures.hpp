// Photographs with the metadata that cameras and editors put into them, made in memory.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string>

#include "core/math.hpp"

namespace mirrorball::test {

using Rgb = glm::ivec3;

/// Each number in `size` bytes.
std::string bigEndian(int size, std::initializer_list<std::int64_t> numbers);
std::string littleEndian(int size, std::initializer_list<std::int64_t> numbers);

/// At the best quality, which keeps a block of 8 by 8 texels in one colour to within a step or two.
std::string jpeg(ivec2 size, const std::function<Rgb(ivec2)>& bytesAt);
std::string plainJpeg(ivec2 size, Rgb bytes);

/// An APPn segment, to go after a JPEG's first two bytes.
std::string jpegSegment(int number, const std::string& data);
std::string withSegments(std::string jpeg, const std::string& segments);

/// From its TIFF header on.
std::string exif(int orientation, bool isBigEndian = false);
std::string exifSegment(const std::string& exif);
/// `description` is all that follows "<rdf:Description".
std::string xmpSegment(const std::string& description);

}  // namespace mirrorball::test
