// A cube map's faces, drawn flat as a cross or in perspective.
#pragma once

#include <array>
#include <string>

#include "ui/diagrams/board.hpp"

namespace mirrorball::ui {

/// "+X", with a real minus sign.
Words faceName(int face);
/// Red, green and blue stand for X, Y and Z.
Color faceColor(int face);

/// Where a face lies in the cross that fills `area`, which is 4 by 3. Faces are shown as they are
/// stored, with u to the right and v down, which is the cube seen from outside.
Rectangle placeInCross(Rectangle area, int face);
void drawCross(const Board& board, const Sketch& sketch, Rectangle area,
               const std::string& texture);
void markOnCross(const Sketch& sketch, Rectangle area, CubePoint texel, Color color);

/// A flat square in perspective: its corners at uv (0, 0), (1, 0), (1, 1) and (0, 1), each as its
/// place in the sketch and its distance ahead of the eye.
using ProjectedFace = std::array<vec3, 4>;
inline constexpr std::array<vec2, 4> kCornerUvs{vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 1)};

vec2 pointOnFace(const ProjectedFace& face, vec2 uv);
void drawFacePicture(const Sketch& sketch, const ProjectedFace& face, unsigned texture, Color tint);
void drawFaceOutline(const Sketch& sketch, const ProjectedFace& face, Color color, float width);

}  // namespace mirrorball::ui
