// How to read a gain map's bytes. Its own JPEG says so, in XMP or in ISO's binary form.
// References: Android's "Ultra HDR Image Format"; ISO 21496-1.
#pragma once

#include "core/math.hpp"
#include "core/result.hpp"
#include "io/image/photo_metadata.hpp"

namespace mirrorball {

/// Each channel has its own values. The defaults are those of XMP.
struct GainMapMetadata {
  vec3 leastStops{0};  ///< The gain for the byte 0...
  vec3 mostStops{0};   ///< ...and for 255.
  vec3 gamma{1};
  /// Added before the gain and taken off after it, so that black can be brightened too.
  vec3 baseOffset{1.F / 64};
  vec3 hdrOffset{1.F / 64};
  bool baseIsHdr = false;  ///< The map then leads to the dimmer picture.
  bool usesBasePrimaries = true;
};

/// True of a photograph that has a gain map, and of that map.
bool mentionsGainMap(const PhotoMetadata& metadata);

/// From the map's metadata. Errors give only the cause.
Result<GainMapMetadata> readGainMapMetadata(const PhotoMetadata& metadata);

}  // namespace mirrorball
