#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "gpu/studio.hpp"

namespace mirrorball::test {
namespace {

class Materials : public Studio {
 protected:
  /// A box whose front fills x and y from -1 to 1, at z = 0.
  void show(const Material& material) {
    scene.objects = {shape(Shape::Box, material, {0, 0, -0.05F}, {2, 2, 0.1F})};
  }
};

TEST_F(Materials, AColourMapIsUprightAndDecodedFromSrgb) {
  Material material = unlit(vec3(1));
  const std::array<std::uint32_t, 4> quarters{0xFF0000FF, 0xFF00FF00, 0xFFFF0000, 0xFFBCBCBC};
  std::vector<std::uint32_t> texels(256);
  for (std::size_t i = 0; i < texels.size(); ++i) texels[i] = quarters[i / 128 * 2 + i % 16 / 8];
  material.setMap(Map::Color, picture({16, 16}, PixelFormat::Srgba8, texels));
  show(material);
  const FloatImage image = draw();
  EXPECT_LT(difference(colorAt(image, {-0.5F, 0.5F, 0}), {1, 0, 0}), 0.05F);
  EXPECT_LT(difference(colorAt(image, {0.5F, 0.5F, 0}), {0, 1, 0}), 0.05F);
  EXPECT_LT(difference(colorAt(image, {0.5F, -0.5F, 0}), vec3(0.5F)), 0.05F);
}

TEST_F(Materials, APixelThatSpansAWholeMapShowsItsMean) {
  Material material = unlit(vec3(1));
  material.setMap(Map::Color,
                  picture({3, 1}, PixelFormat::Srgba8, {0xFF000000, 0xFFBCBCBC, 0xFFFFFFFF}));
  material.uvScale = {1000, 1};
  show(material);
  EXPECT_NEAR(colorAt(draw(), vec3(0)).g, 0.5F, 0.01F);
}

TEST_F(Materials, AlphaCutsHolesInTheSurfaceAndInItsShadow) {
  Material material = pbr(vec3(1), 0, 1);
  material.setMap(Map::Color, picture({2, 1}, PixelFormat::Srgba8, {0xFF0000FF, 0x000000FF}));
  show(material);
  scene.objects.push_back(shape(Shape::Box, pbr(vec3(1), 0, 1), {0, 0, -1}, {8, 8, 0.1F}));
  scene.sky = uniformSky(0);
  scene.lights = {{{0, 0, 3}, vec3(1), 30}};
  const FloatImage image = draw();
  EXPECT_LT(colorAt(image, {-0.5F, 0, 0}).g, 0.05F);
  EXPECT_GT(colorAt(image, {0.5F, 0, 0}).g, 0.4F);
}

TEST_F(Materials, ANormalMapTiltsTowardItsOwnRightAndUp) {
  Material material = pbr(vec3(1), 0, 1);
  material.setMap(Map::Normal, picture(ivec2(1), PixelFormat::Rgba8, {0xFFE2A6C8}));
  show(material);
  settings.view = DebugView::Normal;
  EXPECT_LT(difference(colorAt(draw(), vec3(0)), vec3(0xC8, 0xA6, 0xE2) / 255.F), 0.01F);
  scene.objects[0].scale.x = -2;
  EXPECT_LT(difference(colorAt(draw(), vec3(0)), vec3(255 - 0xC8, 0xA6, 0xE2) / 255.F), 0.01F);
}

TEST_F(Materials, OcclusionRoughnessAndMetallicShareOnePicture) {
  Material material = pbr(vec3(1), 1, 0.5F);
  for (const Map map : {Map::Occlusion, Map::Roughness, Map::Metallic}) {
    material.setMap(map, picture(ivec2(1), PixelFormat::Rgba8, {0xFF3366CC}));
  }
  show(material);
  for (const Pipeline pipeline : {Pipeline::Forward, Pipeline::Deferred}) {
    settings.pipeline = pipeline;
    const auto shown = [&](DebugView view) {
      settings.view = view;
      return colorAt(draw(), vec3(0)).g;
    };
    EXPECT_NEAR(shown(DebugView::Occlusion), 0.8F, 0.01F);
    EXPECT_NEAR(shown(DebugView::Roughness), 0.2F, 0.01F);
    EXPECT_NEAR(shown(DebugView::Metallic), 0.2F, 0.01F);
  }
}

TEST_F(Materials, AnEmissiveMapGlowsInTheDarkAndInTheRayTracer) {
  Material material = pbr(vec3(0), 0, 1);
  material.emissive = vec3(3);
  material.setMap(Map::Emissive, picture(ivec2(1), PixelFormat::Srgba8, {0xFF00FFFF}));
  scene.sky = uniformSky(0);
  show(material);
  EXPECT_EQ(colorAt(draw(), vec3(0)), vec3(3, 3, 0));
  scene.objects[0].position.z = 5;
  scene.objects.push_back(shape(Shape::Sphere, mirror()));
  settings.reflectionMode = ReflectionMode::Raytraced;
  EXPECT_EQ(colorAt(draw(), vec3(0)), vec3(3, 3, 0));
}

TEST_F(Materials, OnlyFacesThatWhollyCoverEachOtherAreLeftOut) {
  scene.camera.position = {4, 1, 0.3F};
  const auto seenPast = [&](vec3 position, vec3 scale) {
    scene.objects = {shape(Shape::Box, unlit({1, 0, 0})),
                     shape(Shape::Box, unlit({0, 1, 0}), position, scale)};
    return colorAt(draw(), {0.5F, 0.45F, 0.4F});
  };
  EXPECT_EQ(seenPast({0.6F, 0, 0}, {0.2F, 0.5F, 0.5F}), vec3(1, 0, 0));
  EXPECT_EQ(seenPast({1, 0, 0}, vec3(1)), vec3(0, 1, 0));
  // From inside the second box, the first one's touching face would be the only thing in view.
  scene.camera = {{1, 0, 0}, vec3(0), 20};
  EXPECT_LT(difference(colorAt(draw(), vec3(0)), directionColor({-1, 0, 0})), 0.01F);
}

TEST_F(Materials, BackFacesAreCulledUnlessDoubleSided) {
  scene.sky = uniformSky(0);
  scene.camera.position = {0, -2, 2};
  scene.objects = {shape(Shape::Plane, unlit(vec3(1)))};
  EXPECT_EQ(colorAt(draw(), vec3(0)), vec3(0));
  settings.cull = FaceCull::None;
  EXPECT_EQ(colorAt(draw(), vec3(0)), vec3(1));
  settings.cull = FaceCull::Back;
  scene.objects[0].material->doubleSided = true;
  EXPECT_EQ(colorAt(draw(), vec3(0)), vec3(1));
}

}  // namespace
}  // namespace mirrorball::test
