// Turning the pictures that MTL files name into the maps that materials take.
#pragma once

#include "core/image.hpp"

namespace mirrorball {

/// A bump map is a height map if it is grey; otherwise it holds normals, as Blender's do.
bool isGrey(const Image& picture);

/// White lies `strength` hundredths of the picture's width above black.
Image normalsFromHeights(const Image& heights, float strength);

/// `color` with the mask's alpha as its own, or the mask's brightness if the mask is opaque.
Image withCutOut(Image color, const Image& mask);

}  // namespace mirrorball
