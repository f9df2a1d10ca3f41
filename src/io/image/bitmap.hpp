// Pictures of eight bits a channel (JPEG, PNG, TGA, BMP), through stb_image.
#pragma once

#include <string_view>

#include "core/image.hpp"
#include "core/result.hpp"

namespace mirrorball {

/// Gives Srgba8. Errors give only the cause.
Result<Image> decodeBitmap(std::string_view bytes);

}  // namespace mirrorball
