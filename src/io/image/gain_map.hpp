// An Ultra HDR photograph is two JPEGs in one file: an ordinary picture, and a gain map that says
// by how many stops each texel was really brighter.
#pragma once

#include <string_view>

#include "core/image.hpp"
#include "core/result.hpp"
#include "io/image/photo_metadata.hpp"

namespace mirrorball {

/// `base` and `metadata` are those of the JPEG that `file` starts with. Gives radiance as Rgb9e5,
/// or `base` itself if there is no gain map. Errors give only the cause.
Result<Image> withGainMap(Image base, const PhotoMetadata& metadata, std::string_view file);

}  // namespace mirrorball
