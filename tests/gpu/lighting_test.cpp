#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <random>
#include <utility>
#include <vector>

#include "gpu/studio.hpp"
#include "io/files/disk.hpp"
#include "io/loading/load.hpp"
#include "support/asset_roots.hpp"

namespace mirrorball::test {
namespace {

class Lighting : public Studio {
 protected:
  void addFloor(const Material& material) {
    scene.objects.push_back(shape(Shape::Plane, material, vec3(0), vec3(20)));
  }

  static vec3 onFloor(const Ray& ray) { return ray.at(-ray.origin.y / ray.direction.y); }

  /// Checks a matt white sphere, from both sides, against the sum over every texel of the sky.
  void expectDiffuseLightWithinFivePercent() {
    const Image& sky = scene.sky.image->images[0];
    std::vector<std::pair<vec3, vec3>> lights;
    for (int y = 0; y < sky.height; ++y) {
      for (int x = 0; x < sky.width; ++x) {
        const ivec2 texels(sky.width, sky.height);
        const vec3 direction = directionFromPanoramaUv((vec2(x, y) + 0.5F) / vec2(texels));
        const vec3 power = sky.linear(x, y) * panoramaTexelSolidAngle(y, texels);
        // Dim neighbours in a row are merged, to keep the test quick.
        const bool merge = x % 32 != 0 && maxComponent(power) < 0.002F &&
                           maxComponent(lights.back().second) < 0.05F;
        if (!merge) lights.emplace_back(vec3(0), vec3(0));
        lights.back().first += direction * (power.r + power.g + power.b + 1e-12F);
        lights.back().second += power;
      }
    }
    for (auto& light : lights) light.first = glm::normalize(light.first);

    scene.objects = {shape(Shape::Sphere, pbr(vec3(1), 0, 0.5F))};
    for (const vec4& pixel : draw().texels) {
      ASSERT_TRUE(std::isfinite(pixel.r + pixel.g + pixel.b) && minComponent(pixel) > 0);
    }
    scene.objects[0].material->type = MaterialType::Phong;
    scene.objects[0].material->reflectivity = 0;
    const vec3 sun = std::ranges::max_element(lights, [](const auto& a, const auto& b) {
                       return a.second.r < b.second.r;
                     })->first;
    std::mt19937 random(3);
    std::normal_distribution<float> gaussian;
    size = {9, 9};
    for (int i = 0; i < 60; ++i) {
      vec3 normal(gaussian(random), gaussian(random), gaussian(random));
      // The hardest normals are those for which the sun is just setting.
      if (i % 2 == 0) normal -= (glm::dot(normal, sun) + 0.005F * gaussian(random)) * sun;
      normal = glm::normalize(normal);
      vec3 expected(0);
      for (const auto& light : lights)
        expected += light.second * (glm::max(glm::dot(light.first, normal), 0.F) / kPi);
      scene.camera = {3.F * normal, vec3(0), 1};
      EXPECT_LT(difference(vec3(draw().at(4, 4)) / expected, vec3(1)), 0.05F);
    }
  }
};

TEST_F(Lighting, WhiteSpheresVanishInAWhiteFurnace) {
  scene.sky = uniformSky(1);
  for (const float metallic : {0.F, 0.5F, 1.F}) {
    for (const float roughness : {0.F, 0.15F, 0.5F, 0.8F, 1.F}) {
      scene.objects = {shape(Shape::Sphere, pbr(vec3(1), metallic, roughness))};
      EXPECT_LT(worstError(draw(), [](const Ray&) { return vec3(1); }), 0.02F)
          << metallic << " " << roughness;
    }
  }
}

TEST_F(Lighting, WithoutMultipleScatteringARoughMetalKeepsOnlyItsFirstBounce) {
  scene.sky = uniformSky(1);
  scene.objects = {shape(Shape::Sphere, pbr(vec3(1), 1, 1))};
  settings.multipleScattering = false;
  // Head on and at roughness 1, the lobe's integral is 1 - ln 2.
  EXPECT_NEAR(colorAt(draw(), vec3(0)).g, 1 - std::log(2.F), 0.02F);
}

TEST_F(Lighting, APointLightOnARoughPlaneGivesTheAnalyticRadiance) {
  const Light light{{0.5F, 2, 0}, {1, 0.85F, 0.6F}, 12};
  scene.sky = uniformSky(0);
  scene.camera.position = {0, 4, 1.5F};
  scene.lights = {light};
  addFloor(pbr(vec3(0.8F), 0, 1));
  // Lambert's law. At roughness 1 the highlight returns about what it keeps from the diffuse term.
  const float error = worstError(draw(), [&](const Ray& ray) {
    const vec3 toLight = light.position - onFloor(ray);
    return 0.8F / kPi * light.color * light.intensity * toLight.y /
           std::pow(glm::length(toLight), 3.F);
  });
  EXPECT_LT(error, 0.01F);
}

TEST_F(Lighting, AHighlightHasCookTorrancesHeight) {
  scene.sky = uniformSky(0);
  scene.camera = {{0, 3, 0}, vec3(0), 2};
  scene.lights = {{{0, 2, 0}, vec3(1), 4}};
  settings.multipleScattering = false;
  addFloor(pbr(vec3(0.9F), 1, 0.5F));
  // With light, eye and normal in line: D = 1 / (pi alpha^2), G = 1, F = F0, and irradiance 1.
  EXPECT_NEAR(colorAt(draw(), vec3(0)).g, 0.9F / (4 * kPi * 0.0625F), 0.01F);
}

TEST_F(Lighting, SixtyFourLightsAddUp) {
  scene.sky = uniformSky(0);
  scene.camera.position = {0, 4, 1.5F};
  addFloor(pbr(vec3(0.8F), 0, 0.6F));
  scene.lights = {{{1, 2, 0}, vec3(1), 6.4F}};
  const FloatImage one = draw();
  scene.lights.assign(64, {{1, 2, 0}, vec3(1), 0.1F});
  EXPECT_EQ(differingShare(draw(), one, 0.005F), 0);
  EXPECT_EQ(draws("deferred lighting"), 1);
}

TEST_F(Lighting, AShadowFallsWhereGeometrySaysWithNoAcneAndNoGap) {
  const vec3 light(-2, 3, 0.5F);
  const vec3 ball(0, 0.6F, 0);
  scene.sky = uniformSky(0);
  scene.camera = {{1.5F, 5, 2}, {0.5F, 0, 0}, 50};
  scene.lights = {{light, vec3(1), 40}};
  addFloor(pbr(vec3(0.8F), 0, 1));
  scene.objects.push_back(shape(Shape::Sphere, pbr(vec3(0.8F), 0, 1), ball, vec3(0.6F)));
  scene.objects.push_back(
      shape(Shape::Box, pbr(vec3(0.8F), 0, 1), {1.5F, 0.25F, 1.5F}, vec3(0.5F)));
  settings.view = DebugView::Shadow;
  const FloatImage image = draw();
  const float error = worstError(image, [&](const Ray& ray) -> std::optional<vec3> {
    if (const std::optional<vec3> onBall = sphereHit(ray, ball, 0.6F)) {
      const bool facesLight = glm::dot(glm::normalize(light - *onBall), *onBall - ball) > 0.15F;
      return facesLight && sphereHit(ray, ball, 0.53F) ? std::optional(vec3(1)) : std::nullopt;
    }
    const vec3 point = onFloor(ray);
    if (point.x > 0.8F && point.z > 0.8F) return {};  // The box.
    const Ray toLight{point, glm::normalize(light - point)};
    if (sphereHit(ray, ball, 0.65F)) return {};
    if (sphereHit(toLight, ball, 0.53F)) return vec3(0);
    return sphereHit(toLight, ball, 0.67F) ? std::nullopt : std::optional(vec3(1));
  });
  EXPECT_LT(error, 0.02F);
  scene.camera = {{2.5F, 0.5F, 1.5F}, {1.75F, 0, 1.5F}, 20};
  EXPECT_EQ(colorAt(draw(), {1.76F, 0, 1.5F}).r, 0);
}

TEST_F(Lighting, TheFourLightsThatMatterMostCastShadows) {
  scene.sky = uniformSky(0);
  scene.camera = {{0, 9, 0.1F}, vec3(0), 50};
  addFloor(pbr(vec3(0.8F), 0, 1));
  scene.objects.push_back(shape(Shape::Box, unlit(vec3(0)), {0, 1, 0}, vec3(0.8F)));
  scene.lights.assign(5, {{0, 40, 0}, {0, 0, 1}, 1});
  const std::array<vec3, 4> sides{vec3(1, 0, 0), vec3(-1, 0, 0), vec3(0, 0, 1), vec3(0, 0, -1)};
  for (const vec3 side : sides) scene.lights.push_back({2.F * side + vec3(0, 2, 0), {1, 0, 0}, 10});
  const FloatImage shadowed = draw();
  settings.shadowsEnabled = false;
  const FloatImage open = draw();
  for (const vec3 side : sides) {
    EXPECT_NEAR(colorAt(open, -2.F * side).r - colorAt(shadowed, -2.F * side).r,
                0.8F / kPi * 20 / std::pow(20.F, 1.5F), 0.01F);
  }
}

TEST_F(Lighting, AMirrorShowsTheSceneLitAndShadowed) {
  scene.sky = uniformSky(0.2F);
  scene.camera = {{0, 1.2F, 4}, {0, 1, 0}, 35};
  scene.lights = {{{0, 5, 0}, vec3(1), 60}};
  scene.objects = {shape(Shape::Sphere, mirror(), {0, 1.1F, 0})};
  addFloor(pbr(vec3(0.8F), 0, 1));
  for (const ReflectionMode mode : {ReflectionMode::Parallax, ReflectionMode::Raytraced}) {
    settings.reflectionMode = mode;
    const FloatImage image = draw();
    EXPECT_NEAR(colorAt(image, {0, 0.4F, 0.71F}).g, 0.16F, 0.02F);
    EXPECT_GT(colorAt(image, {0, 0.72F, 0.92F}).g, 0.5F);
  }
}

TEST_F(Lighting, AnOpenPlaneGetsNoOcclusionAndACornerDoes) {
  scene.sky = uniformSky(1);
  scene.camera = {{0, 1.5F, 3}, vec3(0), 45};
  size = {320, 240};
  addFloor(pbr(vec3(1), 0, 1));
  // Far in front of the floor, so any darkening around it would be a halo.
  scene.objects.push_back(shape(Shape::Box, unlit(vec3(1)), {0.4F, 1.1F, 2}, vec3(0.15F)));
  settings.ssaoEnabled = true;
  EXPECT_LT(worstError(draw(), [](const Ray&) { return vec3(1); }), 0.02F);

  scene.objects.push_back(shape(Shape::Box, pbr(vec3(1), 0, 1), {0, 1, -0.5F}, {8, 2, 1}));
  const FloatImage corner = draw();
  EXPECT_LT(colorAt(corner, {0, 0, 0.05F}).g, 0.8F);
  EXPECT_GT(colorAt(corner, {0, 0, 1}).g, 0.98F);
  const int row = static_cast<int>(project({0, 0, 0.1F}).y * 240);
  for (int x = 100; x < 160; ++x) EXPECT_NEAR(corner.at(x, row).g, corner.at(x + 1, row).g, 0.02F);

  scene.objects[0].material->setMap(Map::Occlusion,
                                    picture(ivec2(1), PixelFormat::Rgba8, {0xFF808080}));
  EXPECT_NEAR(colorAt(draw(), {0, 0, 0.05F}).g, 0.5F * colorAt(corner, {0, 0, 0.05F}).g, 0.01F);
}

TEST_F(Lighting, ForwardAndDeferredPicturesAgree) {
  std::mt19937 random(5);
  std::uniform_real_distribution<float> unit(0, 1);
  const auto anyVector = [&] { return vec3{unit(random), unit(random), unit(random)}; };
  scene.camera.position = {0, 3, 5};
  scene.objects = {shape(Shape::Sphere, mirror(), {0, 0.6F, 0}, vec3(0.6F))};
  addFloor(pbr(vec3(0.5F), 0, 0.7F));
  for (int i = 0; i < 12; ++i) {
    Material material = pbr(anyVector(), static_cast<float>(i % 2), 0.25F + 0.7F * unit(random));
    if (i == 0) material.emissive = {2, 1, 0};
    if (i == 1) material = unlit({0, 1, 0});
    if (i == 4) material.color = {2.5F, 0.5F, 1.5F};
    scene.objects.push_back(shape(static_cast<Shape>(i % 4), material,
                                  anyVector() * vec3(5, 1, 4) - vec3(2.5F, -0.3F, 2), vec3(0.4F)));
    if (i < 6) scene.lights.push_back({anyVector() * 6.F + vec3(-3, 2, -3), anyVector(), 8});
  }
  settings.ssaoEnabled = true;
  settings.pipeline = Pipeline::Forward;
  const FloatImage forward = draw();
  settings.pipeline = Pipeline::Deferred;
  EXPECT_LT(differingShare(draw(), forward, 0.02F), 0.002F);
  EXPECT_GT(draws("g-buffer"), 0);
}

TEST_F(Lighting, ASunPastTheHalfFloatRangeKeepsItsEnergyAndLeavesNoFireflies) {
  const vec3 sun = directionFromPanoramaUv({300.5F / 512, 90.5F / 256});
  scene.sky = panoramaSky(
      [&](vec3 d) {
        return glm::distance(d, sun) < 0.004F ? vec3(80000, 50000, 9000) : vec3(0.3F);
      },
      512);
  expectDiffuseLightWithinFivePercent();

  settings.shadowsEnabled = false;  // Only then is the sun in the blurred maps.
  draw();
  const float sunPower = 80000 * panoramaTexelSolidAngle(90, {512, 256});
  for (int level = 1; level < 6; ++level) {
    float power = 0;
    for (int face = 0; face < kCubeFaces; ++face) {
      const FloatImage image = *renderer->readTexture({"prefiltered", face, level});
      for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
          power += image.at(x, y).r *
                   cubeTexelSolidAngle((vec2(x, y) + 0.5F) / vec2(image.width), image.width);
          ASSERT_GT(image.at(x, y).r, 0.29F);
        }
      }
    }
    EXPECT_NEAR(power / (sunPower + 0.3F * 4 * kPi), 1, 0.05F) << "level " << level;
  }
}

TEST_F(Lighting, RealSkiesGiveTheirTrueDiffuseLight) {
  if (samplesDir().empty()) GTEST_SKIP() << "MIRRORBALL_SAMPLES is not set";
  for (const char* name : {"pedestrian_overpass_1k.hdr", "st_peters_square_night_1k.hdr"}) {
    SCOPED_TRACE(name);
    DiskFiles files;
    const Result<Loaded> loaded =
        load(files, std::array{(samplesDir() / "hdr" / name).string()}, {});
    ASSERT_TRUE(loaded);
    scene.sky = loaded->sky.value_or(Sky());
    expectDiffuseLightWithinFivePercent();
  }
}

}  // namespace
}  // namespace mirrorball::test
