// Any picture file, told apart by its first bytes.
#pragma once

#include <string>
#include <string_view>

#include "io/loading/load.hpp"

namespace mirrorball {

inline constexpr std::string_view kExrSignature = "v/1\x01";

bool hasPictureExtension(std::string_view path);
bool hasPictureSignature(std::string_view bytes);

/// Rgb9e5 from .hdr, .exr and .pfm, and Srgba8 from the rest.
Result<Image> decodePicture(const std::string& path, std::string_view bytes,
                            const LoadOptions& options);

}  // namespace mirrorball
