// Reading and writing the scene file.
#include "scene/file/scene_file.hpp"

#include <gmock/gmock.h>

#include <cstddef>
#include <random>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "support/io_fixtures.hpp"

namespace mirrorball::test {
namespace {

using testing::HasSubstr;

TEST(SceneFile, ReadsValuesAndFillsInDefaults) {
  const Result<Scene> scene = parseScene(
      "\xEF\xBB\xBF"
      R"({"version": 1, "sky": "./a.hdr",
      "camera": {"position": [1, 2, 3], "fov": 30}, "lights": [{"intensity": 40}],
      "objects": [{"shape": "torus", "scale": 0.5, "orbit": 12, "material": {"type": "mirror"}},
                  {"mesh": "./lamp.obj", "scale": [1, 2, 3]}],
      "settings": {"bloom.enabled": false, "exposure": -1.5, "tonemap": "agx"}})",
      "s.json");
  ASSERT_EQ(errorOf(scene), "no error");
  EXPECT_EQ(scene->sky.source, "./a.hdr");
  EXPECT_EQ(scene->camera, (Camera{{1, 2, 3}, vec3(0), 30}));
  EXPECT_EQ(scene->lights.at(0), (Light{.intensity = 40}));
  EXPECT_EQ(scene->objects.at(0).shape, Shape::Torus);
  EXPECT_EQ(scene->objects[0].scale, vec3(0.5F));
  EXPECT_EQ(scene->objects[0].material, (Material{.type = MaterialType::Mirror, .roughness = 0}));
  EXPECT_EQ(scene->objects.at(1).modelSource, "./lamp.obj");
  EXPECT_FALSE(scene->objects[1].material);
  EXPECT_EQ(scene->settings,
            (std::vector<SettingChange>{
                {"bloom.enabled", "false"}, {"exposure", "-1.5"}, {"tonemap", "agx"}}));
}

TEST(SceneFile, FaultsNameThePlaceAndTheCause) {
  std::string many = R"({"objects": [0)";
  for (std::size_t count = 0; count < kMaxObjects; ++count) many += ",0";
  const std::vector<std::pair<std::string, std::string>> faults{
      {"", "s.json: the file is empty"},
      {"{\n\"sky\": 1,\n}", "s.json:2: not valid JSON"},
      {std::string("\xFF\xFE{\0}\0", 6), "UTF-16"},
      {"[]", "s.json: must be an object"},
      {std::string(65, '[') + std::string(65, ']'), "limit of 64 levels"},
      {many + "]}", "objects: there are 10001, more than the limit of 10000"},
      {R"({"version": 2, "fog": 1})", "version 2"},
      {R"({"objets": []})", R"(unknown key "objets"; did you mean "objects"?)"},
      {R"({"sky": "a", "sky": "b"})", "sky: is given twice"},
      {R"({"objects": [{"shape": "box"}, {"shape": "spere"}]})",
       R"(objects[1].shape: unknown shape "spere"; did you mean "sphere"?)"},
      {R"({"objects": [{"shape": "box", "material": {"colour": 1}}]})", R"(did you mean "color"?)"},
      {R"({"objects": [{"shape": "box", "material": {"roughness": 2}}]})",
       "material.roughness: must be from 0 to 1, not 2"},
      {R"({"objects": [{"shape": "box", "scale": [1, 0, 1]}]})", "scale: must not be 0"},
      {R"({"objects": [{}]})", R"(needs either "shape" or "mesh")"},
      {R"({"camera": {"position": [1, 2]}})", "camera.position: must be three numbers"},
      {R"({"camera": {"position": [0, 0, 0]}})", "must differ"},
      {R"({"lights": [{"intensity": "4"}]})", "lights[0].intensity: must be a number"},
      {R"({"settings": {"exposur": 1}})", R"(did you mean "exposure"?)"},
      {R"({"settings": {"tonemap": "acse"}})", R"(did you mean "aces"?)"}};
  for (const auto& [text, message] : faults)
    EXPECT_THAT(errorOf(parseScene(text, "s.json")), HasSubstr(message));
}

TEST(SceneFile, RandomScenesReadBackExactly) {
  std::mt19937 random(5);
  const auto unit = [&] { return std::uniform_real_distribution<float>(0.01F, 1)(random); };
  const auto vector = [&] { return vec3{unit(), unit(), unit()}; };
  const auto coin = [&] { return random() % 2 == 0; };
  for (int trial = 0; trial < 30; ++trial) {
    Scene scene;
    scene.camera = {vector(), -vector(), 90 * unit()};
    scene.lights = {{vector(), vector(), unit()}};
    scene.room = Bounds{-vector(), vector()};
    scene.sphereMap.source = "ball.png";
    scene.settings = {{"antialias", "false"}, {"exposure", "0.3"}, {"pipeline", "deferred"}};
    Material material{static_cast<MaterialType>(trial % 5),
                      vector(),
                      vector(),
                      unit(),
                      coin() ? 0.5F : 0,
                      unit(),
                      1 + unit(),
                      unit(),
                      coin(),
                      coin(),
                      coin(),
                      vec2(vector())};
    material.maps[static_cast<Map>(trial % kMapCount)].source = "maps\\a b.png";
    const Object object{
        "\"<é>\"\n\\", static_cast<Shape>(trial % 4),    "",    nullptr, material, vector(),
        vector(),      coin() ? vector() : vec3(unit()), unit()};
    scene.objects = {object};

    const Result<Scene> back = parseScene(writeScene(scene), "s.json");
    ASSERT_EQ(errorOf(back), "no error");
    const auto whole = [](const Scene& s) {
      const Object& o = s.objects.at(0);
      return std::tie(s.sky.source, s.camera, s.lights, s.room, s.sphereMap, s.settings, o.name,
                      o.shape, o.material, o.position, o.rotation, o.scale, o.orbit);
    };
    EXPECT_TRUE(whole(*back) == whole(scene)) << writeScene(scene);
  }
}

TEST(Json, TextThatIsNotUtf8IsStillWrittenAsValidJson) {
  EXPECT_EQ(JsonDocument(jsonText("caf\xE9"), "").root().text(), "café");
}

}  // namespace
}  // namespace mirrorball::test
