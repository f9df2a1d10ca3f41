// How glTF models arrive, what they may name, how they are saved, and what scenes ask of them.
#include <memory>
#include <string>
#include <vector>

#include "app/loading/incomplete_models.hpp"
#include "io/export/bundle.hpp"
#include "io/files/zip.hpp"
#include "io/loading/placement.hpp"
#include "io/loading/transfer.hpp"
#include "scene/graph/model_camera.hpp"
#include "support/gltf_loading.hpp"

namespace mirrorball::test {
namespace {

using testing::AllOf, testing::ElementsAre, testing::HasSubstr, testing::IsEmpty;

GltfBuilder painted(const std::string& uri) {
  GltfBuilder file;
  file.add("textures", "{'source':" + file.add("images", "{'uri':'" + uri + "'}") + "}");
  return file.material("'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}");
}

/// 0 without a picture.
int paintWidth(const Model& model) {
  const auto& image = model.parts.at(0).material.map(Map::Color).image;
  return image ? image->width : 0;
}

FileList download() {
  const GltfBuilder file = painted("maps/caf%C3%A9%20au lait.png");
  return {{"pack/A.GLTF", file.gltf("my%20data.bin")},
          {"pack/my data.bin", file.buffer()},
          {"pack/maps/caf\u00e9 au lait.png", plainPng({4, 2})}};
}

TEST(GltfFiles, ComesAloneWithItsFilesAsAFolderOrAsAZip) {
  FileList flat = download();
  flat[2].name = "elsewhere/caf\u00e9 au lait.png";
  const GltfBuilder embedded = painted(dataUri(plainPng({4, 2})));
  for (const Result<Loaded>& loaded :
       {loadFiles(download()), loadFiles(download(), {"pack"}), loadFiles(flat),
        loadFiles(download(), {"pack/A.GLTF"}), loadFiles({{"a.zip", writeZip(download())}}),
        loadFiles({{"a.gltf", "\xEF\xBB\xBF" + embedded.gltf(dataUri(embedded.buffer()))}}),
        loadFiles({{"no name", embedded.gltf(dataUri(embedded.buffer()))}}),
        loadFiles({{"no name", embedded.glb()}})}) {
    EXPECT_EQ(paintWidth(modelOf(loaded)), 4);
    EXPECT_FALSE(loaded->sky);
    EXPECT_THAT(loaded->warnings, IsEmpty());
  }
}

TEST(GltfFiles, AMissingPictureCanBeGivenLater) {
  const FileList files{{"a.glb", painted("maps/b.png").glb()}, {"later/b.png", plainPng({2, 2})}};
  const Result<Loaded> first = loadFiles(files, {"a.glb"});
  EXPECT_THAT(modelOf(first).missing, ElementsAre("maps/b.png"));
  EXPECT_THAT(first->warnings, ElementsAre(HasSubstr("a.glb: it names maps/b.png")));
  Scene scene;
  applyLoaded(scene, *first);
  EXPECT_THAT(modelsThatWant(scene, {"later/b.png"}, {"a.glb"}), ElementsAre("a.glb"));
  EXPECT_THAT(modelsThatWant(scene, {"later/b.png", "c.gltf"}, {"a.glb"}), IsEmpty());
  applyLoaded(scene, *loadFiles(files));
  ASSERT_EQ(scene.objects.size(), 1);
  EXPECT_EQ(paintWidth(*scene.objects[0].model), 2);
}

/// Answers every request with a picture, and lists nothing, like a web server.
class RecordingFiles : public MemoryFiles {
 public:
  Result<Bytes> read(const std::string& path) override {
    if (Result<Bytes> own = MemoryFiles::read(path)) return own;
    asked.push_back(path);
    return std::make_shared<const std::string>(plainPng({1, 1}));
  }
  std::vector<std::string> list(const std::string& /*folder*/) override { return {}; }

  std::vector<std::string> asked;
};

TEST(GltfFiles, AUriNeverLeadsOutsideWhatWasGiven) {
  for (const std::string model :
       {"a.glb", "home/in/a.glb", "../a.glb", "https://site.test/in/a.glb"}) {
    for (const std::string uri :
         {"../b.png", "x/../../b.png", "%2e%2e/b.png", "..%2Fb.png", "..%252Fb.png", "..\\\\b.png",
          "../inner/b.png", "/b.png", "//other.test/b.png", "C:/b.png", "file:///b.png",
          "https://other.test/in/b.png", "https://site.test/b.png", "builtin:textures/b.png"}) {
      RecordingFiles files;
      files.add(model, painted(uri).glb());
      EXPECT_EQ(modelOf(load(files, {&model, 1}, {})).missing.size(), 1) << model << ' ' << uri;
      EXPECT_THAT(files.asked, IsEmpty()) << model << ' ' << uri;
    }
    RecordingFiles files;
    files.add(model, painted("./x/../maps/b.png").glb());
    EXPECT_EQ(paintWidth(modelOf(load(files, {&model, 1}, {}))), 1) << model;
  }
}

FileList besideItsFolder() {
  const GltfBuilder file = painted("../textures/b.png");
  return {{"pack/source/a.gltf", file.gltf("C:/Users/me/a.bin")},
          {"pack/source/a.bin", file.buffer()},
          {"pack/textures/b.png", plainPng({2, 2})}};
}

TEST(GltfFiles, AUriMayGoUpWithinAFolderThatWasGiven) {
  EXPECT_EQ(paintWidth(modelOf(loadFiles(besideItsFolder(), {"pack"}))), 2);
  const Result<Loaded> alone = loadFiles(besideItsFolder(), {"pack/source/a.gltf"});
  EXPECT_EQ(paintWidth(modelOf(alone)), 0);
  EXPECT_THAT(alone->warnings, ElementsAre(HasSubstr("outside the files that were given")));
}

TEST(GltfFiles, SurvivesTheTripFromTheWorkerAndSavingTwice) {
  Scene scene;
  for (const FileList& files :
       {download(), besideItsFolder(), {{"pack/a.glb", gltfWithEverything().glb()}}}) {
    applyLoaded(scene, unpack(pack({*loadFiles(files, {"pack"})})).named);
  }
  scene.objects.at(2).clip = "wave";
  for (int round = 0; round < 2; ++round) {
    const Result<Loaded> opened = loadFiles({{"saved.zip", *saveBundle(scene)}});
    ASSERT_TRUE(opened) << errorOf(opened);
    EXPECT_THAT(opened->warnings, IsEmpty());
    EXPECT_THAT(opened->models, IsEmpty());
    scene = *opened->scene;
    EXPECT_EQ(paintWidth(*scene.objects.at(0).model), 4);
    EXPECT_EQ(paintWidth(*scene.objects.at(1).model), 2);
    EXPECT_EQ(scene.objects.at(2).clip, scene.objects.at(2).model->clips.at(0).name);
  }
}

Result<Loaded> sceneWith(const std::string& members, const std::string& objectMembers = "") {
  const std::string json =
      "{" + members + R"("objects": [{"mesh": "a.glb")" + objectMembers + "}]}";
  return loadFiles({{"s.json", json}, {"a.glb", gltfWithEverything().glb()}});
}

TEST(GltfFiles, ASceneMayLookThroughAModelsCamera) {
  const Result<Loaded> loaded = sceneWith(
      R"("camera": "front",)", R"(, "position": [0, 2, 0], "rotation": [0, 90, 0], "orbit": 4)");
  ASSERT_TRUE(loaded) << errorOf(loaded);
  const Scene& scene = *loaded->scene;
  EXPECT_THAT(scene.cameraName, IsEmpty());
  EXPECT_THAT(scene.camera.position, IsNear(vec3(9, 2, 0)));
  EXPECT_THAT(scene.camera.target, IsNear(vec3(0.5F, 2, 0)));
  EXPECT_FLOAT_EQ(scene.camera.fov, glm::degrees(0.5F));
  const Object& object = scene.objects[0];
  EXPECT_THAT(cameraOf(object, object.model->cameras[0], 1).position, IsNear(vec3(0, 2, -9)));
}

TEST(GltfFiles, AnUnknownCameraOrClipIsRefusedWithTheNearest) {
  EXPECT_THAT(errorOf(sceneWith(R"("camera": "frnt",)")),
              AllOf(HasSubstr("s.json: unknown camera \"frnt\""), HasSubstr("\"front\"")));
  EXPECT_THAT(errorOf(sceneWith("", R"(, "clip": "wav")")),
              AllOf(HasSubstr("s.json: unknown clip \"wav\""), HasSubstr("\"wave\"")));
  EXPECT_TRUE(sceneWith("", R"(, "clip": "none")"));
  EXPECT_THAT(errorOf(loadFiles({{"s.json", R"({"camera": "a"})"}})), HasSubstr("no model"));
  EXPECT_THAT(errorOf(loadFiles({{"s.json", R"({"objects": [{"shape": "box", "clip": "a"}]})"}})),
              HasSubstr("no clips"));
}

}  // namespace
}  // namespace mirrorball::test
