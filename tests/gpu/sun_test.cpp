// The shadow of a sky's strongest source.
#include <cmath>

#include "gpu/studio.hpp"

namespace mirrorball::test {
namespace {

class Sunlight : public Studio {
 protected:
  static constexpr float kSky = 0.1F;

  /// A sun that stands 45 degrees high toward +X and gives an irradiance of about pi.
  void setSun(float radius) {
    const vec3 toSun = glm::normalize(vec3(1, 1, 0));
    scene.sky = panoramaSky(
        [=](vec3 d) {
          return vec3(kSky + (glm::dot(d, toSun) > std::cos(radius) ? 1 / (radius * radius) : 0));
        },
        512);
  }

  static Material matt() {
    Material material = pbr(vec3(1), 0, 1);
    material.layers.specular = 0;
    return material;
  }
};

TEST_F(Sunlight, IsTakenAwayInAShadowAndNowhereElseAtAnyScale) {
  setSun(0.02F);
  for (const float metres : {0.01F, 1.F, 40.F}) {
    SCOPED_TRACE(metres);
    scene.objects = {shape(Shape::Plane, matt(), vec3(0), vec3(2000)),
                     shape(Shape::Box, matt(), {0, 0.5F * metres, 0}, vec3(metres))};
    scene.camera = {metres * vec3(-1, 4, 3), vec3(0), 45};
    settings.shadowsEnabled = false;
    const FloatImage textbook = draw();
    settings.shadowsEnabled = true;
    const FloatImage image = draw();
    EXPECT_NEAR(colorAt(image, metres * vec3(-1, 0, 0)).g, kSky, 0.01F);
    for (const vec3 lit : {vec3(-1, 0, 1), vec3(1.5F, 0, 1), vec3(0, 1, 0)}) {
      EXPECT_NEAR(colorAt(image, metres * lit).g, colorAt(textbook, metres * lit).g, 0.02F);
    }
  }
}

TEST_F(Sunlight, TurnsWithTheSkyAndBlursAwayFromContact) {
  setSun(0.03F);
  size = {320, 240};
  settings.skyRotation = 180;
  scene.objects = {shape(Shape::Plane, matt(), vec3(0), vec3(8)),
                   shape(Shape::Box, matt(), {-1.5F, 1.5F, 0}, {0.1F, 3, 1})};
  scene.camera = {{0, 5, 0.01F}, vec3(0), 45};
  const FloatImage image = draw();
  const float lit = colorAt(image, {0, 0, 1.5F}).g;
  const auto shareAt = [&](float x, float z) {
    return (colorAt(image, {x, 0, z}).g - kSky) / (lit - kSky);
  };
  // The penumbra reaches 0.03 of the way to the wall on each side of z = 0.5: 1 cm here, and 11 cm
  // there.
  EXPECT_LT(shareAt(-1.2F, 0.45F), 0.05F);
  EXPECT_NEAR(shareAt(1.1F, 0.45F), 0.22F, 0.15F);
  EXPECT_NEAR(shareAt(1.1F, 0.55F), 0.78F, 0.15F);
}

}  // namespace
}  // namespace mirrorball::test
