// The counts that make a frame cheap, and that saving work never changes the picture.
#include <random>

#include "gpu/studio.hpp"

namespace mirrorball::test {
namespace {

class Capture : public Studio {
 protected:
  void SetUp() override {
    Studio::SetUp();
    scene.camera.position = {0, 2, 6};
    scene.objects = {shape(Shape::Sphere, mirror()),
                     shape(Shape::Box, pbr({1, 0, 0}, 0, 0.5F), {2.5F, 0, 0}, vec3(0.5F))};
    scene.objects[1].orbit = 12;
    for (int x = -2; x <= 2; ++x) {
      for (int z = -2; z <= 2; ++z) {
        scene.objects.push_back(
            shape(Shape::Box, pbr(vec3(0.5F), 0, 0.5F), {x, -1.2F, z}, {1, 0.2F, 1}));
      }
    }
  }

  int faces() const { return renderer->log().probeFaces; }
};

TEST_F(Capture, DrawsOnlyTheFacesInWhichSomethingMoved) {
  draw();
  EXPECT_EQ(faces(), 6);
  EXPECT_EQ(draws("probe capture"), 6);  // The floor in five faces, and the moving box in one.
  play(1.0 / 60);
  EXPECT_EQ(faces(), 1);
  EXPECT_EQ(draws("forward shading"), 1);
}

TEST_F(Capture, AMovingShadowRedrawsOnlyTheFacesThatItFallsOn) {
  scene.lights = {{{2.5F, 4, 0}, vec3(1), 20}};
  draw();
  play(1.0 / 60);
  EXPECT_EQ(faces(), 1);
  EXPECT_EQ(renderer->log().shadowFaces, 1);
}

TEST_F(Capture, MovingShadowsLeaveNoTrailInAMirror) {
  std::mt19937 random(11);
  std::uniform_real_distribution<float> unit(-1, 1);
  size = {96, 96};
  scene.camera = {{0, 0.5F, 3}, vec3(0), 45};
  // Low over a thin floor, the shadow's box is tight, and most of the probe is left as it was.
  scene.objects[1].position = {1.5F, -0.6F, 0};
  scene.objects[1].scale = vec3(0.3F);
  for (int round = 0; round < 8; ++round) {
    scene.lights.clear();
    for (int i = 0; i <= round / 4; ++i) {
      scene.lights.push_back({{2 * unit(random), 3 + unit(random), 2 * unit(random)}, vec3(1), 20});
    }
    settings.shadowsSize = round % 2 == 0 ? 64 : 512;
    settings.shadowsSoftness = 1.5F + 1.5F * unit(random);
    draw();
    FloatImage played;
    for (int frame = 0; frame < 6; ++frame) played = play(time + 0.3 + 0.25 * unit(random));
    EXPECT_EQ(differingShare(played, draw(), 0.002F), 0) << "round " << round;
  }
}

TEST_F(Capture, AShadowOfTheSunRedrawsOnlyWhereItFallsAndLeavesNoTrail) {
  std::mt19937 random(5);
  std::uniform_real_distribution<float> unit(-1, 1);
  size = {96, 96};
  scene.camera = {{0, 0.5F, 3}, vec3(0), 45};
  scene.objects[1].position = {1.5F, -0.3F, 0};
  scene.objects[1].scale = vec3(0.3F);
  for (int round = 0; round < 6; ++round) {
    const vec3 toSun = glm::normalize(vec3(unit(random), 1 + 0.5F * unit(random), unit(random)));
    const float edge = round % 2 == 0 ? 0.9995F : 0.998F;
    scene.sky = panoramaSky(
        [=](vec3 d) { return vec3(glm::dot(d, toSun) > edge ? 0.5F / (1 - edge) : 0.1F); });
    settings.shadowsSize = round % 3 == 0 ? 64 : 512;
    draw();
    FloatImage played;
    for (int frame = 0; frame < 6; ++frame) played = play(time + 0.3 + 0.25 * unit(random));
    EXPECT_GT(renderer->log().shadowFaces, 0);
    EXPECT_LT(faces(), 6);
    EXPECT_EQ(differingShare(played, draw(), 0.002F), 0) << "round " << round;
  }
}

TEST_F(Capture, OrbitingTheCameraCapturesNothing) {
  scene.lights = {{{2, 3, 1}, vec3(1), 20}};
  draw();
  scene.camera.position = {6, 2, 0};
  play(0);
  EXPECT_EQ(faces(), 0);
  EXPECT_EQ(renderer->log().shadowFaces, 0);
}

TEST_F(Capture, AnUnchangedFrameIsOnlyPresentedAgain) {
  const FloatImage first = draw();
  EXPECT_EQ(differingShare(play(0), first, 0), 0);
  ASSERT_EQ(renderer->log().passes.size(), 1);
  EXPECT_STREQ(renderer->log().passes[0].label, "present");
}

TEST_F(Capture, TheTextbookWayDrawsMoreAndShowsTheSame) {
  settings.reflectionMode = ReflectionMode::Dynamic;
  const FloatImage saving = draw();
  settings.probeSky = true;
  settings.probeCull = settings.probeReuse = settings.instancing = false;
  EXPECT_LT(differingShare(draw(), saving, 0.02F), 0.002F);
  play(1.0 / 60);
  EXPECT_EQ(draws("probe capture"), 6 * (26 + 1));
}

TEST_F(Capture, PlaybackMatchesAFreshFrameAtAnyTime) {
  std::mt19937 random(7);
  std::uniform_real_distribution<float> unit(-1, 1);
  for (int i = 0; i < 6; ++i) {
    Object object = shape(i % 2 == 0 ? Shape::Torus : Shape::Sphere,
                          i == 1 ? mirror() : pbr(vec3(0.8F), 0, 0.3F),
                          {2 + unit(random), unit(random), 2 * unit(random)}, vec3(0.3F));
    object.orbit = 6 + 4 * unit(random);
    scene.objects.push_back(object);
  }
  for (const bool lit : {false, true}) {
    if (lit) scene.lights = {{{2, 3, 1}, vec3(1), 20}};
    draw();
    FloatImage played;
    for (int frame = 0; frame < 5; ++frame) {
      scene.camera.position += 0.3F * vec3(unit(random), 0, unit(random));
      played = play(time + 0.4 + 0.39 * unit(random));
    }
    EXPECT_EQ(differingShare(played, draw(), 0.002F), 0);
  }
}

TEST_F(Capture, EightMirrorsKeepToTheBudgetAndAllCatchUp) {
  for (int i = 0; i < 7; ++i)
    scene.objects.push_back(shape(Shape::Sphere, mirror(), {i - 3, 1.6F, -1}, vec3(0.4F)));
  settings.probeBudget = 3;
  draw();
  EXPECT_EQ(faces(), 48);
  FloatImage played;
  int frames = 0;
  for (; (frames == 0 || !renderer->settled()) && frames < 50; ++frames) {
    played = play(3);
    EXPECT_LE(faces(), 3);
  }
  EXPECT_GT(frames, 2);
  EXPECT_EQ(differingShare(played, draw(), 0.002F), 0);
}

TEST_F(Capture, ASphereMapIsNoLargerThanItsOwnViewCanShow) {
  settings.reflectionMode = ReflectionMode::Spheremap;
  settings.probeSize = 8;
  const auto mapSize = [&] {
    draw();
    return renderer->readTexture({"sphere map"})->width;
  };
  EXPECT_EQ(mapSize(), 128);  // The ball is 47 pixels across.
  settings.sphereMapLive = false;
  EXPECT_EQ(mapSize(), settings.sphereMapSize);
}

TEST_F(Capture, ALoneFlatMirrorNeedsNoFinerAProbeThanTheBallThatShowsIt) {
  scene.objects.push_back(shape(Shape::Box, mirror(), {0, 0, -3}, {6, 4, 0.1F}));
  const auto probeSize = [&](const char* label) {
    draw();
    return renderer->readTexture({label})->width;
  };
  EXPECT_EQ(probeSize("probe 1"), 128);  // The least, and more than the ball has.
  scene.objects.push_back(shape(Shape::Box, mirror(), {3, 0, 0}, {0.1F, 4, 6}));
  EXPECT_GT(probeSize("probe 1"), 256);
}

TEST_F(Capture, AProbeIsSizedFromItsReflectorOnTheScreen) {
  size = {320, 240};
  const auto probeSize = [&](float distance) {
    scene.camera.position = {0, 0, distance};
    draw();
    return renderer->readTexture({"probe 0"})->width;
  };
  EXPECT_GE(probeSize(3), 2 * probeSize(12));
}

}  // namespace
}  // namespace mirrorball::test
