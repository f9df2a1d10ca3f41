// Changes to objects, and their short form for links.
#include "scene/editing.hpp"

#include <gmock/gmock.h>

#include <memory>
#include <random>
#include <string>

#include "core/assets.hpp"
#include "io/loading/built_in.hpp"
#include "scene/file/scene_edits.hpp"
#include "support/asset_roots.hpp"
#include "support/io_fixtures.hpp"

namespace mirrorball::test {
namespace {

Scene builtIn(const char* name) {
  setAssetRoots({sourceDir().string(), generatedDir().string()});
  return loadPreloadedScene(name).value();
}

Object paintedBox() {
  Material paint{.color = {1, 0, 0}, .roughness = 0.7F};
  paint.setMap(Map::Color, {"private/paint.png", std::make_shared<const Image>()});
  return {.shape = Shape::Box, .material = paint};
}

TEST(Editing, AMirrorIsClearAndGivesTheOldMaterialBack) {
  const Object original = paintedBox();
  Object object = original;
  setMaterialType(object, MaterialType::Mirror);
  EXPECT_EQ(object.material, (Material{.type = MaterialType::Mirror, .roughness = 0}));
  setMaterialType(object, MaterialType::Glass);
  setMaterialType(object, MaterialType::Pbr);
  EXPECT_EQ(object, original);
}

TEST(Editing, NewObjectsLandInsideNoOther) {
  Scene scene = builtIn("default");
  for (int count = 0; count < 20; ++count) {
    Object ball{.scale = vec3(0.4F)};
    moveClear(ball, scene, {1, 0, 0}, 0);
    for (const Object& other : scene.objects)
      ASSERT_GE(other.worldBounds().distanceTo(ball.position), 0.4F);
    scene.objects.push_back(ball);
  }
}

TEST(SceneEdits, AnyEditsComeBackAndNameNoFile) {
  Scene original = builtIn("glass");
  original.objects.push_back(paintedBox());
  original.objects.push_back(
      {.modelSource = "private/cube.obj", .model = std::make_shared<const Model>()});
  std::mt19937 random(3);  // NOLINT(cert-msc32-c,cert-msc51-cpp): repeatable on purpose.
  for (int round = 0; round < 200; ++round) {
    Scene edited = original;
    for (int step = 0; step < round % 8; ++step) {
      const auto object = edited.objects.end() - 1 - static_cast<int>(random() % 6);
      switch (random() % 5) {
        case 0: object->position.x += static_cast<float>(random()) / 1e9F; break;
        case 1: edited.objects.erase(object); break;
        case 2: edited.objects.push_back(Object(*object)); break;
        case 3: object->name = "a \"b\\\" c"; break;
        default: edited.lights.emplace_back(vec3(1.F / 3));
      }
    }
    const SceneEdits edits = describeEdits(original, edited);
    ASSERT_TRUE(edits.isWhole);
    EXPECT_THAT(edits.json, testing::Not(testing::HasSubstr("private")));
    const Scene back = edits.json.empty() ? original : withEdits(original, edits.json).value();
    ASSERT_TRUE(back.objects == edited.objects && back.lights == edited.lights) << edits.json;
  }
}

TEST(SceneEdits, AMirrorsFormerMaterialTravelsWithIt) {
  Scene original;
  original.objects = {paintedBox()};
  Scene edited = original;
  setMaterialType(edited.objects[0], MaterialType::Mirror);
  Object back = withEdits(original, describeEdits(original, edited).json).value().objects[0];
  setMaterialType(back, MaterialType::Pbr);
  EXPECT_EQ(back, original.objects[0]);
}

TEST(SceneEdits, ThatDoNotFitAreRefused) {
  Scene original;
  original.objects.resize(2);
  for (const std::string json :
       {R"({"of":3,"objects":[]})", R"({"of":2,"objects":[[0,2]]})",
        R"({"of":2,"objects":[{"mesh":"a.obj"}]})", R"({"of":2,"objects":[[)"}) {
    EXPECT_THAT(errorOf(withEdits(original, json)), testing::StartsWith("edit")) << json;
  }
}

}  // namespace
}  // namespace mirrorball::test
