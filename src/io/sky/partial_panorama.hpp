// A phone's panorama seldom covers the whole sphere. Its GPano tags say which part it shows.
// Reference: Google, "Photo Sphere XMP Metadata".
#pragma once

#include <optional>
#include <string_view>

#include "core/image.hpp"

namespace mirrorball {

/// In shares of the whole panorama's width and height, from its top left.
struct PanoramaArea {
  glm::dvec2 corner{0};
  glm::dvec2 size{1};
};

/// Nothing if there are no such tags, or if the picture has been cropped since they were written.
std::optional<PanoramaArea> panoramaArea(std::string_view xmp, const Image& picture);

/// The whole panorama, black where the picture does not reach.
Image placedOnSphere(Image picture, const PanoramaArea& area);

}  // namespace mirrorball
