// What "Try this" says will happen, in the lessons on the sky and on mirrors.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "gpu/lessons/reader.hpp"
#include "io/sky/cube_faces.hpp"
#include "ui/diagrams/chosen_direction.hpp"
#include "ui/slides.hpp"

namespace mirrorball::test {
namespace {

bool isGreen(vec3 color) { return color.g > 0.3F && color.g > 1.5F * color.r && color.g > color.b; }
bool isOrange(vec3 color) { return color.r > 0.8F && color.g > 0.5F && color.b < 0.45F; }

TEST_F(TryThis, Skybox) {
  const Sight start = open("skybox");
  const Sight inside = follow("Keep the translation");
  EXPECT_TRUE(isBlack(inside.mean({10, 10}, 8)));
  EXPECT_FALSE(isBlack(inside.at({0, 3, 0})));
  const Sight outside = follow("cull the back ones");
  EXPECT_GT(outside.differs(inside), 0.05);
  EXPECT_LT(difference(outside.at({0, 0.3F, 0}), inside.at({0, 0.3F, 0})), 0.05);
  EXPECT_TRUE(isBlack(follow("that leaves no sky").mean({128, 10}, 8)));

  const Sight huge = follow("Make it huge");
  EXPECT_TRUE(isBlack(huge.mean({128, 30}, 4)));
  EXPECT_FALSE(isBlack(huge.mean({10, 130}, 4)));
  const Sight dome = follow("A dome");
  EXPECT_EQ(dome.differs(start, {128, 10}, 8), 0);
  EXPECT_TRUE(isBlack(dome.mean({10, 130}, 4)));

  const Sight painted = follow("Capture the scene");
  EXPECT_GT(painted.share(isRed), 0.005);
  const Sight farther = follow("Capture the scene", "&camera=6,3.2,-4.4,0,0,0,80");
  EXPECT_NEAR(farther.share(isRed, {128, 120}, 22), painted.share(isRed, {128, 120}, 22), 0.01);
}

TEST_F(TryThis, CubeLookup) {
  open("cube-lookup");
  for (const char* link : {"Look up", "Twice that vector"}) {
    follow(link);
    const CubePoint texel = cubePointFromDirection(ui::chosenDirection(app().settings()));
    EXPECT_STREQ(kFaceNames[texel.face], "+Z");
    EXPECT_LT(glm::distance(texel.uv, vec2(0.47, 0.5)), 0.005);
  }

  // These links change the diagram, and not the picture.
  ui::Slides slides(app());
  std::vector<std::vector<std::uint32_t>> seen;
  for (const char* link :
       {"Unfold the cube", "a flat cross", "Turn a panorama", "Load a face", "mirror that world"}) {
    follow(link);
    seen.push_back(slides.draw({kSize, 0, app().camera()})->texels);
    EXPECT_EQ(std::ranges::count(seen, seen.back()), 1) << link;
  }
  EXPECT_EQ(cubePointFromDirection(directionFromPanoramaUv({0.3F, 0})).face, 2);
  EXPECT_STREQ(kFaceNames[counterpartFace(4)], "-Z");
}

TEST_F(TryThis, HdrBloom) {
  const Sight start = open("hdr-bloom");
  const auto lamp = [](const Sight& sight, float number) {
    return sight.at({1.2F * (number - 3), 0.4F, 0});
  };
  const Sight clipped = follow("Clip instead");
  EXPECT_TRUE(isOrange(lamp(clipped, 2)));
  EXPECT_TRUE(lamp(clipped, 3).g == 1 && lamp(clipped, 3).b < 0.7F) << "yellow";
  EXPECT_EQ(lamp(clipped, 4), vec3(1));
  for (const char* curve : {"Reinhard", "ACES", "AgX"}) {
    const Sight mapped = follow(curve);
    EXPECT_LT(lamp(mapped, 3).g, lamp(mapped, 4).g) << curve;
  }
  EXPECT_TRUE(isOrange(lamp(follow("stop down"), 5)));

  EXPECT_LT(lamp(follow("Forget the encoding"), 1).r, lamp(start, 1).r - 0.2F);
  const vec3 byGamma = glm::abs(lamp(follow("Gamma 2.2"), 1) - lamp(start, 1));
  EXPECT_LT(byGamma.r, 0.01);
  EXPECT_GT(byGamma.b, 0.02) << "the lamp has hardly any blue";

  const Sight fogged = follow("Overdo the bloom");
  const vec3 inTheDark(0, 1.6F, 0);
  EXPECT_GT(fogged.light(inTheDark), 2 * start.light(inTheDark));
  EXPECT_GT(lamp(follow("A threshold"), 2).r, lamp(fogged, 2).r);
  EXPECT_LT(follow("fewer levels").light(inTheDark), fogged.light(inTheDark) / 2);
}

TEST_F(TryThis, Reflection) {
  const Sight start = open("reflection");
  const ivec2 mirror = start.pixelOf({2.2F, 0, 0});
  follow("explain a pixel");
  ASSERT_TRUE(app().display.frame(0));
  const Explanation pixel = app().display.explanation().value();
  EXPECT_NEAR(glm::dot(glm::cross(pixel.incident, pixel.normal), pixel.reflected), 0, 1e-3);

  const Sight lacquer = follow("Mix in only");
  EXPECT_GT(lacquer.mean(mirror, 10).r - lacquer.mean(mirror, 10).b, 0.2);
  const ivec2 neighbour = start.pixelOf({1.45F, 0, 0.6F});
  EXPECT_GT(start.share(isRed, neighbour, 2), 0.3);
  EXPECT_EQ(follow("Reflect the sky alone").share(isRed, neighbour, 2), 0);

  go("view=specular");
  const Sight highlights = look();
  EXPECT_EQ(highlights.share(isBlack, highlights.pixelOf({-2.2F, 0, 0}), 12), 1)
      << "the diffuse ball has none";
}

TEST_F(TryThis, Refraction) {
  const Sight start = open("refraction");
  const ivec2 middle = start.pixelOf(vec3(0));
  const ivec2 aside(20, 0);
  EXPECT_GT(start.share(isGreen, middle - aside, 10), 0.1);
  EXPECT_GT(start.share(isOrange, middle + aside, 10), 0.1);
  EXPECT_LT(follow("Bend the ray only once").share(isGreen, middle - aside, 5), 0.01);

  const Sight without = follow("Leave Fresnel out");
  EXPECT_LT(without.light(vec3(0), 3), 0.7 * start.light(vec3(0), 3));
  EXPECT_GT(without.differs(start, middle - ivec2(0, 29), 3), 0.3);
  for (const auto& [link, share] : {std::pair{"Water", 0.5F}, {"diamond", 4.3F}}) {
    follow(link);
    const float ior = app().settings().materialIor;
    EXPECT_NEAR(std::pow((ior - 1) / (ior + 1), 2) / 0.04, share, 0.05);
  }
  EXPECT_GT(follow("Add dispersion").differs(start, middle, 24), 0.1);

  // Through the front, low down, the cube's floor mirrors the sky although tiles lie under it.
  const Sight cube = follow("Trap the light");
  const vec3 mirrored = cube.at({0.1F, -0.8F, 0.82F}, 2);
  EXPECT_GT(mirrored.b, mirrored.r + 0.1F);
  EXPECT_GT(mirrored.b, 0.8);
}

TEST_F(TryThis, DynamicCubeMap) {
  const Sight start = open("dynamic-cube-map");
  const ivec2 middle = start.pixelOf(vec3(0));
  const Sight small = follow("Shrink the faces");
  EXPECT_LT(small.grain(middle, 8), 0.95 * start.grain(middle, 8));

  double seconds = 0;
  const auto captureDraws = [&](int frames) {
    int sum = 0;
    for (int frame = 0; frame < frames; ++frame) {
      EXPECT_TRUE(app().display.renderAt(seconds += 1.0 / 60));
      for (const gl::PassRecord& pass : app().display.renderer().log().passes)
        sum += std::string_view(pass.label).starts_with("probe") ? pass.draws : 0;
    }
    return sum;
  };
  int draws = captureDraws(1);
  EXPECT_EQ(draws, 6 * (10 + 1))
      << "the lesson's formula, for nine objects, the ground and the sky";
  follow("Capture every 20th");
  EXPECT_EQ(captureDraws(20), draws);
  for (const char* saving : {"Leave the sky out", "Cull each face", "Instance", "Redraw only"}) {
    follow(saving);
    captureDraws(1);
    const int before = std::exchange(draws, captureDraws(1));
    EXPECT_LT(draws, before) << saving;
  }
}

TEST_F(TryThis, WriteYourOwn) {
  const Sight start = open("write-your-own");
  const ivec2 ofRedBall = start.pixelOf({0.62F, 0.15F, 0.77F});
  EXPECT_GT(start.share(isRed, ofRedBall, 3), 0);
  EXPECT_EQ(follow("Bind the sky").share(isRed, ofRedBall, 3), 0);
  EXPECT_TRUE(isBlack(follow("Cull back faces").mean({20, 20}, 10)));
  const ivec2 middle = start.pixelOf(vec3(0));
  EXPECT_LT(follow("Make the faces").grain(middle, 12), 0.7 * start.grain(middle, 12));
}

TEST_F(TryThis, SphereMap) {
  const Sight start = open("sphere-map");
  const ivec2 middle = start.pixelOf(vec3(0));
  const char* closeUp = "&camera=0,0.5,5,0,0,0,24";
  go(closeUp);
  const float sharp = look().grain(kSize / 2, 40);
  EXPECT_LT(follow("Use 48 texels", closeUp).grain(kSize / 2, 40), 0.9 * sharp);
  const auto isMap = [](const TextureInfo& it) {
    return it.label == "sphere map" && it.size.x == 48;
  };
  EXPECT_TRUE(std::ranges::any_of(app().display.renderer().textures(), isMap));
  go("");
  look();
  EXPECT_LT(follow("Stop following").differs(start, middle, 20), 0.02);

  for (const char* link : {"From the side", "Go round"}) {
    const Sight live = follow(link, "&spheremap.live=true");
    go("");
    look();
    EXPECT_GT(follow(link).differs(live, live.pixelOf(vec3(0)), 20), 0.02) << link;
  }
}

TEST_F(TryThis, Parallax) {
  open("parallax");
  const auto bend = [&](const char* link) {
    follow(link);
    EXPECT_TRUE(app().display.frame(0));
    const Explanation pixel = app().display.explanation().value();
    const vec3 across = glm::cross(pixel.sampled, pixel.reflected);
    EXPECT_NEAR(glm::dot(across, pixel.position - pixel.probeCenter), 0, 0.02) << "they can meet";
    return glm::length(across);
  };
  EXPECT_LT(bend("Explain a pixel"), 1e-3);
  EXPECT_GT(bend("With the search"), 0.1);

  const float box = follow("box").wrongShare.value();
  EXPECT_GT(follow("plain").wrongShare.value(), 2 * box);
  const float searched = follow("searched").wrongShare.value();
  EXPECT_LT(searched, box / 2);
  EXPECT_GT(follow("Forbid the ray", "&compare.view=error").wrongShare.value(), 2 * searched);
}

TEST_F(TryThis, Mirrors) {
  const Sight start = open("mirrors");
  const ivec2 gap = start.pixelOf(vec3(0));
  const float holes = follow("Allow no bounces").share(isBlack, gap, 20);
  const float fewer = follow("one").share(isBlack, gap, 20);
  EXPECT_GT(holes, 0.1);
  EXPECT_LT(fewer, holes / 2);
  EXPECT_LT(follow("two").share(isBlack, gap, 20), fewer);

  const Sight close = follow("Look into the gap");
  EXPECT_LT(maxComponent(close.mean({128, 72}, 14)), maxComponent(close.mean({40, 20}, 14)));
  EXPECT_GT(follow("Use plain cube maps").differs(start, gap, 20), 0.2);
  EXPECT_LT(follow("Beside the ray tracer").differs(start, gap + ivec2(24, 0), 20), 0.1);
}

TEST_F(TryThis, PlanarMirrors) {
  const vec3 imageOfRing(1.9F, -1.13F, 0.3F);
  EXPECT_TRUE(isOrange(open("planar-mirrors").at(imageOfRing, 0)));
  const vec3 instead = follow("Use a cube map").at(imageOfRing, 0);
  EXPECT_GT(instead.b, 2 * instead.r) << "the blue ball";
  EXPECT_LT(follow("Count the wrong").wrongShare.value(), 0.02);
  EXPECT_GT(follow("The cube map").wrongShare.value(), 0.2);
}

}  // namespace
}  // namespace mirrorball::test
