#include "io/sky/sky_layout.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

#include "core/color.hpp"
#include "io/image/orientation.hpp"
#include "io/image/radiance_image.hpp"
#include "io/sky/cube_faces.hpp"
#include "io/sky/sky_sampling.hpp"

namespace mirrorball {
namespace {

/// Six of these are just within kMaxTexels.
constexpr int kLargestFace = 4729;

/// A layout that holds a cube's faces in the cells of a grid.
struct Grid {
  SkyLayoutChoice choice;
  const char* name;
  ivec2 cells;
};

constexpr auto kGrids =
    std::to_array<Grid>({{SkyLayoutChoice::Cross, "cross", {4, 3}},
                         {SkyLayoutChoice::VerticalCross, "vertical-cross", {3, 4}},
                         {SkyLayoutChoice::Strip, "strip", {6, 1}},
                         {SkyLayoutChoice::VerticalStrip, "vertical-strip", {1, 6}}});

ivec2 sizeOf(const Image& picture) { return {picture.width, picture.height}; }

/// Editors round a picture's sides, so a few texels over are let pass.
bool hasSquareCells(const Image& picture, const Grid& grid) {
  const ivec2 cell = sizeOf(picture) / grid.cells;
  return cell.x > 0 && cell.x == cell.y;
}

bool isSquare(const Image& picture) {
  return std::abs(picture.width - picture.height) <= picture.width / 50;
}

bool isRoughlySquare(ivec2 size) {
  return size.x > 0 && size.x <= 2 * size.y && size.y <= 2 * size.x;
}

Image cropped(const Image& picture, ivec2 corner, ivec2 size) {
  Image part{size.x, size.y, picture.format, picture.scale, {}};
  part.texels.reserve(part.index(0, size.y));
  for (int y = 0; y < size.y; ++y) {
    const std::uint32_t* first = &picture.texels[picture.index(corner.x, corner.y + y)];
    part.texels.insert(part.texels.end(), first, first + size.x);
  }
  return part;
}

Image stretched(const Image& picture, ivec2 size) {
  Image result{size.x, size.y, picture.format, picture.scale, {}};
  result.texels.reserve(result.index(0, size.y));
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const vec3 color = samplePicture(picture, (vec2(x, y) + 0.5F) / vec2(size));
      result.texels.push_back(picture.format == PixelFormat::Rgb9e5
                                  ? packRgb9e5(color / picture.scale)
                                  : srgbBytesFromLinear(color) | 0xFF000000U);
    }
  }
  return result;
}

Image faceInCell(const Image& picture, const Grid& grid, ivec2 cell) {
  const ivec2 cellSize = sizeOf(picture) / grid.cells;
  if (cellSize.x == cellSize.y) return cropped(picture, cell * cellSize, cellSize);
  // A stretched picture's cells need not end on whole texels. A texel that two share is left out.
  const ivec2 first = (cell * sizeOf(picture) + grid.cells - 1) / grid.cells;
  const ivec2 end = (cell + 1) * sizeOf(picture) / grid.cells;
  const ivec2 size(std::min(std::max(cellSize.x, cellSize.y), kLargestFace));
  return stretched(cropped(picture, first, glm::max(end - first, 1)), size);
}

std::vector<Image> facesInGrid(const Image& picture, const Grid& grid) {
  std::vector<Image> faces;
  for (int face = 0; face < kCubeFaces; ++face) {
    ivec2 cell(kCrossCells[face][0], kCrossCells[face][1]);
    if (grid.choice == SkyLayoutChoice::Strip) cell = {face, 0};
    if (grid.choice == SkyLayoutChoice::VerticalStrip) cell = {0, face};
    // An upright cross hangs the back face from the bottom one, and so upside down.
    const bool hangs = grid.choice == SkyLayoutChoice::VerticalCross && cell.x == 3;
    faces.push_back(hangs ? oriented(faceInCell(picture, grid, {1, 3}), Orientation::HalfTurn)
                          : faceInCell(picture, grid, cell));
  }
  return faces;
}

/// The ball is as large as fits in the middle of the picture.
Image panoramaFromSphereMap(const Image& ball) {
  const int diameter = std::min(ball.width, ball.height);
  const vec2 extent = isSquare(ball) ? vec2(1) : vec2(diameter) / vec2(sizeOf(ball));
  const int height = std::min(diameter, 4096);
  RadianceImage panorama(2 * height, height);
  // Just inside the rim, whose texels are partly background.
  const float rim = std::max(0.F, 0.5F - 1 / static_cast<float>(diameter));
  std::vector<vec3> row(static_cast<std::size_t>(2) * height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < 2 * height; ++x) {
      const vec3 direction =
          directionFromPanoramaUv((vec2(x, y) + 0.5F) / vec2(2 * height, height));
      vec2 offset = sphereMapUvFromDirection(direction) - 0.5F;
      if (const float radius = glm::length(offset); radius > rim) offset *= rim / radius;
      row[x] = samplePicture(ball, 0.5F + extent * offset);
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

Image asPanorama(const Image& picture) {
  const int height = std::min({std::max(picture.height, picture.width / 2), picture.width, 8192});
  return stretched(picture, {2 * height, height});
}

Result<LaidOutSky> skyFromPicture(Image picture, SkyLayoutChoice skyLayout, bool isExrEnvironment) {
  const ivec2 size = sizeOf(picture);
  const auto panorama = [&](Image image, const char* layout) {
    LaidOutSky sky{{}, {layout, size}};
    sky.image.images.push_back(std::move(image));
    return sky;
  };
  const auto cube = [&](const Grid& grid) {
    std::vector<Image> faces = facesInGrid(picture, grid);
    if (isExrEnvironment && grid.choice == SkyLayoutChoice::VerticalStrip) {
      std::swap(faces[4], faces[5]);
    }
    return LaidOutSky{skyFromFaces(std::move(faces)), {grid.name, size}};
  };
  const auto refusal = [&](const std::string& cause) {
    return failure(std::to_string(size.x) + "x" + std::to_string(size.y) + cause);
  };

  if (skyLayout == SkyLayoutChoice::Equirect || isPanoramaShaped(picture)) {
    return panorama(std::move(picture), "equirect");
  }
  // The setting outlasts the picture that it was meant for, so an exact shape counts for more.
  for (const Grid& grid : kGrids) {
    if (hasSquareCells(picture, grid) && !isSquare(picture)) return cube(grid);
  }
  if (const auto named = std::ranges::find(kGrids, skyLayout, &Grid::choice);
      named != kGrids.end()) {
    if (isRoughlySquare(size / named->cells)) return cube(*named);
    return refusal(" is too far from the " + std::to_string(named->cells.x) + ":" +
                   std::to_string(named->cells.y) + " of sky.layout=" + named->name +
                   ". For a panorama, set sky.layout=equirect");
  }
  if (skyLayout == SkyLayoutChoice::Spheremap && isRoughlySquare(size)) {
    return panorama(panoramaFromSphereMap(picture), "spheremap");
  }
  if (isSquare(picture)) {
    return refusal(
        " is a square picture, not a panorama. For a photograph of a mirror ball, set "
        "sky.layout=spheremap; for a whole sphere, sky.layout=equirect; for a cube's face, give "
        "all "
        "six");
  }
  return refusal(
      " is not the shape of a sky: a panorama is 2:1, a cross 4:3 or 3:4, and a strip 6:1 or 1:6. "
      "If "
      "it shows the whole sphere, set sky.layout=equirect");
}

std::vector<Image> facesInColumn(const Image& picture) {
  return facesInGrid(picture, kGrids.back());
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

}  // namespace mirrorball
