// Any picture file, told apart by its first bytes.
#pragma once

#include <string>
#include <string_view>

#include "io/loading/load.hpp"

namespace mirrorball {

inline constexpr std::string_view kExrSignature = "v/1\x01";

bool hasPictureExtension(std::string_view path);
bool hasPictureSignature(std::string_view bytes);
/// Radiance HDR, OpenEXR, PFM or KTX2.
bool isOnlyForSkies(std::string_view bytes);

/// The light that a picture shows, upright: Rgb9e5 where the file holds radiance or a gain map, and
/// otherwise Srgba8.
Result<Image> decodePicture(const std::string& path, std::string_view bytes,
                            const LoadOptions& options);

/// A material's map, as Srgba8. Uvs refer to the texels as they are stored, and a colour cannot
/// pass 1, so Exif's orientation and any gain map are ignored.
Result<Image> decodeMap(const std::string& path, std::string_view bytes,
                        const LoadOptions& options);

}  // namespace mirrorball
