// make_textures FOLDER
// Draws the tiling textures. A surface is a function from a point to its colour, height and finish;
// it is saved as NAME-color.jpg, NAME-normal.jpg, and NAME-orm.jpg, which holds occlusion,
// roughness and metallic in red, green and blue.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "core/color.hpp"
#include "io/files/disk.hpp"
#include "tools/tool_main.hpp"

namespace mirrorball {
namespace {

struct Texel {
  vec3 color{1};
  float height = 0;  ///< In metres.
  float occlusion = 1;
  float roughness = 0.5F;
  float metallic = 0;
};

ivec2 wrapped(ivec2 cell, ivec2 period) { return (cell % period + period) % period; }

/// Value noise in octaves, from -1 to 1, that repeats as uv does.
float noise(vec2 uv, ivec2 cells, int octaves, int seed) {
  float sum = 0;
  float weight = 0.5F;
  for (int octave = 0; octave < octaves; ++octave, cells *= 2, weight *= 0.6F) {
    const vec2 at = uv * vec2(cells);
    const vec2 blend = glm::smoothstep(0.F, 1.F, glm::fract(at));
    const auto corner = [&](int x, int y) {
      return 2 * randomAt(wrapped(ivec2(at) + ivec2(x, y), cells), 16 * seed + octave) - 1;
    };
    sum += weight * glm::mix(glm::mix(corner(0, 0), corner(1, 0), blend.x),
                             glm::mix(corner(0, 1), corner(1, 1), blend.x), blend.y);
  }
  return sum;
}

/// The brick that a point lies on.
struct Brick {
  ivec2 id;
  vec2 offset;  ///< From its middle, in metres.
  vec2 size;
};

Texel brickwork(vec2 uv, const Brick& brick, float joint, vec3 mortar) {
  const auto random = [&](int seed) { return randomAt(brick.id, seed); };
  const float grain = noise(uv, ivec2(128), 3, 1);
  const float stain = noise(uv, ivec2(12), 4, 2);
  constexpr float kCorner = 0.008F;
  const vec2 beyond = glm::abs(brick.offset) - 0.5F * (brick.size - joint) + kCorner;
  const float inside = kCorner - glm::length(glm::max(beyond, 0.F)) -
                       std::min(std::max(beyond.x, beyond.y), 0.F) +
                       0.002F * noise(uv, ivec2(48), 3, 3);
  const float onBrick = glm::smoothstep(-0.001F, 0.0015F, inside);
  const float bevel = glm::smoothstep(-0.003F, 0.008F, inside);

  vec3 clay = glm::mix(vec3(0.26F, 0.095F, 0.06F), vec3(0.36F, 0.19F, 0.115F), random(1));
  if (random(2) < 0.16F) clay = glm::mix(clay, vec3(0.13F, 0.095F, 0.09F), 0.65F);  // Overfired.
  clay *= (0.85F + 0.3F * random(3)) * (1 + 0.3F * stain + 0.25F * grain);
  const vec2 tilt = 0.03F * (vec2(random(4), random(5)) - 0.5F);
  return {
      .color = glm::mix(mortar * (1 + 0.6F * grain), clay, onBrick),
      .height = bevel * (0.005F + glm::dot(tilt, brick.offset) + 0.001F * stain) + 0.0005F * grain,
      .occlusion = glm::mix(0.4F, 1.F, bevel),
      .roughness =
          glm::mix(0.95F, 0.46F + 0.18F * random(6) + 0.2F * stain + 0.12F * grain, onBrick)};
}

constexpr float kBrickTile = 1.6F;  ///< Metres.

/// Herringbone. Each brick covers two cells of a grid, and the pattern repeats every four.
Texel paving(vec2 uv) {
  constexpr int kCells = 16;
  constexpr float kCell = kBrickTile / kCells;
  ivec2 first(uv * static_cast<float>(kCells));
  const int phase = (first.x - first.y + kCells) % 4;
  if (phase == 1) --first.x;
  if (phase == 2) --first.y;
  const vec2 cells = phase < 2 ? vec2(2, 1) : vec2(1, 2);
  const vec2 offset = uv * kBrickTile - kCell * (vec2(first) + 0.5F * cells);
  return brickwork(uv, {wrapped(first, ivec2(kCells)), offset, kCell * cells}, 0.006F,
                   {0.06F, 0.052F, 0.042F});
}

/// Running bond: every other course is moved along by half a brick.
Texel wall(vec2 uv) {
  const ivec2 count(7, 20);
  vec2 at = uv * vec2(count);
  if (static_cast<int>(at.y) % 2 == 1) at.x += 0.5F;
  const vec2 size = kBrickTile / vec2(count);
  Texel texel = brickwork(uv, {wrapped(ivec2(at), count), (glm::fract(at) - 0.5F) * size, size},
                          0.011F, {0.34F, 0.31F, 0.27F});
  texel.roughness = 0.6F + 0.4F * texel.roughness;
  return texel;
}

/// Cast iron under dark paint, worn through in places.
Texel iron(vec2 uv) {
  const float pits = noise(uv, ivec2(48), 3, 4);
  const float patina = noise(uv, {6, 3}, 4, 5);
  const float bare = glm::smoothstep(0.42F, 0.5F, noise(uv, ivec2(10), 5, 6));
  return {.color = glm::mix(vec3(0.036F, 0.044F, 0.042F) * (1 + 0.5F * patina),
                            vec3(0.2F, 0.18F, 0.16F), bare),
          .height = 0.0003F * pits - 0.0002F * bare,
          .roughness = 0.38F + 0.15F * patina + 0.08F * pits + 0.1F * bare,
          .metallic = bare};
}

/// Brass, hammered and a little tarnished.
Texel brass(vec2 uv) {
  constexpr int kDents = 10;
  const vec2 at = uv * static_cast<float>(kDents);
  float nearest = 2;
  for (int neighbour = 0; neighbour < 9; ++neighbour) {
    const ivec2 cell = ivec2(at) + ivec2(neighbour % 3, neighbour / 3) - 1;
    const ivec2 id = wrapped(cell, ivec2(kDents));
    nearest =
        std::min(nearest, glm::distance(at, vec2(cell) + vec2(randomAt(id, 1), randomAt(id, 2))));
  }
  const float tarnish = glm::smoothstep(-0.2F, 0.7F, noise(uv, ivec2(5), 4, 7));
  return {.color = glm::mix(vec3(0.91F, 0.72F, 0.38F), vec3(0.62F, 0.43F, 0.2F), tarnish),
          .height = 0.004F * nearest * nearest,
          .roughness = 0.24F + 0.16F * tarnish,
          .metallic = 1};
}

struct Surface {
  const char* name;
  Texel (*at)(vec2 uv);
  int texels;
  float metres;
};

void draw(const Surface& surface, std::vector<NamedFile>& files) {
  const ivec2 size(surface.texels);
  std::vector<Texel> texels;
  texels.reserve(static_cast<std::size_t>(size.x) * size.y);
  for (int index = 0; index < size.x * size.y; ++index) {
    texels.push_back(surface.at((vec2(index % size.x, index / size.x) + 0.5F) / vec2(size)));
  }
  const auto height = [&](ivec2 at) {
    at = wrapped(at, size);
    return texels[at.y * size.x + at.x].height;
  };
  std::array<std::vector<std::uint8_t>, 3> maps;
  for (int index = 0; index < size.x * size.y; ++index) {
    const Texel& texel = texels[index];
    const ivec2 at(index % size.x, index / size.x);
    const vec3 normal = glm::normalize(vec3(height(at - ivec2(1, 0)) - height(at + ivec2(1, 0)),
                                            height(at + ivec2(0, 1)) - height(at - ivec2(0, 1)),
                                            2 * surface.metres / static_cast<float>(size.x)));
    const vec3 finish(texel.occlusion, texel.roughness, texel.metallic);
    for (int channel = 0; channel < 3; ++channel) {
      const vec3 values(srgbFromLinear(texel.color[channel]), 0.5F + 0.5F * normal[channel],
                        finish[channel]);
      for (int map = 0; map < 3; ++map) {
        maps[map].push_back(
            static_cast<std::uint8_t>(std::lround(255 * glm::clamp(values[map], 0.F, 1.F))));
      }
    }
  }
  const std::string name = surface.name;
  files.push_back({name + "-color.jpg", encodeJpeg(size, maps[0], 88)});
  files.push_back({name + "-normal.jpg", encodeJpeg(size, maps[1], 91)});
  files.push_back({name + "-orm.jpg", encodeJpeg(size, maps[2], 85)});
}

Result<> run(const std::vector<std::string>& arguments) {
  if (arguments.size() != 1) return failure("usage: make_textures FOLDER");
  std::vector<NamedFile> files;
  draw({"brick", paving, 768, kBrickTile}, files);
  draw({"wall", wall, 512, kBrickTile}, files);
  draw({"iron", iron, 256, 0.5F}, files);
  draw({"brass", brass, 512, 0.5F}, files);
  return writeFiles(arguments[0], files);
}

}  // namespace
}  // namespace mirrorball

int main(int count, char** arguments) {
  return mirrorball::exitStatus(mirrorball::run({arguments + 1, arguments + count}));
}
