// From pictures as people store skies, to a panorama or to cube faces as the renderer takes them.
#pragma once

#include <vector>

#include "io/loading/load.hpp"

namespace mirrorball {

struct LaidOutSky {
  SkyImage image;
  SkyFacts facts;
};

bool isPanoramaShaped(const Image& picture);

/// A panorama of any shape stretched to 2:1, so that a file of it needs no sky.layout.
Image asPanorama(const Image& picture);

/// The picture's shape tells its layout, or else `skyLayout` does. An OpenEXR environment map's
/// strip has its faces in an order of its own. Errors give only the cause.
Result<LaidOutSky> skyFromPicture(Image picture, SkyLayoutChoice skyLayout, bool isExrEnvironment);

/// Six square faces of one size, in the order of kFaceFileNames.
SkyImage skyFromFaces(std::vector<Image> faces);

/// Cuts apart six squares that lie one below another.
std::vector<Image> facesInColumn(const Image& picture);

}  // namespace mirrorball
