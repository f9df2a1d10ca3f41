// The whole way in and out: sorting inputs, zips, built-in files, placing, saving and writing.
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <filesystem>
#include <glm/ext/matrix_clip_space.hpp>
#include <random>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "core/assets.hpp"
#include "io/export/bundle.hpp"
#include "io/export/sky_export.hpp"
#include "io/files/disk.hpp"
#include "io/files/zip.hpp"
#include "io/loading/measures.hpp"
#include "io/loading/placement.hpp"
#include "io/loading/transfer.hpp"
#include "scene/file/scene_file.hpp"
#include "support/asset_roots.hpp"
#include "support/io_fixtures.hpp"

namespace mirrorball::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Loading : public testing::Test {
 protected:
  void SetUp() override { setAssetRoots({sourceDir().string(), generatedDir().string()}); }

  const FileList model_{
      {"model.obj", kSquareObj},
      {"model.mtl", "newmtl paint\nmap_Kd -s 2 3 1 wood.png\nmap_Ks shine.png\nbump shine.png"},
      {"wood.png", plainPng({4, 2}, {1, 0.5F, 0})},
      {"shine.png", plainPng({4, 2})}};
  const NamedFile sky_{"sky.hdr", directionsPanorama(16)};
  const NamedFile scene_{"scene.json", R"({"sky": "./sky.hdr", "spheremap": "wood.png", "objects": [
      {"mesh": "model.obj"}, {"mesh": "./model.obj", "material": {"maps": {"roughness": "shine.png"}}}]})"};

  FileList modelAnd(const FileList& more) const {
    FileList files = model_;
    files.insert(files.end(), more.begin(), more.end());
    return files;
  }
};

/// A web server: it cannot list, and it notes what is asked of it.
class Server : public MemoryFiles {
 public:
  Result<Bytes> read(const std::string& path) override {
    requests.push_back(path);
    return MemoryFiles::read(path);
  }
  std::vector<std::string> list(const std::string& /*folder*/) override { return {}; }

  std::vector<std::string> requests;
};

TEST_F(Loading, AModelsPicturesAreNotTakenForSkies) {
  const Result<Loaded> loaded = loadFiles(modelAnd({sky_}));
  ASSERT_EQ(errorOf(loaded), "no error");
  EXPECT_EQ(loaded->sky->source, "sky.hdr");
  EXPECT_EQ(loaded->models.size(), 1U);
  EXPECT_THAT(loaded->warnings, IsEmpty());
}

TEST_F(Loading, AScenesFilesAreItsOwnAndShared) {
  const Result<Loaded> loaded = loadFiles(modelAnd({sky_, scene_}));
  ASSERT_EQ(errorOf(loaded), "no error");
  EXPECT_FALSE(loaded->sky);
  EXPECT_THAT(loaded->models, IsEmpty());
  EXPECT_EQ(loaded->scene->sky.image->images[0].width, 16);
  EXPECT_EQ(loaded->scene->objects[0].model, loaded->scene->objects[1].model);
  EXPECT_EQ(errorOf(loadFiles(modelAnd({scene_}))), "sky.hdr: no such file (named by scene.json)");
}

TEST_F(Loading, ABareModelWearsThePictureThatCameWithIt) {
  const std::string bare = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n";
  const Result<Loaded> loaded =
      loadFiles({{"cow/a.obj", bare}, {"cow/skin.png", plainPng({4, 4})}}, {"cow"});
  EXPECT_EQ(loaded->models.at(0).model->parts[0].material.map(Map::Color).source, "cow/skin.png");
}

TEST_F(Loading, ZipsOpenLikeFoldersEvenInsideAZip) {
  FileList files =
      modelAnd({{"preview.png", plainPng({8, 6})}, {"about.json", "{}"}, {"._model.obj", ""}});
  for (NamedFile& file : files) file.name = "Shelf\\" + file.name;
  const std::string inner = writeZip(files);
  for (const std::string& zip : {inner, writeZip(FileList{{"source/shelf.zip", inner}})}) {
    const Result<Loaded> loaded = loadFiles({{"download", zip}});
    ASSERT_EQ(errorOf(loaded), "no error");
    EXPECT_TRUE(loaded->models.at(0).model->parts[0].material.map(Map::Color).image);
    EXPECT_FALSE(loaded->sky);
  }
}

TEST_F(Loading, BadZipsAreRefused) {
  const std::string zip = writeZip(FileList{sky_});
  EXPECT_EQ(errorOf(loadFiles({{"a.zip", zip.substr(0, zip.size() / 2)}})),
            "a.zip: the zip is truncated or damaged");
  std::string flipped = zip;
  flipped[100] = static_cast<char>(flipped[100] ^ 1);
  EXPECT_THAT(errorOf(loadFiles({{"a.zip", flipped}})), HasSubstr("a.zip/sky.hdr: the zip is"));
  std::string huge = zip;
  huge[zip.rfind("PK\1\2") + 27] = 0x41;  // The high byte of the unpacked size.
  EXPECT_THAT(errorOf(loadFiles({{"a.zip", huge}})), HasSubstr("limit of 1 GB"));
  EXPECT_THAT(errorOf(loadFiles({{"a.zip", writeZip(FileList{{"a.txt", "words"}})}})),
              HasSubstr("a.zip: it holds no"));
}

TEST_F(Loading, WhatIsNoUseIsNamed) {
  EXPECT_THAT(errorOf(loadFiles({{"a.fbx", "Kaydara"}})), HasSubstr("a.fbx: FBX files"));
  EXPECT_THAT(errorOf(loadFiles({{"a.xyz", "Kaydara"}})), HasSubstr("a.xyz: not a scene"));
  EXPECT_THAT(errorOf(loadFiles({model_[1]})), HasSubstr("needs its OBJ"));
  EXPECT_EQ(errorOf(loadFiles({}, {"gone.hdr"})), "gone.hdr: no such file");
  EXPECT_THAT(errorOf(loadFiles({{"s.json", R"({"sky": "sunet"})"}})),
              HasSubstr(R"(did you mean "sunset")"));
  EXPECT_THAT(loadFiles({sky_, {"a.txt", "words"}})->warnings, ElementsAre(HasSubstr("a.txt")));
}

TEST_F(Loading, CanBeCancelledAtEveryStep) {
  const FileList files = modelAnd({sky_, scene_});
  int steps = 0;
  ASSERT_TRUE(
      loadFiles(files, {}, {.progress = [&](std::string_view, float) { return ++steps > 0; }}));
  for (int allowed = 0; allowed < steps; ++allowed) {
    int left = allowed;
    EXPECT_THAT(errorOf(loadFiles(
                    files, {}, {.progress = [&](std::string_view, float) { return left-- > 0; }})),
                HasSubstr("cancelled"));
  }
}

TEST_F(Loading, AModelOnAServerAsksOnlyBesideItself) {
  Server server;
  server.add("https://course.test/m/model.obj", kSquareObj);
  server.add("https://course.test/m/model.mtl",
             "newmtl paint\nmap_Kd C:\\me\\Oak.PNG\nnorm https://other.test/n.png");
  server.add("https://course.test/m/oak.png", plainPng({2, 2}));
  const Result<Loaded> loaded =
      load(server, std::array<std::string, 1>{"https://course.test/m/model.obj"}, {});
  EXPECT_TRUE(loaded->models.at(0).model->parts[0].material.map(Map::Color).image);
  EXPECT_THAT(server.requests, testing::Each(testing::StartsWith("https://course.test/m/")));
}

TEST_F(Loading, EveryBuiltInSceneAndSkyOpens) {
  for (const std::string_view name : kBuiltInScenes) {
    const Result<Loaded> loaded = loadFiles({}, {std::string(name)});
    ASSERT_EQ(errorOf(loaded), "no error");
    EXPECT_THAT(loaded->warnings, IsEmpty()) << name;
    EXPECT_FALSE(needsBundle(*loaded->scene)) << name;
  }
  for (const std::string_view name : kBuiltInSkies) {
    const Result<Loaded> loaded = loadFiles({}, {std::string(name)});
    ASSERT_EQ(errorOf(loaded), "no error");
    EXPECT_EQ(loaded->sky->image == nullptr, name == "atmosphere");
  }
  EXPECT_EQ(measure(*loadFiles({}, {"white"})->sky->image).mean, vec3(1));
  EXPECT_THAT(errorOf(loadFiles({}, {"builtin:../CMakeLists.obj"})), HasSubstr("no such file"));
}

TEST_F(Loading, ThePackedSunsetKeepsThePhotographsLight) {
  const SkyMeasures packed = measure(*loadPreloadedScene("default")->sky.image);
  EXPECT_EQ(packed.max, 6528);
  EXPECT_LT(glm::distance(packed.mean, vec3(0.5103F, 0.4823F, 0.6130F)), 0.003F);
}

TEST_F(Loading, AModelStandsBesideTheBallAndBesideOtherModels) {
  Scene scene = *loadPreloadedScene("default");
  const std::size_t before = scene.objects.size();
  const Loaded distant = *loadFiles({{"far.obj", "v 900 0 0\nv 950 0 0\nv 900 20 9\nf 1 2 3\n"}});
  applyLoaded(scene, distant);
  const Object& placed = scene.objects.back();
  const Bounds bounds = placed.localBounds().transformed(placed.worldFromObject(0));
  EXPECT_NEAR(maxComponent(bounds.size()), 2, 1e-3F);
  EXPECT_NEAR(bounds.min.y, -1, 0.01F);
  EXPECT_GT(bounds.distanceTo(vec3(0)), 0.99F);
  const mat4 clipFromWorld = glm::perspective(glm::radians(scene.camera.fov), 1.6F, 0.1F, 99.F) *
                             scene.camera.viewFromWorld();
  for (int corner = 0; corner < 8; ++corner) {
    const vec4 clip = clipFromWorld * vec4(bounds.corner(corner), 1);
    EXPECT_LT(std::max(std::abs(clip.x), std::abs(clip.y)), clip.w);
  }

  applyLoaded(scene, distant);
  ASSERT_EQ(scene.objects.size(), before + 2);
  EXPECT_GT(scene.objects.back().worldBounds().distanceTo(bounds.center()), 1);
}

TEST_F(Loading, TheDefaultScenesOrnamentsRiseOnceHoweverTheModelComes) {
  const FileList cube{{"cube.obj", std::string(kCubeVertices) + kCubeQuads}};
  const Scene original = *loadPreloadedScene("default");
  const Loaded model = *loadFiles(cube);

  Scene dropped = original;
  applyLoaded(dropped, *loadFiles({sky_}));
  applyLoaded(dropped, model);
  for (std::size_t at = 0; at < original.objects.size(); ++at) {
    const Object& object = dropped.objects[at];
    if (object.orbit == 0) {
      EXPECT_EQ(object.position, original.objects[at].position);
    } else {  // Over the model, which is as tall as the ball.
      EXPECT_GT(object.localBounds().transformed(object.worldFromObject(0)).min.y, 1);
    }
  }
  dropped.sky = original.sky;
  const std::string expected = writeScene(dropped);
  const std::vector<Object> withOne = dropped.objects;
  applyLoaded(dropped, model);
  dropped.objects.pop_back();
  EXPECT_EQ(dropped.objects, withOne);

  const Loaded together = *loadFiles(cube, {"default", "cube.obj"});
  for (const Loaded& loaded : {together, unpack(pack({together})).named}) {
    Scene scene;
    applyLoaded(scene, loaded);
    EXPECT_EQ(writeScene(scene), expected);
  }
}

TEST_F(Loading, AModelMovesNothingInASceneThatIsSomebodysOwn) {
  const NamedFile cube{"cube.obj", std::string(kCubeVertices) + kCubeQuads};
  const Scene original = *loadPreloadedScene("default");
  Scene edited = original;
  edited.touch();
  applyLoaded(edited, *loadFiles({cube}));
  Scene copied;
  applyLoaded(copied, *loadFiles({{"default.json", writeScene(original)}, cube}));
  EXPECT_EQ(copied.camera.position, original.camera.position);
  for (const Scene& scene : {edited, copied}) {
    ASSERT_EQ(scene.objects.size(), original.objects.size() + 1);
    for (std::size_t at = 0; at < original.objects.size(); ++at) {
      EXPECT_EQ(scene.objects[at].position, original.objects[at].position);
    }
  }
}

void expectSame(const Image* a, const Image* b) {
  ASSERT_EQ(a == nullptr, b == nullptr);
  if (a == nullptr) return;
  EXPECT_EQ(std::tie(a->width, a->format, a->scale), std::tie(b->width, b->format, b->scale));
  for (int at = 0; at < a->width * a->height; ++at) {
    ASSERT_EQ(a->linear(at % a->width, at / a->width), b->linear(at % a->width, at / a->width));
  }
}

void expectSame(Material a, Material b) {
  EXPECT_EQ(a.maps.size(), b.maps.size());
  for (const auto& [map, texture] : a.maps) expectSame(texture.image.get(), b.map(map).image.get());
  a.maps = b.maps = {};
  EXPECT_EQ(a, b);
}

void expectSame(const Scene& a, const Scene& b) {
  for (std::size_t face = 0; face < a.sky.image->images.size(); ++face) {
    expectSame(&a.sky.image->images[face], &b.sky.image->images.at(face));
  }
  expectSame(a.sphereMap.image.get(), b.sphereMap.image.get());
  ASSERT_EQ(b.objects.size(), 2U);
  EXPECT_EQ(b.objects[0].model, b.objects[1].model);
  expectSame(*a.objects[1].material, *b.objects[1].material);
  const ModelPart& first = a.objects[0].model->parts[0];
  const ModelPart& second = b.objects[0].model->parts.at(0);
  expectSame(first.material, second.material);
  const auto arrays = [](const Mesh& m) {
    return std::tie(m.positions, m.normals, m.uvs, m.indices);
  };
  EXPECT_EQ(arrays(*first.mesh), arrays(*second.mesh));
}

TEST_F(Loading, ASavedSceneOpensTheSame) {
  Scene scene = *loadFiles(modelAnd({sky_, scene_}))->scene;
  const Sky panorama = scene.sky;
  const auto cube = [&](ImageFileType type) {
    return *loadFiles(*exportSky(*panorama.image, {SkyTarget::Faces, type}))->sky;
  };
  const FileList extras{{"notes.json", R"({"objects": 1})"}, {"shaders/lib/brdf.glsl", "// mine"}};
  for (const Sky& sky : {panorama, cube(ImageFileType::Png), cube(ImageFileType::Pfm)}) {
    scene.sky = sky;
    ASSERT_TRUE(needsBundle(scene));
    const Result<Loaded> back = loadFiles({{"mine.zip", *saveBundle(scene, extras)}});
    ASSERT_EQ(errorOf(back), "no error");
    expectSame(scene, *back->scene);
    EXPECT_EQ(back->extras, extras);
    EXPECT_THAT(back->warnings, IsEmpty());
  }
}

TEST_F(Loading, EveryKindOfMtlMaterialIsSavedTheSame) {
  for (const char* statements :
       {"Kd 0 0 0\nKs .9 .8 .7\nillum 5", "Kd 1 0 0\nKs .3 .3 .3\nNs 9\nillum 3",
        "illum 7\nd 0.1\nNi 1.33", "Pr .3\nPm 1\nKe 3 2 1", "map_d wood.png\nmap_Pr wood.png"}) {
    FileList files = modelAnd({sky_, scene_});
    files[1].bytes = std::string("newmtl paint\n") + statements;
    const Scene scene = *loadFiles(files, {"scene.json"})->scene;
    expectSame(scene, *loadFiles({{"mine.zip", *saveBundle(scene)}})->scene);
  }
}

TEST_F(Loading, PackingKeepsEverything) {
  Loaded loaded = *loadFiles(modelAnd({sky_, scene_}));
  loaded.warnings = {"careful"};
  const Loaded back = unpack(pack({loaded})).named;
  expectSame(*loaded.scene, *back.scene);
  EXPECT_EQ(writeScene(*back.scene), writeScene(*loaded.scene));
  EXPECT_EQ(back.warnings, loaded.warnings);
}

TEST(Folders, ListEachOfTheirOwnNamesOnce) {
  MemoryFiles files;
  for (const char* path : {"a/z", "a.txt", "a/b/c", "a/b.txt", "a/b/d/e", "ab/f"})
    files.add(path, "");
  EXPECT_THAT(files.list(""), ElementsAre("a.txt", "a/", "ab/"));
  EXPECT_THAT(files.list("./a"), ElementsAre("b.txt", "b/", "z"));
  EXPECT_THAT(files.list("a/z"), IsEmpty());
}

TEST(Disk, OutputsAppearWholeAndNeverOverAnInput) {
  const std::string folder =
      testing::TempDir() + "mirrorball-" + std::to_string(std::random_device()());
  DiskFiles disk;
  ASSERT_TRUE(writeFiles(folder, FileList{{"é.hdr", "input"}}));
  EXPECT_EQ(**disk.read(folder + "/é.hdr"), "input");
  EXPECT_THAT(errorOf(writeFile(folder + "/./é.hdr", "output", disk.inputs())),
              HasSubstr("an input"));
  EXPECT_FALSE(writeFiles(folder, FileList{{"new.hdr", ""}, {"é.hdr", ""}}, disk.inputs()));
  EXPECT_THAT(errorOf(writeFile(folder + "/no/a.hdr", "")), HasSubstr("folder does not exist"));
  EXPECT_THAT(disk.list(folder), ElementsAre("é.hdr"));
  EXPECT_EQ(**disk.read(folder + "/é.hdr"), "input");
  std::filesystem::remove_all(folder);
}

}  // namespace
}  // namespace mirrorball::test
