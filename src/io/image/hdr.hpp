// Radiance's .hdr and the portable float map, .pfm. stb_image reads the first too, but ignores
// EXPOSURE, takes a truncated file for whole, and goes by way of floats.
// Reference: Ward, "Real Pixels", Graphics Gems II, 1991.
#pragma once

#include <string_view>

#include "core/image.hpp"
#include "core/result.hpp"

namespace mirrorball {

/// Both give Rgb9e5. Errors give only the cause.
Result<Image> decodeHdr(std::string_view bytes);
Result<Image> decodePfm(std::string_view bytes);

/// Rows of other widths cannot be run-length encoded.
inline bool hdrAllowsRuns(int width) { return width >= 8 && width < 32768; }

}  // namespace mirrorball
