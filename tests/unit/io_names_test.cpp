// Names that are spelled in more than one way, and the names of types that are not read.
#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

#include "io/files/name_key.hpp"
#include "io/files/unread_formats.hpp"
#include "io/files/zip.hpp"
#include "support/io_fixtures.hpp"

namespace mirrorball::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Composed, and decomposed.
const std::vector<std::pair<std::string, std::string>> kSpellings{
    {"béton Ärm", "be\u0301ton A\u0308rm"},
    {"Việt łódź", "Vie\u0323\u0302t ło\u0301dz\u0301"},
    {"ξύλο ᾆ", "ξυ\u0301λο α\u0313\u0342\u0345"},
    {"Чёрный", "Че\u0308рныи\u0306"},
    {"ガラスぱ", "カ\u3099ラスは\u309A"},
    {"나무벽", "\u1102\u1161\u1106\u116E\u1107\u1167\u11A8"}};

bool findsTexture(const std::string& named, const std::string& stored, bool zipped) {
  FileList files{{"model.obj", kSquareObj},
                 {"model.mtl", "newmtl paint\nmap_Kd " + named + "/" + named + ".png"},
                 {stored + "/" + stored + ".png", plainPng({2, 2})}};
  if (zipped) files = {{"a.zip", writeZip(files)}};
  const Result<Loaded> loaded = loadFiles(files);
  return loaded && loaded->warnings.empty() &&
         loaded->models.at(0).model->parts[0].material.map(Map::Color).image;
}

TEST(Names, ComposedAndDecomposedMatchBothWays) {
  for (const auto& [composed, decomposed] : kSpellings) {
    for (const bool zipped : {false, true}) {
      EXPECT_TRUE(findsTexture(composed, decomposed, zipped)) << composed;
      EXPECT_TRUE(findsTexture(decomposed, composed, zipped)) << composed;
    }
  }
}

TEST(Names, CaseAndEncodingAreForgivenButAccentsCount) {
  EXPECT_TRUE(nameKey("ÉØΆЁЖ") == nameKey("éøάёж"));
  EXPECT_TRUE(nameKey("caf\xE9.png") == nameKey("cafe\u0301.png"));
  EXPECT_TRUE(nameKey("ê\u0323") == nameKey("ệ"));
  EXPECT_FALSE(findsTexture("pâte", "pa\u0302te\u0301", true));
}

TEST(Names, ASceneFindsItsFolderOfFaces) {
  FileList files{{"in/scene.json", R"({"sky": "./forêt"})"}};
  for (const char* face : {"px", "nx", "py", "ny", "pz", "nz"}) {
    files.push_back({std::string("in/fore\u0302t/") + face + ".png", plainPng({2, 2})});
  }
  const Result<Loaded> loaded = loadFiles(files, {"in/scene.json"});
  ASSERT_EQ(errorOf(loaded), "no error");
  EXPECT_EQ(loaded->scene->sky.image->images.size(), 6U);
}

TEST(UnreadFormats, AreToldByTheirStartAndThenByTheirName) {
  const auto cause = [](const char* path, const std::string& bytes = "") {
    return unreadFormat(path, bytes).value_or("unknown");
  };
  const std::string tiff("MM\0*", 4);
  EXPECT_THAT(cause("a.gif", tiff), AllOf(HasSubstr("TIFF"), HasSubstr("save it as OpenEXR")));
  EXPECT_THAT(cause("a.NEF", tiff), HasSubstr("Camera raw"));
  EXPECT_THAT(cause("a", "sizeftypavif"), HasSubstr("AVIF"));
  EXPECT_THAT(cause("a", "sizeftypheic"), HasSubstr("HEIC"));
  EXPECT_THAT(cause("a", "sizeftypisom"), HasSubstr("video"));
  EXPECT_THAT(cause("a.ktx2", "\xABKTX 11"), HasSubstr("KTX 1"));
  EXPECT_THAT(cause("a.dae", "<?xml"), AllOf(HasSubstr("COLLADA"), HasSubstr("glTF")));
  EXPECT_THAT(cause("https://example.org/a.fbx?v=1"), HasSubstr("FBX"));
  for (const char* path : {"a", "a.", "a.t", "a.txt"}) EXPECT_EQ(cause(path, "Dear"), "unknown");

  EXPECT_THAT(errorOf(loadFiles({{"a.jpg", "sizeftypheic"}})), HasSubstr("a.jpg: HEIC"));
  EXPECT_THAT(errorOf(loadFiles({{"s.json", R"({"sky": "a.tif"})"}, {"a.tif", tiff}})),
              HasSubstr("a.tif: TIFF"));
}

TEST(UnreadFormats, AreNamedWhenGivenAloneOrInAZip) {
  EXPECT_THAT(errorOf(loadFiles({{"download", std::string("II*\0", 4)}})),
              HasSubstr("download: TIFF"));
  EXPECT_THAT(errorOf(loadFiles({{"a.usdz", writeZip(FileList{{"a.usdc", "PXR-USDC"}})}})),
              HasSubstr("USDZ"));
  const FileList model{{"source/a.fbx", "Kaydara"}, {"textures/a.png", plainPng({2, 2})}};
  EXPECT_THAT(errorOf(loadFiles({{"a.zip", writeZip(model)}})), HasSubstr("a.fbx: FBX"));
  EXPECT_TRUE(loadFiles({{"sky.blend", "BLENDER"}, {"sky.png", plainPng({4, 2})}}));
}

}  // namespace
}  // namespace mirrorball::test
