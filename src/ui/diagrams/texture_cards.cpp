// The textures behind a technique, live, on a card.
#include <algorithm>
#include <array>
#include <cstddef>
#include <numbers>
#include <optional>
#include <span>

#include "ui/diagrams/cube_drawing.hpp"

namespace mirrorball::ui {
namespace {

struct Tile {
  Words caption;
  TextureSlice slice;
  Channels channels = Channels::Rgb;
};

/// A card of pictures of one shape, in rows of `columns`, each with its caption below.
void drawTiles(Board& board, std::span<const Tile> tiles, int columns, float aspect) {
  constexpr float kGap = 5;
  constexpr float kCaption = 17;
  const float width = (Board::kCardWidth - 24 + kGap) / static_cast<float>(columns) - kGap;
  const vec2 size = vec2(aspect, 1) * std::min(width / aspect, 88.F);
  const int rows = (static_cast<int>(tiles.size()) + columns - 1) / columns;
  const Sketch card = board.addCard(16 + static_cast<float>(rows) * (size.y + kCaption));
  int index = 0;
  for (const Tile& tile : tiles) {
    const vec2 cell(ivec2(index % columns, index / columns));
    const vec2 corner =
        vec2(12 + (width - size.x) / 2, 12) + cell * vec2(width + kGap, size.y + kCaption);
    const Rectangle place{corner, size};
    card.picture(place, board.preview(tile.slice, size, {.channels = tile.channels}));
    card.outline(place, ink::kRule, 0.7F);
    card.text(place.at({0.5F, 1}) + vec2(0, 9), tile.caption, ink::kDim, kCentered);
    ++index;
  }
}

void drawNote(Board& board, const char* note) { board.addCard(32).text({12, 16}, note, ink::kDim); }

/// Draws a note instead if the last frame did not make the texture.
std::optional<TextureShape> require(Board& board, const char* label, const char* note) {
  std::optional<TextureShape> texture = board.findTexture(label);
  if (!texture) drawNote(board, note);
  return texture;
}

}  // namespace

void drawSphereMap(Board& board) {
  const auto map = require(board, "sphere map", "This method uses no sphere map.");
  if (!map) return;
  const Sketch card = board.addCard();
  const Rectangle place{{12, 11}, vec2(100)};
  card.roundPicture(place, board.preview({"sphere map"}, place.size));
  card.circle(place.center(), 50 / std::numbers::sqrt2_v<float>, ink::kIncident);
  card.circle(place.center(), 50, ink::kSampled, 1.4F);
  card.marker(place.center(), ink::kNormal);
  card.text({128, 22}, formatted("%d² texels, %s", map->size.x,
                                 board.frame.settings.sphereMapLive ? "made for this view"
                                                                    : "kept from an earlier view"));
  card.text({128, 48}, "Centre: straight back at the viewer", ink::kNormal);
  card.text({128, 72}, "Ring: at right angles to the view", ink::kIncident);
  card.text({128, 96}, "Rim: all one point, behind the ball", ink::kSampled);
}

void drawGbuffer(Board& board) {
  if (!require(board, "gbuffer albedo", "No G-buffer here: set Pipeline to deferred to get one."))
    return;
  static const std::array tiles{Tile{{"Albedo"}, {"gbuffer albedo"}},
                                Tile{{"Normal"}, {"gbuffer normal"}},
                                Tile{{"Metallic"}, {"gbuffer emissive"}, Channels::Alpha},
                                Tile{{"Roughness"}, {"gbuffer normal"}, Channels::Alpha},
                                Tile{{"Occlusion"}, {"gbuffer albedo"}, Channels::Alpha},
                                Tile{{"Depth"}, {"depth"}},
                                Tile{{"Position"}, {"gbuffer position"}}};
  drawTiles(board, tiles, 4, board.frame.view.aspect());
}

void drawShadow(Board& board) {
  const auto map = require(board, "shadow 0", "No light casts a shadow.");
  if (!map) return;
  if (const std::optional<vec2> light = board.project(map->light)) {
    board.sketch.marker(*light, ink::kIncident);
  }
  std::array<Tile, kCubeFaces> tiles;
  for (int face = 0; face < kCubeFaces; ++face) tiles[face] = {faceName(face), {"shadow 0", face}};
  drawTiles(board, tiles, kCubeFaces, 1);
}

void drawSsao(Board& board) {
  if (!require(board, "ssao raw", "Ambient occlusion is off.")) return;
  static const std::array tiles{Tile{{"Normals"}, {"ssao normal"}}, Tile{{"Raw"}, {"ssao raw"}},
                                Tile{{"Blurred"}, {"ssao blurred"}}};
  drawTiles(board, std::span(tiles).first(board.frame.settings.ssaoBlur ? 3 : 2), 3,
            board.frame.view.aspect());
}

void drawIbl(Board& board) {
  const auto map = require(board, "prefiltered", "Nothing here is lit by the sky.");
  if (!map) return;
  // The face that the middle of each sphere reflects.
  const Camera& camera = board.frame.view.camera;
  const int face = cubePointFromDirection(camera.position - camera.target).face;
  std::array<Tile, 6> tiles;
  tiles[0] = {{"Irradiance"}, {"irradiance", face}};
  for (int index = 0; index < 4; ++index) {
    const int level = (index * (map->levels - 1) + 1) / 3;
    tiles[1 + index] = {formatted("r = %.2f", Renderer::prefilteredRoughness(level)),
                        {"prefiltered", face, level}};
  }
  tiles[5] = {{"BRDF"}, {"brdf"}};
  drawTiles(board, tiles, 6, 1);
}

void drawBloom(Board& board) {
  std::array<Tile, 8> tiles;
  std::size_t levels = 0;
  for (const TextureInfo& texture : board.frame.renderer.textures()) {
    if (texture.label.starts_with("bloom ") && levels < tiles.size()) {
      tiles[levels++] = {formatted("%d×%d", texture.size.x, texture.size.y), {texture.label}};
    }
  }
  if (levels == 0) return drawNote(board, "This picture has no bloom.");
  drawTiles(board, std::span(tiles).first(levels), std::max(5, static_cast<int>(levels)),
            board.frame.view.aspect());
}

}  // namespace mirrorball::ui
