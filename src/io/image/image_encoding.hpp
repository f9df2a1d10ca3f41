// Pictures to the bytes of files.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "core/image.hpp"
#include "core/result.hpp"

namespace mirrorball {

enum class ImageFileType : std::uint8_t { Png, Hdr, Pfm };

/// From a name that ends in .png, .hdr or .pfm, in any letter case.
Result<ImageFileType> imageFileType(std::string_view path);
/// With its dot.
std::string_view extensionOf(ImageFileType type);

/// An 8-bit image's bytes as they are.
std::string encodePng(const Image& image);

/// Linear RGB. A PNG clips it to 1 and gives it the sRGB curve.
std::string encodeImage(const FloatImage& image, ImageFileType type);

/// Fills row `y` with linear RGB. Rows are asked for in order, from the top.
using RowSource = std::function<void(int y, std::span<vec3> row)>;

/// The same, for a picture that is never in memory as floats.
std::string encodeRows(ivec2 size, ImageFileType type, const RowSource& source);

}  // namespace mirrorball
