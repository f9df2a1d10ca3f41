#include "ui/diagrams/cube_drawing.hpp"

#include <array>
#include <cstddef>
#include <string>

namespace mirrorball::ui {

Words faceName(int face) { return formatted("%s", kFaceNames[face]); }

Color faceColor(int face) {
  constexpr std::array kAxisColors{rgb(0xFF8F85), rgb(0x8BE39B), rgb(0x86B9FF)};
  return kAxisColors[face / 2];
}

Rectangle placeInCross(Rectangle area, int face) {
  constexpr std::array kCells{vec2(2, 1), vec2(0, 1), vec2(1, 0),
                              vec2(1, 2), vec2(1, 1), vec2(3, 1)};
  const vec2 cell = area.size / vec2(4, 3);
  return {area.min + kCells[face] * cell, cell};
}

void drawCross(const Board& board, const Sketch& sketch, Rectangle area,
               const std::string& texture) {
  for (int face = 0; face < kCubeFaces; ++face) {
    const Rectangle place = placeInCross(area, face);
    sketch.picture(place, board.preview({texture, face}, place.size));
    sketch.outline(place, faded(ink::kText, 0.35F), 0.7F);
    if (place.size.x > 40) sketch.tag(place.min + vec2(14, 10), faceName(face), faceColor(face));
  }
}

void markOnCross(const Sketch& sketch, Rectangle area, CubePoint texel, Color color) {
  const Rectangle place = placeInCross(area, texel.face);
  sketch.outline(place, color, 1.2F);
  sketch.marker(place.at(texel.uv), color);
}

vec2 pointOnFace(const ProjectedFace& face, vec2 uv) {
  // Times its distance, a projected point is linear across the face.
  const auto linear = [&face](int corner) { return vec3(vec2(face[corner]), 1) * face[corner].z; };
  const vec3 point = linear(0) + uv.x * (linear(1) - linear(0)) + uv.y * (linear(3) - linear(0));
  return vec2(point) / point.z;
}

void drawFacePicture(const Sketch& sketch, const ProjectedFace& face, unsigned texture,
                     Color tint) {
  // Dear ImGui maps textures without perspective, which does not show on small enough quads.
  constexpr int kCells = 8;
  std::array<TexturedPoint, std::size_t{4} * kCells * kCells> corners{};
  for (int index = 0; index < 4 * kCells * kCells; ++index) {
    const ivec2 cell(index / 4 % kCells, index / 4 / kCells);
    const vec2 uv = (vec2(cell) + kCornerUvs[index % 4]) / static_cast<float>(kCells);
    corners[index] = {pointOnFace(face, uv), uv};
  }
  sketch.quads(corners, texture, tint);
}

void drawFaceOutline(const Sketch& sketch, const ProjectedFace& face, Color color, float width) {
  for (int corner = 0; corner < 4; ++corner) {
    sketch.line(vec2(face[corner]), vec2(face[(corner + 1) % 4]), color, width);
  }
}

}  // namespace mirrorball::ui
