// What glTF adds to a scene, as it is drawn: nodes, animation, maps, alpha, layers and lights.
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "gpu/studio.hpp"
#include "scene/graph/picking.hpp"

namespace mirrorball::test {
namespace {

constexpr vec3 kRed(1, 0, 0);

/// Each test runs rasterised and path traced.
class Models : public Studio, public testing::WithParamInterface<Pipeline> {
 protected:
  void SetUp() override {
    Studio::SetUp();
    settings.pipeline = GetParam();
    settings.pathSamples = 16;
    settings.pathDenoise = false;
    size = {64, 48};
    scene.sky = uniformSky(0);
    scene.camera = {{0, 0, 8}, vec3(0), 45};
  }

  void show(Model model) {
    scene.objects = {{.model = std::make_shared<const Model>(std::move(model))}};
  }

  /// A square of side 2 that faces the camera.
  static Object card(const Material& material, float z = 0) {
    Object object = shape(Shape::Plane, material, {0, 0, z}, vec3(2));
    object.rotation.x = 90;
    return object;
  }

  /// Narrows the view to the middle of that square.
  vec3 middle() {
    scene.camera.fov = 1;
    return meanOf(draw());
  }
};

INSTANTIATE_TEST_SUITE_P(, Models, testing::Values(Pipeline::Forward, Pipeline::Pathtraced));

Model redBox() { return {.parts = {{"", unlit(kRed), shapeMesh(Shape::Box)}}}; }

Clip slide(int node, vec3 to) {
  return {"slide", 2, {{.node = node, .times = {0, 2}, .values = {0, 0, 0, to.x, to.y, to.z}}}};
}

TEST_P(Models, NodesPlaceCopiesAndAMirroredOneKeepsItsOutside) {
  Model model = redBox();
  auto painted = std::make_shared<Mesh>(*model.parts[0].mesh);
  for (const vec3 normal : painted->normals) painted->colors.emplace_back(normal.z > 0.5F ? 1 : 0);
  model.parts[0].mesh = painted;
  model.nodes = {{-1, {.translation = {0, 1, 0}}},
                 {0, {.translation = {-2, 0, 0}}},
                 {0, {.translation = {2, 0, 0}, .scale = {-1, 1, 1}}}};
  model.parts[0].placements = {{1}, {2}};
  show(model);
  const FloatImage image = draw();
  EXPECT_LT(difference(colorAt(image, {-2, 1, 0.5F}), kRed), 0.01F);
  EXPECT_LT(difference(colorAt(image, {2, 1, 0.5F}), kRed), 0.01F);
  EXPECT_EQ(colorAt(image, vec3(0)), vec3(0));
}

TEST_P(Models, NodesSkinsAndMorphTargetsMoveInThePictureAMirrorAndAClick) {
  for (int way = 0; way < 3; ++way) {
    SCOPED_TRACE(way);
    Model model = redBox();
    auto mesh = std::make_shared<Mesh>(*model.parts[0].mesh);
    model.parts[0].mesh = mesh;
    model.nodes.resize(2);
    model.parts[0].placements = {{0}};
    model.clips = {slide(way, {4, 0, 0})};
    if (way == 1) {
      mesh->jointWeights = {std::vector<JointWeights>(mesh->positions.size(), {{}, {1, 0, 0, 0}})};
      model.skins = {{{1}, {mat4(1)}}};
      model.parts[0].placements[0].skin = 0;
    } else if (way == 2) {
      mesh->morphTargets = {{std::vector<vec3>(mesh->positions.size(), {4, 0, 0})}};
      model.nodes[0].weights = {0};
      model.clips[0].channels = {
          {0, Channel::Property::Weights, Channel::Interpolation::Linear, {0, 2}, {0, 1}}};
    }
    show(model);
    scene.objects.push_back(shape(Shape::Box, mirror(), {0, -1.5F, 0}, {9, 0.2F, 9}));
    time = 0;
    const vec3 imageOfCenter(0, -2.8F, 0);
    EXPECT_LT(difference(colorAt(draw(), imageOfCenter), kRed), 0.02F);

    time = 1;
    const FloatImage later = *renderer->renderLinear(request());
    EXPECT_LT(difference(colorAt(later, {2, 0, 0}), kRed), 0.02F);
    EXPECT_LT(difference(colorAt(later, imageOfCenter + vec3(2, 0, 0)), kRed), 0.02F);
    EXPECT_EQ(colorAt(later, vec3(0)), vec3(0));
    EXPECT_LT(colorAt(later, imageOfCenter).r, 1e-4F);
    EXPECT_TRUE(pick(scene, 1, {{2, 0, 8}}));
    EXPECT_FALSE(pick(scene, 1, {{0, 0, 8}}));

    scene.objects[0].clip = "none";
    EXPECT_LT(difference(colorAt(draw(), vec3(0)), kRed), 0.02F);
  }
}

TEST_P(Models, AMapWrapsAndShiftsAsItsSamplingSays) {
  Material material = unlit(vec3(1));
  Texture stripes =
      picture({4, 1}, PixelFormat::Srgba8, {0xFF0000FF, 0xFF00FF00, 0xFFFF0000, 0xFFFFFFFF});
  const auto sampled = [&](Sampling sampling) {
    stripes.sampling = sampling;
    material.setMap(Map::Color, stripes);
    scene.objects = {card(material)};
    return middle();
  };
  // The middle of the card is at u = 0.5, which this offset takes to 1.3.
  const vec2 offset(0.8F, 0);
  EXPECT_LT(difference(sampled({.offset = offset, .isPixelated = true}), {0, 1, 0}), 0.01F);
  EXPECT_LT(difference(sampled({.offset = offset, .wrapU = Wrap::Clamp}), vec3(1)), 0.01F);
  EXPECT_LT(difference(sampled({.offset = offset, .wrapU = Wrap::Mirror, .isPixelated = true}),
                       {0, 0, 1}),
            0.01F);
  // A quarter turn makes u out of v.
  EXPECT_LT(
      difference(sampled({.scale = {9, 0.25F}, .rotation = kPi / 2, .isPixelated = true}), kRed),
      0.01F);
}

TEST_P(Models, TranslucentCardsBlendInLinearLightFromBackToFront) {
  scene.sky = uniformSky(4);
  Material near = unlit(kRed);
  near.opacity = 0.25F;
  near.alphaMode = AlphaMode::Blend;
  Material far = near;
  far.color = {0, 1, 0};
  far.opacity = 0.5F;
  scene.objects = {card(near, 1), card(far)};
  EXPECT_LT(difference(middle(), 0.25F * kRed + 0.75F * (0.5F * far.color + 2.F)), 0.02F);

  near.alphaMode = AlphaMode::Opaque;
  scene.objects[0].material = near;
  EXPECT_LT(difference(middle(), kRed), 0.01F);
}

TEST_P(Models, GlassShowsWhatIsBehindItDimmedByBeersLaw) {
  Material material = pbr(vec3(1), 0, 0);
  material.layers = {.transmission = 1};
  scene.objects = {card(material, 2), card(unlit(vec3(1)), -2)};
  EXPECT_NEAR(middle().g, 0.96F, 0.01F);

  // An index of 1 leaves only the absorption, over two metres.
  material.ior = 1.01F;
  material.layers = {.transmission = 1, .thickness = 2, .attenuationColor = {0.5F, 0.8F, 1}};
  scene.objects[0] = shape(Shape::Sphere, material);
  EXPECT_LT(difference(middle(), {0.25F, 0.64F, 1}), 0.015F);
}

TEST_P(Models, LayersReflectWhatTheirFormulasSayHeadOn) {
  scene.sky = uniformSky(1);
  settings.pathSamples = 64;
  const auto reflected = [&](float ior, const MaterialLayers& layers) {
    Material black = pbr(vec3(0), 0, 0.1F);
    black.ior = ior;
    black.layers = layers;
    scene.objects = {card(black)};
    return middle();
  };
  EXPECT_NEAR(reflected(3, {}).g, 0.25F, 0.005F);
  EXPECT_LT(difference(reflected(3, {.specular = 0.5F, .specularColor = {1, 0.5F, 0}}),
                       {0.125F, 0.0625F, 0}),
            0.005F);
  EXPECT_NEAR(reflected(3, {.clearcoat = 1}).g, 0.04F + 0.96F * 0.25F, 0.005F);
  // A lens's coating: a quarter of a wave of green light, with the root of the index, reflects none
  // of it.
  const auto coating = [&](float waves) {
    return reflected(2.25F, {.iridescence = 1,
                             .iridescenceIor = 1.5F,
                             .iridescenceThickness = waves * 549 / 1.5F})
        .g;
  };
  EXPECT_LT(coating(0.25F), 0.005F);
  EXPECT_NEAR(coating(0.5F), 0.148F, 0.008F);  // Half a wave changes nothing.
}

TEST_P(Models, AGrainStretchesAHighlightAlongIt) {
  scene.lights = {{{0, 0, 8}, vec3(1), 30}};
  Material steel = pbr(vec3(1), 1, 0.15F);
  steel.layers.anisotropy = 0.7F;
  for (const float degrees : {0.F, 90.F}) {
    steel.layers.anisotropyRotation = degrees;
    scene.objects = {card(steel)};
    const FloatImage image = draw();
    const float acrossOverUp = colorAt(image, {0.8F, 0, 0}).g / colorAt(image, {0, 0.8F, 0}).g;
    EXPECT_GT(degrees == 0 ? acrossOverUp : 1 / acrossOverUp, 20);
  }
}

TEST_P(Models, SpotAndDirectionalLightsShineAndCastShadows) {
  Material matt = pbr(vec3(1), 0, 1);
  matt.layers.specular = 0;
  settings.pathBounces = 1;
  scene.objects = {card(matt), shape(Shape::Box, pbr(vec3(0), 0, 1), {-3, 0, 2}, vec3(0.8F))};
  scene.objects[0].scale = vec3(500);
  scene.lights = {{.intensity = kPi, .type = LightType::Directional, .direction = {1, 0, -1}}};
  FloatImage image = draw();
  EXPECT_NEAR(colorAt(image, {2, 1, 0}).g, std::sqrt(0.5F), 0.01F);
  EXPECT_LT(colorAt(image, {-1, 0, 0}).g, 0.01F);

  scene.lights = {{{0, 0, 2}, vec3(1), 4 * kPi, LightType::Spot, {0, 0, -1}, 20, 30}};
  image = draw();
  EXPECT_NEAR(colorAt(image, vec3(0)).g, 1, 0.02F);
  EXPECT_LT(colorAt(image, {1.5F, 0, 0}).g, 0.01F);

  // The same light within a model that is twice as large and four times as bright.
  Model lamp{.nodes = {{-1, {.translation = {0, 0, 1}}}}, .lights = {{0, scene.lights[0]}}};
  lamp.lights[0].light.position = vec3(0);
  lamp.lights[0].light.intensity = kPi;
  scene.lights.clear();
  scene.objects.push_back({.model = std::make_shared<const Model>(lamp), .scale = vec3(2)});
  EXPECT_EQ(differingShare(draw(), image, 0.002F), 0);
}

TEST_F(Studio, MapsShrinkToStayWithinTheirMemory) {
  scene.sky = uniformSky(0);
  scene.camera = {{0, 1, 1e-3F}, vec3(0), 4};
  std::vector<std::uint32_t> checks(std::size_t{64} * 64);
  for (std::size_t i = 0; i < checks.size(); ++i)
    checks[i] = (i + i / 64) % 2 == 0 ? 0xFFFFFFFF : 0xFF000000;
  Material material = unlit(vec3(1));
  material.setMap(Map::Color, picture(ivec2(64), PixelFormat::Srgba8, checks));
  scene.objects = {shape(Shape::Plane, material)};
  const FloatImage sharp = draw();

  limits.mapTexels = 64 * 64 - 1;
  const FloatImage grey = *renderer->renderLinear(request());
  EXPECT_LT(worstError(grey, [](const Ray&) { return vec3(0.5F); }), 0.01F);
  EXPECT_GT(differingShare(sharp, grey, 0.1F), 0.3F);
}

}  // namespace
}  // namespace mirrorball::test
