// WebP, through libwebp. The loaders reach this only by LoadOptions, so that the page can build it
// as a program of its own.
#pragma once

#include <string_view>

#include "core/image.hpp"
#include "core/result.hpp"

namespace mirrorball {

/// Gives Srgba8. Errors give only the cause.
Result<Image> decodeWebp(std::string_view bytes);

}  // namespace mirrorball
