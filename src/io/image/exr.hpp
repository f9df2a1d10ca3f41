// OpenEXR, through OpenEXRCore. Nothing else in src/io refers to this file, so that the page can
// build it as a module of its own.
#pragma once

#include <string_view>

#include "core/image.hpp"
#include "core/result.hpp"

namespace mirrorball {

/// The display window of the first part's top level, as Rgb9e5 in Rec. 709. Errors give only the
/// cause.
Result<Image> decodeExr(std::string_view bytes);

}  // namespace mirrorball
