// Pictures to the bytes of files.
#pragma once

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

}  // namespace mirrorball
