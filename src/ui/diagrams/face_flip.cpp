// Why a face is mirrored as it is loaded: a cube map's u runs right to left for a viewer inside.
#include <algorithm>
#include <array>

#include "ui/diagrams/cube_drawing.hpp"

namespace mirrorball::ui {

void drawFlip(Board& board) {
  board.dimPicture();
  const bool flipped = board.frame.settings.diagramFlip;
  const Sketch card = board.addCard(54);
  card.text({12, 18}, "On the face ahead, −Z, u grows toward −X: to the viewer’s left.");
  card.text({12, 36},
            flipped ? "Mirrored on loading and again by the lookup, it reads right."
                    : "Copied as it is, the file is mirrored by the lookup.",
            flipped ? ink::kNormal : ink::kWrong);

  constexpr int kAhead = 5;
  constexpr float kGap = 18;
  const Rectangle free = board.freeArea();
  const float side = std::min((free.size.x - 3 * kGap) / 3, free.size.y - 60);
  const unsigned stored = board.preview({"sky", kAhead}, vec2(side));
  const Sketch& sketch = board.sketch;
  constexpr std::array kCaptions{"The file", "In the cube map", "Seen from inside"};
  for (int stage = 0; stage < 3; ++stage) {
    const vec2 offset(static_cast<float>(stage - 1) * (side + kGap), 0);
    const Rectangle place{free.center() + offset - side / 2, vec2(side)};
    // The renderer's own face has been flipped, so the file is its mirror image.
    const std::array mirrored{true, !flipped, flipped};
    sketch.picture(place, stored, mirrored[stage]);
    const Color verdict = flipped ? ink::kNormal : ink::kWrong;
    sketch.outline(place, stage == 2 ? verdict : ink::kRule, 1.2F);
    sketch.text(place.at({0.5F, 0}) - vec2(0, 12), kCaptions[stage], ink::kText, kCentered);
    if (stage == 0) continue;
    const vec2 left = place.at({0, 0.5F});
    sketch.arrow(left - vec2(kGap - 3, 0), left - vec2(3, 0), ink::kDim, 1.2F);
    const vec2 below = place.at({0.5F, 1}) + vec2(0, 12);
    const vec2 reach(stage == 1 ? 0.3F * side : -0.3F * side, 0);
    sketch.arrow(below - reach, below + reach, faceColor(kAhead));
    sketch.text(below + vec2(0, 10), "u", faceColor(kAhead), kCentered);
  }
}

}  // namespace mirrorball::ui
