// A sky in another layout: what `convert` writes and the page exports. Each loads back the same.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "io/files/files.hpp"
#include "io/files/for_each.hpp"
#include "io/files/progress.hpp"
#include "io/image/image_encoding.hpp"
#include "scene/graph/sky.hpp"

namespace mirrorball {

enum class SkyTarget : std::uint8_t { Equirect, Faces, Cross, Spheremap };

/// From "equirect", "faces", "cross" or "spheremap".
Result<SkyTarget> skyTargetNamed(std::string_view name);

struct SkyExport {
  SkyTarget target = SkyTarget::Equirect;
  ImageFileType type = ImageFileType::Hdr;
  /// The width of a panorama or sphere map, or of one face. 0 keeps the sky's detail.
  int size = 0;
};

/// Six files "posx.hdr", "negx.hdr"..., or one named after the target.
Result<std::vector<NamedFile>> exportSky(const SkyImage& sky, const SkyExport& request,
                                         const Progress& progress = {},
                                         ForEach forEach = forEachInTurn);

}  // namespace mirrorball
