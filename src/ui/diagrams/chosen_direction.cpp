#include "ui/diagrams/chosen_direction.hpp"

#include <cmath>

#include "ui/diagrams/cube_drawing.hpp"

namespace mirrorball::ui {
namespace {

/// Says which component of a direction a face's axis picks out: "s = -z".
Words componentNamed(int letter, vec3 axis) {
  const int face = cubePointFromDirection(axis).face;
  return formatted("%c = %s%c", letter, face % 2 == 0 ? "" : "-", 'x' + face / 2);
}

bool usesAngles(const Settings& settings) {
  static const Settings usual;
  return settings.diagramAzimuth != usual.diagramAzimuth ||
         settings.diagramElevation != usual.diagramElevation;
}

}  // namespace

vec3 chosenDirection(const Settings& settings) {
  const vec3 typed(settings.diagramX, settings.diagramY, settings.diagramZ);
  // The zero vector points nowhere, and one passes it on the way to typing another.
  if (!usesAngles(settings) && typed != vec3(0)) return typed;
  const float azimuth = glm::radians(settings.diagramAzimuth);
  const float elevation = glm::radians(settings.diagramElevation);
  return {std::cos(elevation) * std::sin(azimuth), std::sin(elevation),
          -std::cos(elevation) * std::cos(azimuth)};
}

void chooseDirection(Settings& settings, vec3 direction) {
  if (!usesAngles(settings)) {
    const vec3 rounded = glm::round(100.F * glm::clamp(direction, -10.F, 10.F)) / 100.F;
    settings.diagramX = rounded.x;
    settings.diagramY = rounded.y;
    settings.diagramZ = rounded.z;
    return;
  }
  const float level = std::hypot(direction.x, direction.z);
  settings.diagramAzimuth = std::round(glm::degrees(std::atan2(direction.x, -direction.z)));
  settings.diagramElevation = std::round(glm::degrees(std::atan2(direction.y, level)));
}

void drawWorking(Board& board, vec3 direction) {
  const Sketch card = board.addCard(92);
  const CubePoint texel = cubePointFromDirection(direction);
  const mat3& axes = faceAxes(texel.face);
  const vec3 onFace = direction * axes;
  card.text({12, 17}, "Direction", ink::kDim);
  card.text({74, 17}, formatted("(%.2f, %.2f, %.2f)", direction.x, direction.y, direction.z),
            ink::kIncident);
  card.text({12, 36}, "Major axis", ink::kDim);
  card.text({74, 36},
            formatted("|%c| = %.2f, so the face is %s", 'x' + texel.face / 2, onFace.z,
                      kFaceNames[texel.face]),
            faceColor(texel.face));
  for (int axis = 0; axis < 2; ++axis) {
    const float y = 56 + 19 * static_cast<float>(axis);
    card.text({12, y}, componentNamed('s' + axis, axes[axis]), ink::kDim);
    card.text({74, y}, formatted("%c = (%.2f / %.2f + 1) / 2 = %.2f", 'u' + axis, onFace[axis],
                                 onFace.z, texel.uv[axis]));
  }
  const Rectangle cross{{258, 12}, {92, 69}};
  drawCross(board, card, cross, "sky");
  markOnCross(card, cross, texel, ink::kIncident);
}

}  // namespace mirrorball::ui
