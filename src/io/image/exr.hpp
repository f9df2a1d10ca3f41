// OpenEXR, through OpenEXRCore. Nothing else in src/io refers to this file, so that the page can
// build it as a module of its own.
#pragma once

#include <string_view>

#include "core/image.hpp"
#include "core/result.hpp"

namespace mirrorball {

/// The top level of the first part, as Rgb9e5. Errors give only the cause.
Result<Image> decodeExr(std::string_view bytes);

}  // namespace mirrorball
