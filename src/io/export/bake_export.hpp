// The maps of image-based lighting as files for a student's own renderer, with a manifest that
// says how to sample them.
#pragma once

#include <cstdint>
#include <vector>

#include "io/export/baked_lighting.hpp"
#include "io/files/files.hpp"

namespace mirrorball {

/// A Radiance file for each face of each level, or a KTX2 file for each map.
enum class BakeFormat : std::uint8_t { Hdr, Ktx2 };

/// Also projects the irradiance onto nine spherical harmonics. A `size` other than 0 reduces the
/// prefiltered map to that.
std::vector<NamedFile> exportBakedLighting(BakedLighting lighting,
                                           BakeFormat format = BakeFormat::Hdr, int size = 0);

}  // namespace mirrorball
