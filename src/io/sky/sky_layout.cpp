#include "io/sky/sky_layout.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

#include "io/image/radiance_image.hpp"
#include "io/sky/cube_faces.hpp"
#include "io/sky/sky_sampling.hpp"

namespace mirrorball {
namespace {

/// Editors round a picture's sides, so a few texels over are let pass.
bool isGrid(const Image& picture, int columns, int rows) {
  const int cell = picture.width / columns;
  return cell > 0 && cell == picture.height / rows;
}

Image cellOf(const Image& picture, int size, int column, int row) {
  Image cell{size, size, picture.format, picture.scale, {}};
  cell.texels.reserve(cell.index(0, size));
  for (int y = 0; y < size; ++y) {
    const std::uint32_t* first = &picture.texels[picture.index(column * size, row * size + y)];
    cell.texels.insert(cell.texels.end(), first, first + size);
  }
  return cell;
}

std::vector<Image> facesOfCross(const Image& picture, bool upright) {
  const int size = picture.width / (upright ? 3 : 4);
  std::vector<Image> faces;
  for (const auto& [column, row] : kCrossCells) {
    // An upright cross hangs the back face from the bottom one, and so upside down.
    faces.push_back(upright && column == 3 ? turnedClockwise(cellOf(picture, size, 1, 3), 2)
                                           : cellOf(picture, size, column, row));
  }
  return faces;
}

std::vector<Image> facesOfStrip(const Image& picture, bool upright) {
  std::vector<Image> faces;
  faces.reserve(kCubeFaces);
  for (int face = 0; face < kCubeFaces; ++face) {
    faces.push_back(upright ? cellOf(picture, picture.height / kCubeFaces, 0, face)
                            : cellOf(picture, picture.width / kCubeFaces, face, 0));
  }
  return faces;
}

Image panoramaFromSphereMap(const Image& ball) {
  const int height = std::min(ball.height, 4096);
  RadianceImage panorama(2 * height, height);
  // Just inside the rim, whose texels are partly background.
  const float rim = std::max(0.F, 0.5F - 1 / static_cast<float>(ball.width));
  std::vector<vec3> row(static_cast<std::size_t>(2) * height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < 2 * height; ++x) {
      const vec3 direction =
          directionFromPanoramaUv((vec2(x, y) + 0.5F) / vec2(2 * height, height));
      vec2 offset = sphereMapUvFromDirection(direction) - 0.5F;
      if (const float radius = glm::length(offset); radius > rim) offset *= rim / radius;
      row[x] = samplePicture(ball, 0.5F + offset);
    }
    panorama.set(0, y, row);
  }
  return std::move(panorama).finish();
}

Image rescaled(const Image& image, float scale) {
  Image result{image.width, image.height, PixelFormat::Rgb9e5, scale, {}};
  result.texels.reserve(image.texels.size());
  std::vector<vec3> row(image.width);
  for (int y = 0; y < image.height; ++y) {
    image.linearRow(y, row.data());
    for (const vec3& color : row) result.texels.push_back(packRgb9e5(color / scale));
  }
  return result;
}

}  // namespace

bool isPanoramaShaped(const Image& picture) {
  // An odd width is a texel out, which in all but the tiniest pictures is no other layout.
  const int slack = std::max(picture.width / 50, picture.width > 8 ? 1 : 0);
  return std::abs(picture.width - 2 * picture.height) <= slack;
}

Result<LaidOutSky> skyFromPicture(Image picture, SkyLayoutChoice skyLayout, bool isExrEnvironment) {
  const ivec2 size(picture.width, picture.height);
  const auto panorama = [&](Image image, const char* layout) {
    LaidOutSky sky{{}, {layout, size}};
    sky.image.images.push_back(std::move(image));
    return sky;
  };
  const auto cube = [&](std::vector<Image> faces, const char* layout) {
    return LaidOutSky{skyFromFaces(std::move(faces)), {layout, size}};
  };
  const std::string sizeText = std::to_string(size.x) + "x" + std::to_string(size.y);
  if (isPanoramaShaped(picture)) return panorama(std::move(picture), "equirect");
  if (std::abs(size.x - size.y) <= size.x / 50) {
    if (skyLayout == SkyLayoutChoice::Spheremap)
      return panorama(panoramaFromSphereMap(picture), "spheremap");
    return failure("a square picture (" + sizeText +
                   ") is not a panorama. For a photograph of a mirror ball, set "
                   "sky.layout=spheremap; for a cube's face, give all six");
  }
  if (isGrid(picture, 4, 3)) return cube(facesOfCross(picture, false), "cross");
  if (isGrid(picture, 3, 4)) return cube(facesOfCross(picture, true), "vertical-cross");
  if (isGrid(picture, 6, 1)) return cube(facesOfStrip(picture, false), "strip");
  if (isGrid(picture, 1, 6)) {
    std::vector<Image> faces = facesOfStrip(picture, true);
    if (isExrEnvironment) std::swap(faces[4], faces[5]);
    return cube(std::move(faces), "vertical-strip");
  }
  return failure(sizeText +
                 " is not the shape of a sky: a panorama is 2:1, a cross 4:3 or 3:4, and a strip "
                 "6:1 or 1:6");
}

SkyImage skyFromFaces(std::vector<Image> faces) {
  float scale = 0;
  bool radiance = false;
  for (const Image& face : faces) {
    scale = std::max(scale, face.scale);
    radiance = radiance || face.format == PixelFormat::Rgb9e5;
  }
  for (int face = 0; face < kCubeFaces; ++face) {
    Image& image = faces[face];
    if (radiance && (image.format != PixelFormat::Rgb9e5 || image.scale != scale)) {
      image = rescaled(image, scale);
    }
    mirrorFace(image, face);
  }
  std::swap(faces[4], faces[counterpartFace(4)]);
  return {std::move(faces)};
}

Image turnedClockwise(const Image& picture, int quarterTurns) {
  Image turned = picture;
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      ivec2 from(x, y);
      for (int turn = 0; turn < quarterTurns; ++turn) from = {from.y, picture.width - 1 - from.x};
      turned.texels[turned.index(x, y)] = picture.texels[picture.index(from.x, from.y)];
    }
  }
  return turned;
}

}  // namespace mirrorball
