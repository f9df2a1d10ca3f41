// make_models FOLDER
// Builds the night square's furniture and houses as OBJ and MTL files. Each stands on y = 0 and
// faces +Z; lengths are metres.
#include <array>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "io/export/obj_writing.hpp"
#include "io/files/disk.hpp"
#include "tools/model_builder.hpp"
#include "tools/tool_main.hpp"

namespace mirrorball {
namespace {

/// Of make_textures' surface `name`, whose tile is `metres` wide.
Material textured(const std::string& name, float metres, vec3 tint = vec3(1)) {
  Material material{.color = tint, .metallic = 1, .roughness = 1, .uvScale = vec2(1 / metres)};
  const std::string start = "../textures/" + name;
  material.setMap(Map::Color, {start + "-color.jpg"});
  material.setMap(Map::Normal, {start + "-normal.jpg"});
  for (const Map map : {Map::Occlusion, Map::Roughness, Map::Metallic}) {
    material.setMap(map, {start + "-orm.jpg"});
  }
  return material;
}

Material plain(vec3 color, float roughness) { return {.color = color, .roughness = roughness}; }
Material glowing(vec3 radiance) {
  return {.color = vec3(0.02F), .emissive = radiance, .roughness = 0.3F};
}

std::function<vec2(float)> line(vec2 from, vec2 to) {
  return [=](float at) { return glm::mix(from, to, at); };
}

/// Part of a circle, or of a spiral if the radii differ.
std::function<vec2(float)> arc(vec2 middle, vec2 radii, vec2 turns) {
  return [=](float at) {
    return middle +
           glm::mix(radii.x, radii.y, at) * ModelBuilder::onCircle(glm::mix(turns.x, turns.y, at));
  };
}

/// A shepherd's-crook lamp. Its light belongs at (0.84, 2.98, 0), inside the glass.
Model lamp() {
  ModelBuilder build;
  build.use("iron", textured("iron", 0.5F));
  build.lathe({{0, 0},          {0.23F, 0},      {0.23F, 0.07F},  {0.2F, 0.075F},  {0.2F, 0.14F},
               {0.165F, 0.16F}, {0.14F, 0.2F},   {0.13F, 0.27F},  {0.12F, 0.66F},  {0.145F, 0.67F},
               {0.15F, 0.695F}, {0.145F, 0.72F}, {0.11F, 0.735F}, {0.085F, 0.78F}, {0.072F, 0.86F},
               {0.068F, 1.0F},  {0.088F, 1.01F}, {0.088F, 1.05F}, {0.06F, 1.07F},  {0.042F, 2.7F},
               {0.062F, 2.71F}, {0.068F, 2.74F}, {0.062F, 2.77F}, {0.036F, 2.79F}, {0.03F, 3.5F},
               {0, 3.5F}},
              20);
  build.rod(arc({0.42F, 3.5F}, vec2(0.42F), {0.5F, 0}), 0.028F, 24, 10);
  build.rod(arc({0.33F, 3.57F}, {0.315F, 0.04F}, {0.42F, 1.95F}), 0.012F, 48, 6);
  build.rod(arc({0.17F, 3.1F}, {0.15F, 0.025F}, {0.45F, -0.95F}), 0.011F, 32, 6);
  build.rod(line({-0.3F, 2.62F}, {0.3F, 2.62F}), 0.014F, 1);  // The lamplighter's ladder rest.

  const vec3 lantern(0.84F, 2.98F, 0);
  build.place(lantern);
  build.lathe({{0, 0.17F},
               {0.33F, 0.11F},
               {0.34F, 0.13F},
               {0.25F, 0.17F},
               {0.17F, 0.23F},
               {0.12F, 0.3F},
               {0.1F, 0.38F},
               {0.07F, 0.42F},
               {0.035F, 0.44F},
               {0.03F, 0.53F},
               {0, 0.53F}},
              24);
  build.use("glass", glowing({26, 16, 7}));
  build.lathe({{0, -0.22F},
               {0.04F, -0.205F},
               {0.09F, -0.16F},
               {0.135F, -0.09F},
               {0.16F, -0.01F},
               {0.165F, 0.06F},
               {0.15F, 0.15F},
               {0, 0.15F}},
              20);

  build.use("brass", {.color = {0.9F, 0.68F, 0.33F}, .metallic = 1, .roughness = 0.35F});
  const auto bead = [&](vec3 middle, float radius) {
    std::vector<vec2> profile{{0, -radius}};
    for (int step = 1; step < 6; ++step) {
      profile.push_back(radius * ModelBuilder::onCircle(static_cast<float>(step - 3) / 12));
    }
    profile.emplace_back(0, radius);
    build.place(middle);
    build.lathe(profile, 12);
  };
  bead(lantern + vec3(0, 0.5F, 0), 0.05F);
  bead({-0.3F, 2.62F, 0}, 0.03F);
  bead({0.3F, 2.62F, 0}, 0.03F);
  return build.finish();
}

Model bollard() {
  ModelBuilder build;
  build.use("iron", textured("iron", 0.5F));
  build.lathe({{0, 0},
               {0.12F, 0},
               {0.12F, 0.14F},
               {0.09F, 0.16F},
               {0.07F, 0.64F},
               {0.095F, 0.65F},
               {0.095F, 0.69F},
               {0.05F, 0.705F},
               {0.075F, 0.74F},
               {0.082F, 0.78F},
               {0.07F, 0.825F},
               {0.04F, 0.855F},
               {0, 0.865F}},
              14);
  return build.finish();
}

Model bench() {
  ModelBuilder build;
  build.use("iron", textured("iron", 0.5F));
  for (const float side : {-0.78F, 0.78F}) {
    build.place({side, 0, 0}, -90);  // The frame's x now runs from the back to the front.
    build.rod(line({0.26F, 0}, {0.22F, 0.5F}), 0.022F, 1);
    build.rod(line({-0.34F, 0}, {-0.22F, 0.42F}), 0.022F, 1);
    build.rod(line({-0.22F, 0.4F}, {-0.34F, 0.9F}), 0.022F, 1);
    build.rod(line({-0.22F, 0.4F}, {0.23F, 0.4F}), 0.022F, 1);
    build.rod(arc({0.08F, 0.5F}, vec2(0.14F), {0, 0.25F}), 0.022F, 6);
    build.rod(line({0.08F, 0.64F}, {-0.28F, 0.64F}), 0.022F, 1);
  }
  build.use("oak", plain({0.2F, 0.1F, 0.045F}, 0.5F));
  build.place(vec3(0), -90);
  const auto slat = [&](vec2 start, vec2 along) {
    const vec2 across = 0.3F * vec2(-along.y, along.x);
    build.prism({start, start + along, start + along + across, start + across}, -0.88F, 0.88F);
  };
  for (const float step : {0.F, 1.F, 2.F, 3.F}) slat({-0.19F + 0.115F * step, 0.42F}, {0.095F, 0});
  for (const float step : {0.F, 1.F, 2.F}) {
    slat({-0.318F + 0.031F * step, 0.91F - 0.13F * step}, {0.024F, -0.1F});
  }
  return build.finish();
}

constexpr float kStorey = 2.9F;
constexpr float kBay = 1.7F;

void useStone(ModelBuilder& build) { build.use("stone", plain({0.62F, 0.58F, 0.5F}, 0.8F)); }

/// `chance` decides whether anyone is in. The sill's middle is at `at`.
void addWindow(ModelBuilder& build, vec2 at, vec2 size, float chance) {
  const vec3 sill(at, 0);
  const float half = size.x / 2;
  if (chance < 0.2F) {
    build.use("lit-window", glowing({1.5F, 0.78F, 0.26F}));
  } else if (chance < 0.42F) {
    build.use("curtained-window", glowing({0.42F, 0.17F, 0.05F}));
  } else {
    build.use("dark-window", plain({0.012F, 0.016F, 0.024F}, 0.15F));
  }
  build.box(sill + vec3(-half, 0, 0), sill + vec3(half, size.y, 0.02F));
  useStone(build);
  build.box(sill + vec3(-half - 0.12F, -0.09F, 0), sill + vec3(half + 0.12F, 0, 0.14F));
  build.box(sill + vec3(-half - 0.1F, size.y, 0), sill + vec3(half + 0.1F, size.y + 0.18F, 0.08F));
  // The frame and glazing bars are seen only from the front, so each is one face.
  const auto bar = [&](vec2 min, vec2 max) {
    build.face({sill + vec3(min, 0.04F), sill + vec3(max.x, min.y, 0.04F), sill + vec3(max, 0.04F),
                sill + vec3(min.x, max.y, 0.04F)});
  };
  for (const float x : {-half, 0.F, half}) bar({x - 0.03F, 0}, {x + 0.03F, size.y});
  for (const float y : {size.y / 3, 2 * size.y / 3}) bar({-half, y - 0.02F}, {half, y + 0.02F});
}

void addDoor(ModelBuilder& build, float x) {
  build.use("door", plain({0.02F, 0.06F, 0.07F}, 0.35F));
  build.box({x - 0.5F, 0.15F, 0}, {x + 0.5F, 2.25F, 0.08F});
  useStone(build);
  build.box({x - 0.75F, 0, 0}, {x + 0.75F, 0.16F, 0.45F});
  for (const float side : {-0.66F, 0.5F}) {
    build.box({x + side, 0.16F, 0}, {x + side + 0.16F, 2.25F, 0.14F});
  }
  build.box({x - 0.74F, 2.25F, 0}, {x + 0.74F, 2.45F, 0.2F});
}

/// Its front runs from x = 0 to the right.
void addHouse(ModelBuilder& build, int number, int bays, int storeys, bool gabled) {
  const float width = kBay * static_cast<float>(bays);
  const float height = kStorey * static_cast<float>(storeys);
  const std::array<Material, 3> walls{textured("wall", 1.6F), plain({0.5F, 0.42F, 0.3F}, 0.9F),
                                      textured("wall", 1.6F, {0.6F, 0.7F, 0.8F})};
  build.use("wall-" + std::to_string(number % 3), walls[number % 3]);
  const vec2 peak(width / 2, height + 0.55F * width);
  if (gabled) {
    build.prism({{0, 0}, {width, 0}, {width, height}, peak, {0, height}}, -6, 0);
  } else {
    build.box({0, 0, -6}, {width, height, 0});
  }
  build.box({0.2F, height, -2.6F}, {0.9F, height + 2.9F, -1.8F});  // The chimney.

  useStone(build);
  build.box({0, 0, 0}, {width, 0.45F, 0.06F});
  build.box({0, kStorey - 0.1F, 0}, {width, kStorey + 0.06F, 0.08F});
  if (gabled) {
    const vec2 up(0, 0.25F);
    for (const auto& [left, right] : {std::pair{vec2(0, height), peak}, {peak, {width, height}}}) {
      build.prism({left, right, right + up, left + up}, -6.1F, 0.2F);
    }
    addWindow(build, {width / 2, height + 0.3F}, {0.7F, 0.9F}, randomAt({number, 0}, 9));
  } else {
    build.box({0, height - 0.1F, 0}, {width, height + 0.15F, 0.25F});
    build.use("slate", plain({0.06F, 0.07F, 0.09F}, 0.5F));
    const float ridge = height + 2.2F;
    build.face({{0, height, 0}, {width, height, 0}, {width, ridge, -3}, {0, ridge, -3}});
    build.face({{width, height, -6}, {0, height, -6}, {0, ridge, -3}, {width, ridge, -3}});
    build.face({{0, height, -6}, {0, height, 0}, {0, ridge, -3}});
    build.face({{width, height, 0}, {width, height, -6}, {width, ridge, -3}});
  }
  for (int opening = 0; opening < bays * storeys; ++opening) {
    const ivec2 cell(opening % bays, opening / bays);
    const vec2 sill = vec2(cell) * vec2(kBay, kStorey) + vec2(kBay / 2, 0.85F);
    if (opening == number % bays) {
      addDoor(build, sill.x);
    } else {
      addWindow(build, sill, {0.85F, 1.45F}, randomAt({number, opening}, 3));
    }
  }
}

/// One side of the square: twenty bays, centred on x = 0, behind a pavement.
Model terrace() {
  ModelBuilder build;
  float left = -10 * kBay;
  build.use("pavement", plain({0.22F, 0.21F, 0.2F}, 0.7F));
  build.box({left, -0.1F, -6}, {-left, 0.1F, 1.6F});
  int number = 0;
  for (const ivec2 size : {ivec2(3, 3), {3, 2}, {2, 2}, {4, 2}, {2, 2}, {3, 2}, {3, 3}}) {
    build.place({left, 0.1F, number % 2 == 0 ? 0 : -0.2F});
    addHouse(build, number, size.x, size.y, number % 2 == 0);
    left += kBay * static_cast<float>(size.x);
    ++number;
  }
  return build.finish();
}

Result<> run(const std::vector<std::string>& arguments) {
  if (arguments.size() != 1) return failure("usage: make_models FOLDER");
  std::vector<NamedFile> files;
  const auto save = [&](const std::string& name, const Model& model) {
    files.push_back({name + ".obj", writeObj(model, name + ".mtl")});
    files.push_back({name + ".mtl", writeMtl(model)});
  };
  save("lamp", lamp());
  save("bollard", bollard());
  save("bench", bench());
  save("terrace", terrace());
  return writeFiles(arguments[0], files);
}

}  // namespace
}  // namespace mirrorball

int main(int count, char** arguments) {
  return mirrorball::exitStatus(mirrorball::run({arguments + 1, arguments + count}));
}
