// Puts a sky's picture on the GPU as a mipmapped cube map. A panorama is resampled there.
#pragma once

#include "gl/device.hpp"
#include "scene/graph/sky.hpp"

namespace mirrorball {

/// The face size that keeps all of the picture's detail.
int naturalCubeSize(const SkyImage& sky);

/// The cube holds radiance over the picture's scale.
void uploadSky(gl::Device& device, const char* label, const SkyImage& sky, int size,
               gl::Texture& cube);

}  // namespace mirrorball
