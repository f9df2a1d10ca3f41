// What "Try this" says will happen, in the lessons on light.
#include <cmath>
#include <string>

#include "gpu/lessons/reader.hpp"
#include "ui/diagrams/harmonics.hpp"

namespace mirrorball::test {
namespace {

bool isBright(vec3 color) { return color.r > 0.9F; }
float redness(vec3 color) { return color.r / color.g; }

TEST_F(TryThis, Radiance) {
  const vec3 card(-2.4F, 0.5F, -1);
  const vec3 near = open("radiance").at(card);
  EXPECT_EQ(follow("Back away").at(card), near);
  const Sight above = follow("Look down");
  EXPECT_NEAR(above.light({1, 0, 0}, 0) / above.light(vec3(0), 0), 0.35, 0.02);
  EXPECT_NEAR(follow("Add an even sky").light({-3, 0, 1.5F}), 0.52, 0.02);
}

TEST_F(TryThis, Brdf) {
  const Sight start = open("brdf");
  const vec3 highlight =
      glm::normalize(glm::normalize(vec3(-3, 3, 5)) + vec3(0, 0.1F, 1)) * vec3(1.1F, 1.1F, 1);
  const ivec2 middle = start.pixelOf(vec3(0));
  const auto peak = [&](const char* link) { return follow(link, "&exposure=-6").light(highlight); };
  EXPECT_GT(peak("Polish it"), 5 * peak("Roughen it"));
  EXPECT_LT(follow("Polish it").share(isBright, middle, 22), start.share(isBright, middle, 22));
  const vec3 offHighlight(0.3F, -0.2F, 0.93F);
  EXPECT_GT(follow("Roughen it").light(offHighlight), 1.5 * start.light(offHighlight));

  const vec3 shine = follow("Make it paint", "&view=specular").at(highlight);
  EXPECT_NEAR(shine.r, shine.b, 0.03);
  EXPECT_LT(shine.r, start.at(highlight).r);
  const Sight masking = follow("Look at G");
  EXPECT_GT(masking.light(highlight), 0.8);
  EXPECT_LT(masking.light({0.94F, 0, 0.34F}, 0), 0.2);
}

TEST_F(TryThis, Shadows) {
  const Sight start = open("shadows");
  const vec3 underLamp(0.4F, 0, 0.2F);
  const ivec2 slanted = start.pixelOf({0.8F, 0, 2.8F});
  const Sight acne = follow("Set the bias to zero");
  EXPECT_GT(acne.grain(slanted, 6), 5 * start.grain(slanted, 6));
  EXPECT_EQ(acne.differs(start, start.pixelOf(underLamp), 4), 0);

  const vec3 behindBall(-2.7F, 0, 1.2F);
  EXPECT_GT(follow("Use far too much").light(behindBall), 1.5 * start.light(behindBall));
  const Sight coarse = follow("Use 64 texels");
  const ivec2 ringsShadow = start.pixelOf({-0.64F, 0, 2.1F});
  EXPECT_GT(coarse.differs(start, ringsShadow, 16), 0.03);
  const auto isBetween = [](vec3 color) { return color.r > 0.2F && color.r < 0.8F; };
  EXPECT_GT(follow("Filtering", "&view=shadow").share(isBetween, ringsShadow, 16),
            2 * follow("Use 64 texels", "&view=shadow").share(isBetween, ringsShadow, 16));
}

TEST_F(TryThis, SunShadows) {
  const Sight start = open("sun-shadows");
  const Sight without = follow("Turn the shadows off");
  EXPECT_GT(without.mean().r, start.mean().r);
  const ivec2 ground = start.pixelOf({0, 0, 1.6F});
  EXPECT_LT(without.grain(ground, 8), start.grain(ground, 8) / 3);

  // Of the ground alone, seen from above.
  const auto shadowed = [&](const char* link, const char* more) {
    return follow(link, std::string("&view=shadow&camera=0,9,0.01,0,0,0,40") + more).share(isBlack);
  };
  EXPECT_LT(shadowed("Raise the sun", ""), shadowed("Raise the sun", "&sky.sun-height=30") / 2);
  EXPECT_LT(shadowed("Starve the map", ""), shadowed("Starve the map", "&shadows.size=512") * 0.7);
}

TEST_F(TryThis, Deferred) {
  const Sight start = open("deferred");
  EXPECT_LT(follow("Switch to forward").differs(start), 0.03);
  const Sight under = follow("Go under the floor");
  const vec3 box(-2.1F, 0.6F, 0.4F);
  EXPECT_GT(under.at(box).g, under.at(box).r);
  const Sight hidden = follow("Cull nothing", "&view=albedo");
  EXPECT_GT(redness(hidden.at({0, 1, 0})), 1);
  EXPECT_LT(hidden.at({0, 1, 0}).r, 0.9) << "bricks, and not the gold ball";
  const Sight inside = follow("Cull the front faces", "&view=depth");
  go("view=depth");
  EXPECT_LT(inside.light({0, 1, 0}), look().light({0, 1, 0}));
}

TEST_F(TryThis, Irradiance) {
  open("irradiance");
  const auto onCard = [&](const char* link) {
    follow(link);
    return ui::clampedCosine(std::cos(kPi * app().settings().diagramPlace),
                             app().settings().diagramBands);
  };
  EXPECT_NEAR(onCard("Go behind the ball"), 0.06, 0.005);
  EXPECT_LT(onCard("At 120"), -0.02);
  EXPECT_LT(std::abs(onCard("Nine bands")), 0.02);

  const Sight even = follow("Light it with an even sky");
  const ivec2 matt = even.pixelOf({-1.2F, 0, 0});
  EXPECT_NEAR(even.light({-1.2F, 0, 0}, 15), 0.8, 0.01);
  EXPECT_LT(even.grain(matt, 15), 0.004);
  const Sight letters = follow("Use the sky of letters");
  EXPECT_GT(letters.grain(letters.pixelOf({1.2F, 0, 0}), 15), 8 * letters.grain(matt, 15));
}

TEST_F(TryThis, MonteCarlo) {
  const Sight start = open("monte-carlo");
  const ivec2 floor = start.pixelOf({0, 0, 1.8F});
  const ivec2 metal = start.pixelOf({1, 1.2F, 0.6F});
  EXPECT_NEAR(follow("Take 16 times").grain(floor, 8) / start.grain(floor, 8), 0.25, 0.05);
  EXPECT_LT(follow("Follow the material").grain(metal, 5), start.grain(metal, 5) / 4);
  const Sight bySky = follow("Follow the sky");
  EXPECT_LT(bySky.grain(floor, 8), start.grain(floor, 8));
  EXPECT_GT(bySky.grain(metal, 5), start.grain(metal, 5) / 2);
  const Sight both = follow("Do both");
  EXPECT_LT(both.grain(floor, 8), start.grain(floor, 8));
  EXPECT_LT(both.grain(metal, 5), start.grain(metal, 5) / 4);
  EXPECT_NEAR(both.light({0, 0, 1.8F}, 8) / start.light({0, 0, 1.8F}, 8), 1, 0.03);
}

TEST_F(TryThis, PathTracing) {
  open("path-tracing");
  const vec3 ceiling(0, 2.6F, -1.5F);
  const vec3 sideOfBlock(-1.25F, 0.9F, -0.2F);
  EXPECT_TRUE(isBlack(follow("Allow one bounce").at(ceiling)));
  const Sight two = follow("two");
  EXPECT_FALSE(isBlack(two.at(ceiling)));
  EXPECT_GT(redness(two.at(sideOfBlock, 0)), 1.3);

  const char* unclipped = "&tonemap=none&exposure=-3";
  const Sight one = follow("Take one sample", unclipped);
  go(unclipped);
  const Sight many = look();
  const vec3 wall(0.6F, 1.5F, -2);
  EXPECT_GT(one.differs(many, one.pixelOf(wall), 14), 0.5);
  EXPECT_NEAR(one.light(wall, 14) / many.light(wall, 14), 1, 0.1);

  follow("Look at some paths");
  ASSERT_TRUE(app().display.frame(0));
  const Explanation pixel = app().display.explanation().value();
  EXPECT_NEAR(pixel.position.y, 0, 0.01);
  ASSERT_GT(pixel.paths.size(), 1U);
  EXPECT_NE(pixel.paths[0].back(), pixel.paths[1].back());
}

TEST_F(TryThis, PbrIbl) {
  const Sight start = open("pbr-ibl");
  const vec3 roughMetal(3.3F, 1.1F, 0);
  const float grey = follow("Enter the white furnace").light(roughMetal, 3);
  EXPECT_LT(grey, 0.3);
  const Sight white = follow("Put that light back");
  for (const float x : {-3.3F, -1.1F, 1.1F, 3.3F}) {
    for (const float y : {-1.1F, 1.1F}) EXPECT_NEAR(white.light({x, y, 0}, 3), 0.5, 0.01);
  }
  EXPECT_NEAR(follow("Here is a test", "&compare.split=0").light(roughMetal, 3) / grey, 1, 0.06);

  go("");
  look();
  EXPECT_GT(follow("Turn the sky").differs(start, start.pixelOf({-3.3F, 1.1F, 0}), 8), 0.3);
  for (const gl::PassRecord& pass : app().display.renderer().log().passes)
    EXPECT_THAT(pass.label, testing::Not(testing::ContainsRegex("prefilter|irradiance")));
}

TEST_F(TryThis, SplitSum) {
  open("split-sum");
  const Sight error = follow("Map the error");
  const auto wrongAround = [&](float radius) {
    float sum = 0;
    for (int step = 0; step < 32; ++step) {
      const float angle = kPi * static_cast<float>(step) / 16;
      sum +=
          error.share(isRed, error.pixelOf(radius * vec3(std::cos(angle), std::sin(angle), 0)), 1);
    }
    return sum / 32;
  };
  EXPECT_LT(wrongAround(0.2F), 0.05);
  EXPECT_GT(wrongAround(0.95F), 0.3);
  EXPECT_LT(follow("Polish it").wrongShare.value(), error.wrongShare.value() / 5);
  EXPECT_LT(follow("make the sky even").wrongShare.value(), error.wrongShare.value() / 5);
}

TEST_F(TryThis, Ssao) {
  const Sight start = open("ssao");
  const ivec2 crease = start.pixelOf({1.8F, 0, -2});
  EXPECT_GT(follow("See the raw term").grain(crease, 6), 1.5 * follow("The blur").grain(crease, 6));
  const vec3 nearWall(1.8F, 0, -1.8F);
  const Sight small = follow("A small one");
  EXPECT_GT(small.light(nearWall), start.light(nearWall) * 1.1);
  const ivec2 open = start.pixelOf({1.8F, 0, -1.3F});
  EXPECT_GT(follow("A large one").grain(open, 4), 3 * small.grain(open, 4));

  const vec3 besideSteps(1, 0, -1.2F);
  const float shaded = follow("Move the steps").light(besideSteps);
  EXPECT_GT(follow("Move the steps", "&camera=3.6,2.7,4.6,3.75,0.6,-2.3,30").light(besideSteps),
            shaded);
}

TEST_F(TryThis, LightProbes) {
  const Sight start = open("light-probes");
  const Sight roofless = follow("Give every point");
  const vec3 back(0, 0, -1.4F);
  EXPECT_NEAR(roofless.light(back) / roofless.light({0, 0, 1.7F}), 1, 0.1);
  EXPECT_LT(start.light(back), roofless.light(back) / 3);
  const vec3 sideOfBlock(-1.25F, 0.9F, -0.2F);
  EXPECT_GT(redness(start.at(sideOfBlock, 0)), redness(roofless.at(sideOfBlock, 0)) + 0.1);
  EXPECT_GT(follow("Without the probes").wrongShare.value(),
            5 * follow("Count the wrong").wrongShare.value());
}

TEST_F(TryThis, GlossyReflections) {
  const vec3 foot(-1.5F, -0.15F, 0.2F);
  const vec3 tip(-1.5F, -1.6F, 0.2F);
  EXPECT_TRUE(isRed(open("glossy-reflections").at(foot)));
  EXPECT_FALSE(isRed(follow("Reflect the sky alone").at(foot)));
  EXPECT_TRUE(isRed(follow("Polish the floor").at(tip)));
  const Sight rough = follow("Roughen it");
  EXPECT_GT(redness(rough.at(foot)), 1.5);
  EXPECT_FALSE(isRed(rough.at(tip)));
  EXPECT_GT(follow("With the sky alone").wrongShare.value(),
            1.3 * follow("Compare it").wrongShare.value());
}

}  // namespace
}  // namespace mirrorball::test
