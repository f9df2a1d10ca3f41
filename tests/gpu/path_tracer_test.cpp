// The path tracer against closed forms.
#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "gpu/studio.hpp"

namespace mirrorball::test {
namespace {

class PathTracing : public Studio {
 protected:
  void SetUp() override {
    Studio::SetUp();
    settings.pipeline = Pipeline::Pathtraced;
    settings.pathDenoise = false;
    settings.pathSamples = 32;
    size = {32, 32};
    scene.sky = uniformSky(0);
  }

  /// Fills the picture with the middle of a floor that is far wider than it.
  void lookDownAt(const Material& floor) {
    scene.camera = {{0, 0.5F, 1e-3F}, vec3(0), 1};
    scene.objects = {shape(Shape::Plane, floor, vec3(0), vec3(100))};
  }
};

/// Lambert's surface: with no specular lobe, all that arrives enters it.
Material matt(float albedo) {
  Material material = pbr(vec3(albedo), 0, 1);
  material.layers.specular = 0;
  return material;
}

Material white(float metallic, float roughness, const MaterialLayers& layers) {
  Material material = pbr(vec3(1), metallic, roughness);
  material.layers = layers;
  material.doubleSided = true;
  return material;
}

TEST_F(PathTracing, EveryWhiteMaterialVanishesInAFurnace) {
  Material frosted = glass();
  frosted.roughness = 0.6F;
  Material prism = glass();
  prism.dispersion = 0.05F;
  Material veil = pbr(vec3(1), 0, 0.5F);
  veil.opacity = 0.4F;
  veil.alphaMode = AlphaMode::Blend;
  const std::vector<std::pair<const char*, Material>> materials{
      {"paint", pbr(vec3(1), 0, 0.5F)},
      {"polished paint", pbr(vec3(1), 0, 0)},
      {"metal", pbr(vec3(1), 1, 0.3F)},
      {"rough metal", pbr(vec3(1), 1, 1)},
      {"mirror", mirror()},
      {"glass", glass()},
      {"frosted glass", frosted},
      {"prism", prism},
      {"veil", veil},
      {"pane", white(0, 0, {.transmission = 1})},
      {"frosted pane", white(0, 0.5F, {.transmission = 0.7F})},
      {"varnish", white(0, 0.6F, {.clearcoat = 1, .clearcoatRoughness = 0.2F})},
      {"velvet", white(0, 0.8F, {.sheenColor = vec3(1), .sheenRoughness = 0.5F})},
      {"brushed metal", white(1, 0.3F, {.anisotropy = 0.6F})},
      {"oily metal", white(1, 0.3F, {.iridescence = 1})},
      {"dull paint", white(0, 0.3F, {.specular = 0.4F})}};
  scene.sky = uniformSky(1);
  scene.camera = {{0, 0, 20}, vec3(0), 4};  // The ball fills the picture.
  settings.pathBounces = 64;
  for (const auto& [name, material] : materials) {
    scene.objects = {shape(Shape::Sphere, material)};
    EXPECT_LT(difference(meanOf(draw()), vec3(1)), 0.02F) << name;
  }
}

TEST_F(PathTracing, APlaneIsLitByTheInverseSquareAndTheCosine) {
  lookDownAt(matt(0.6F));
  const float pointLit = 0.6F / kPi * 50 * (4.F / 5) / 25;
  scene.lights = {{{3, 4, 0}, vec3(1), 50}};
  EXPECT_NEAR(meanOf(draw()).g, pointLit, 0.002F);

  scene.lights.push_back({.intensity = 2, .type = LightType::Directional, .direction = {0, -1, 1}});
  EXPECT_NEAR(meanOf(draw()).g, pointLit + 0.6F / kPi * 2 * std::sqrt(0.5F), 0.004F);
}

TEST_F(PathTracing, AGlowingBallLightsAPlaneByItsSolidAngle) {
  lookDownAt(matt(0.5F));
  scene.objects.push_back(shape(Shape::Sphere, unlit(vec3(40)), {0, 4, 0}, vec3(0.5F)));
  EXPECT_NEAR(meanOf(draw()).g, 0.5F * 40 * 0.25F / 16, 0.006F);

  // Flattened to a half height c, it covers r^2 / (r^2 + h^2 - c^2) of the projected hemisphere.
  scene.objects.back().scale.y = 0.1F;
  EXPECT_NEAR(meanOf(draw()).g, 0.5F * 40 * 0.25F / 16.24F, 0.006F);
}

TEST_F(PathTracing, AnIntegratingSphereSumsTheGeometricSeries) {
  Material wall = matt(0.5F);
  wall.doubleSided = true;
  scene.objects = {shape(Shape::Sphere, wall, vec3(0), vec3(2))};
  scene.lights = {{vec3(0), vec3(1), 4 * kPi}};
  scene.camera = {{0.3F, 0.2F, 0}, {0, 0, -1}, 60};
  scene.sky = uniformSky(100);  // None of it may leak in.
  for (const int bounces : {0, 1, 2, 3, 40}) {
    settings.pathBounces = bounces;
    EXPECT_NEAR(meanOf(draw()).g, 1 - std::pow(0.5F, bounces), 0.01F) << bounces << " bounces";
  }
}

TEST_F(PathTracing, EveryWayOfSamplingReachesTheSameValue) {
  scene.sky = panoramaSky(
      [](vec3 d) { return vec3(0.2F + 3 * std::pow(std::max(d.x + d.y, 0.F) / 1.42F, 8.F)); });
  scene.camera = {{0, 2, 3}, vec3(0), 25};
  const Material frosted = white(0, 0.7F, {.transmission = 0.6F});
  scene.objects = {shape(Shape::Plane, pbr(vec3(0.6F), 0.5F, 0.6F), vec3(0), vec3(8)),
                   shape(Shape::Sphere, frosted, {0, 0.4F, 0}, vec3(0.4F)),
                   shape(Shape::Box, unlit(vec3(2)), {-1.3F, 0.6F, 0})};
  settings.pathSamples = 128;
  const float combined = meanOf(draw()).g;
  using enum PathSampling;
  for (const PathSampling way : {Uniform, Cosine, Material, Sky}) {
    settings.pathSampling = way;
    EXPECT_NEAR(meanOf(draw()).g / combined, 1, 0.02F) << static_cast<int>(way);
  }
}

TEST_F(PathTracing, TheSunShinesStraightThroughAPaneAndAVeil) {
  lookDownAt(matt(1));
  scene.lights = {{.intensity = kPi, .type = LightType::Directional}};
  settings.pathBounces = 1;
  Material pane = white(0, 0, {.transmission = 1});
  pane.color = {1, 0.5F, 0.25F};
  scene.objects.push_back(shape(Shape::Plane, pane, {0, 1, 0}));
  EXPECT_LT(difference(meanOf(draw()), 0.96F * pane.color), 0.005F);

  pane = unlit(vec3(0));
  pane.opacity = 0.25F;
  pane.alphaMode = AlphaMode::Blend;
  scene.objects.back().material = pane;
  EXPECT_NEAR(meanOf(draw()).g, 0.75F, 0.005F);
}

TEST_F(PathTracing, RegularisingFindsALightByWayOfAMirror) {
  // The light shines away from the floor, at a mirror above it.
  lookDownAt(matt(0.1F));
  scene.objects.push_back(shape(Shape::Box, mirror(), {0, 2.5F, 0}, {100, 1, 100}));
  scene.lights = {{{0, 1, 0}, vec3(1), 90, LightType::Spot, {0, 1, 0}, 89, 90}};
  settings.pathBounces = 2;
  // A sharp mirror would give the light of the lamp's image, three metres up. A matt one gives
  // I / pi * integral of 1 / (1 + r^2)^1.5 * 4 / (4 + r^2)^2 over the ceiling. Rough lies between.
  float offMatt = 0;
  for (int ring = 0; ring < 2000; ++ring) {
    const float r = 0.01F * (static_cast<float>(ring) + 0.5F);
    offMatt += 90 / std::pow(1 + r * r, 1.5F) * 4 / std::pow(4 + r * r, 2.F) * 2 * r * 0.01F;
  }
  const float irradiance = meanOf(draw()).g * kPi / 0.1F;
  EXPECT_GT(irradiance, 90.F / 9);
  EXPECT_LT(irradiance, offMatt);
  settings.pathRegularize = false;
  EXPECT_LT(meanOf(draw()).g * kPi / 0.1F, 0.01F);
}

class PathTracedYard : public PathTracing {
 protected:
  void SetUp() override {
    PathTracing::SetUp();
    size = {48, 32};
    scene.sky = panoramaSky(directionColor);
    scene.camera = {{0, 2, 4}, {0, 0.3F, 0}, 35};
    scene.objects = {shape(Shape::Plane, pbr(vec3(0.7F), 0, 0.7F), vec3(0), vec3(20)),
                     shape(Shape::Torus, pbr({0.8F, 0.2F, 0.1F}, 0, 0.7F), {0, 0.6F, 0})};
  }
};

TEST_F(PathTracedYard, TheDenoiserHelpsAtFirstAndThenFades) {
  settings.pathSamples = 512;
  const FloatImage truth = draw();
  settings.pathDenoise = true;
  EXPECT_EQ(differingShare(draw(), truth, 0.02F), 0);

  settings.pathSamples = 4;
  const float denoised = differingShare(draw(), truth, 0.05F);
  settings.pathDenoise = false;
  EXPECT_LT(denoised, 0.5F * differingShare(draw(), truth, 0.05F));
}

TEST_F(PathTracedYard, SlicesAddUpToTheSamePictureAndThenStop) {
  size = {160, 120};
  settings.pathSamples = 3;
  settings.pathDenoise = true;
  const FloatImage whole = draw();
  settings.pipeline = Pipeline::Forward;
  const FloatImage raster = draw();

  settings.pipeline = Pipeline::Pathtraced;
  FloatImage sliced = play(0);
  EXPECT_EQ(differingShare(sliced, raster, 0.002F), 0);
  int frames = 0;
  for (; !renderer->settled(); ++frames) sliced = play(0);
  EXPECT_GT(frames, 3);
  EXPECT_EQ(sliced.texels, whole.texels);

  settings.exposure = 1;  // The paths do not depend on it.
  play(0);
  EXPECT_TRUE(renderer->settled());
  EXPECT_EQ(draws("path tracer"), 0);
  scene.camera.position.x += 0.1F;
  play(0);
  EXPECT_EQ(renderer->log().pathSamples, 0);
}

TEST_F(PathTracedYard, AsAReferenceItJudgesRoughSurfacesAndIgnoresEdits) {
  settings.pipeline = Pipeline::Auto;
  settings.compareMode = CompareMode::Pathtraced;
  settings.compareView = CompareView::Split;
  settings.compareSplit = 0;
  const FloatImage truth = draw();
  settings.compareView = CompareView::Error;
  settings.pathDenoise = true;
  draw();
  ASSERT_TRUE(renderer->wrongShare());
  const float wrongBefore = *renderer->wrongShare();

  std::string brdf = *sources.text("lib/brdf.glsl");
  brdf.replace(brdf.find("return 0.5 /"), 12, "return 50.0 /");
  sources.edits["lib/brdf.glsl"] = brdf;
  ASSERT_TRUE(renderer->reloadShaders());
  draw();
  EXPECT_GT(*renderer->wrongShare(), wrongBefore + 0.3F);
  settings.compareView = CompareView::Split;
  settings.pathDenoise = false;
  EXPECT_EQ(draw().texels, truth.texels);
}

TEST_F(PathTracedYard, AnExplainedPixelHasPathsThatStartAtIt) {
  draw();
  const std::optional<Explanation> pixel = renderer->explain(request(), {0.5F, 0.9F});
  ASSERT_TRUE(pixel);
  ASSERT_GE(pixel->paths.size(), 8U);
  for (const std::vector<vec4>& path : pixel->paths) {
    ASSERT_FALSE(path.empty());
    EXPECT_LT(difference(path[0], pixel->position), 1e-3F);
    EXPECT_TRUE(path.size() == 1 || path[1].y > 0);  // Up from the floor, to the ring or the sky.
  }
  EXPECT_NE(pixel->paths[0], pixel->paths[1]);
}

}  // namespace
}  // namespace mirrorball::test
