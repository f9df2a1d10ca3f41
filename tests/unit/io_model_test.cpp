// OBJ geometry, MTL materials and the search for textures.
#include <gmock/gmock.h>

#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <ios>
#include <memory>
#include <random>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "io/export/obj_writing.hpp"
#include "io/files/disk.hpp"
#include "io/files/limits.hpp"
#include "io/loading/measures.hpp"
#include "io/obj/obj_geometry.hpp"
#include "support/io_fixtures.hpp"

namespace mirrorball::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string kCube = std::string(kCubeVertices) + kCubeQuads;

Model modelOf(const Result<Loaded>& loaded) {
  if (!loaded) throw std::runtime_error(loaded.error().message);
  return *loaded->models.at(0).model;
}

Model parsed(const std::string& obj) { return modelOf(loadFiles({{"m.obj", obj}})); }
Mesh meshOf(const std::string& obj) { return *parsed(obj).parts.at(0).mesh; }

Material painted(const std::string& statements, FileList files = {}) {
  files.insert(files.end(),
               {{"model.obj", kSquareObj}, {"model.mtl", "newmtl paint\n" + statements}});
  return modelOf(loadFiles(files, {"model.obj"})).parts.at(0).material;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(from)) != std::string::npos;) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

TEST(Obj, EveryWayOfWritingACubeGivesTheSameMesh) {
  const Mesh plain = meshOf(kCube);
  const std::string negative =
      "f -5 -6 -7 -8\nf -4 -3 -2 -1\nf -8 -7 -3 -4\nf -7 -6 -2 -3\nf -6 -5 -1 -2\nf -5 -8 -4 -1";
  for (const std::string& text :
       {"\xEF\xBB\xBF" + kCube, replaced(kCube, "\n", "\r\n"), replaced(kCube, "\n", "\r"),
        replaced(kCube, " ", " \t "), replaced(kCube, " ", " \\\r\n"),
        replaced(kCube, "\n", " # 1, 2\n\n  "), "# C:\\\n" + kCube + "l 1 2\nf 1 2\ng a b\n",
        kCubeVertices + negative, std::string(kCubeQuads) + kCubeVertices,
        replaced(kCubeVertices, " 1", " +10e-1") + kCubeQuads}) {
    const Mesh mesh = meshOf(text);
    EXPECT_EQ(mesh.positions, plain.positions) << text;
    EXPECT_EQ(mesh.indices, plain.indices) << text;
  }
  EXPECT_EQ(plain.triangleCount(), 12U);
}

TEST(Obj, RandomStarShapedFacesKeepTheirAreaAndWinding) {
  std::mt19937 random(11);
  std::uniform_real_distribution<float> radius(0.2F, 2);
  for (int trial = 0; trial < 60; ++trial) {
    const int sides = 4 + trial / 2;
    const float turn = (trial % 2 == 0 ? 2 : -2) * kPi / static_cast<float>(sides);
    std::vector<vec3> corners;
    std::string obj;
    std::string face = "f";
    for (int side = 0; side < sides; ++side) {
      vec3 corner(0);
      const float length = radius(random);
      corner[trial % 3] = length * std::cos(turn * static_cast<float>(side));
      corner[(trial + 1) % 3] = length * std::sin(turn * static_cast<float>(side));
      corners.push_back(corner);
      obj += "v " + numberText(corner.x) + " " + numberText(corner.y) + " " + numberText(corner.z) +
             "\n";
      face += " " + std::to_string(side + 1);
    }
    vec3 area(0);
    for (int side = 0; side < sides; ++side) {
      area += glm::cross(corners[side], corners[(side + 1) % sides]) / 2.F;
    }
    const Model model = parsed(obj + face);
    EXPECT_NEAR(measure(model).area, glm::length(area), 1e-4) << trial;
    EXPECT_EQ(measure(model).triangles, sides - 2U);
    for (const vec3& normal : model.parts[0].mesh->normals) EXPECT_GT(glm::dot(normal, area), 0);
  }
}

TEST(Obj, MissingNormalsFollowCreasesAndGroups) {
  EXPECT_EQ(meshOf(kCube).positions.size(), 24U);
  const auto roof = [](const char* first, const char* second) {
    return meshOf(std::string("v 0 0 0\nv 0 0 1\nv 1 -.2 0\nv -1 -.2 0\n") + first + "f 1 2 3\n" +
                  second + "f 2 1 4\n");
  };
  EXPECT_LT(glm::distance(roof("", "").normals[0], vec3(0, 1, 0)), 1e-6F);
  EXPECT_EQ(roof("", "").positions.size(), 4U);
  EXPECT_EQ(roof("s 1\n", "").positions.size(), 4U);
  EXPECT_EQ(roof("s 1\n", "s 2\n").positions.size(), 6U);
  EXPECT_EQ(roof("s off\n", "").positions.size(), 6U);
}

TEST(Obj, GivenNormalsAreKeptAndUselessOnesReplaced) {
  EXPECT_THAT(
      meshOf("v 0 0 0\nv 1 0 0\nv 0 1 0\nvn 2 0 0\nvn nan nan nan\nf 1//1 2//2 3\n").normals,
      ElementsAre(vec3(1, 0, 0), vec3(0, 0, 1), vec3(0, 0, 1)));
}

TEST(Obj, AnOldWindowsNanIsNotTakenForANormal) {
  const Mesh mesh =
      meshOf("v 0 0 0\nv 1 0 0\nv 0 1 0\nvn -1.#IND00 -1.#IND00 -1.#IND00\nf 1//1 2//1 3//1\n");
  EXPECT_THAT(mesh.normals, testing::Each(vec3(0, 0, 1)));
}

TEST(Obj, OneUnreadableNumberSpoilsANormalOrAUv) {
  const Mesh mesh =
      meshOf("v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 1-2 1\nvn 1 0 -1.#IND00\nf 1/1/1 2/1/1 3/1/1\n");
  EXPECT_THAT(mesh.normals, testing::Each(vec3(0, 0, 1)));
  EXPECT_EQ(mesh.uvs, meshOf("v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0\nf 1/1 2/1 3/1\n").uvs);
}

TEST(Obj, NumbersReadAsTheCLibraryReadsThem) {
  for (const std::string text :
       {"0", "+1.", "-.5", "1E+3", "2.e1", "1.5e-003", "1e-999", "007.50",
        "0.00000000000000000000001234", "3.14159265358979323846264338327950288"}) {
    EXPECT_FLOAT_EQ(meshOf("v " + text + " 0 0\nv 0 1 0\nv 0 0 1\nf 1 2 3").positions[0].x,
                    std::strtof(text.c_str(), nullptr))
        << text;
  }
}

/// Several pieces long, however its lines end.
std::string longStrip() {
  std::string text = "v 0 0 0\nv 0 1 0\n";
  for (int x = 1; x <= 20'000; ++x) {
    text += "v " + std::to_string(x) + " " + std::to_string(x % 2) + " 1\nf -3 -2 -1\n";
  }
  return text;
}

TEST(Obj, StatementsAndLineNumbersCarryAcrossPieces) {
  const std::string strip = longStrip();
  const Mesh plain = meshOf(strip);
  EXPECT_EQ(plain.triangleCount(), 20'000U);
  const std::string longComment = "#" + std::string(600'000, 'f') + "\n";
  for (const std::string& text :
       {"\xEF\xBB\xBF" + strip, replaced(strip, "\n", "\r\n"), replaced(strip, "\n", "\r"),
        replaced(strip, " ", "\\ \r\n"), longComment + strip}) {
    const Mesh mesh = meshOf(text);
    EXPECT_TRUE(mesh.positions == plain.positions && mesh.indices == plain.indices);
  }
  EXPECT_THAT(errorOf(loadFiles({{"m.obj", replaced(strip, "\n", "\r\n") + "f 1 2 0\n"}})),
              HasSubstr("m.obj:40003: the vertex index 0"));
}

TEST(Obj, AFileOnDiskIsReadInPiecesAndNoticedIfItChanges) {
  const std::string path =
      testing::TempDir() + "mirrorball-" + std::to_string(std::random_device()()) + ".obj";
  const std::string strip = longStrip();
  ASSERT_TRUE(writeFile(path, strip));
  DiskFiles disk;
  EXPECT_TRUE(modelOf(load(disk, {&path, 1}, {})).parts[0].mesh->positions ==
              meshOf(strip).positions);
  EXPECT_THAT(disk.inputs(), ElementsAre(path));

  // Between the two passes, vertices that the faces count on turn into comments.
  const Progress overwrite = [&](std::string_view, float share) {
    if (share >= 0.2F)
      std::ofstream(path, std::ios::binary) << replaced(replaced(strip, "v 1", "# 1"), "-", "+");
    return true;
  };
  EXPECT_THAT(errorOf(parseObj(path, *disk.open(path), overwrite)), HasSubstr("it changed while"));
  const std::unique_ptr<OpenFile> file = disk.open(path);
  std::filesystem::resize_file(path, 100);
  EXPECT_THAT(errorOf(parseObj(path, *file, {})), HasSubstr("it changed while"));
  std::filesystem::remove(path);
}

TEST(Obj, VertexColoursBecomeLinear) {
  EXPECT_NEAR(meshOf("v 0 0 0 .5 0 1\nv 1 0 0\nv 0 1 0\nf 1 2 3\n").colors[0].r, 0.214F, 0.001F);
  EXPECT_THAT(meshOf("v 0 0 0\nv 1 0 0 255 0 0\nv 0 1 0 1\nf 1 2 3\n").colors,
              ElementsAre(vec3(1), vec3(1, 0, 0), vec3(1)));
}

TEST(Obj, OnlySolidsAreCulled) {
  const auto doubleSided = [](const std::string& obj) {
    return parsed(obj).parts[0].material.doubleSided;
  };
  EXPECT_FALSE(doubleSided(kCube));
  EXPECT_TRUE(doubleSided(replaced(kCube, "f 5 6 7 8\n", "")));
  EXPECT_TRUE(doubleSided(replaced(kCube, "f 5 6 7 8", "f 8 7 6 5")));
  EXPECT_TRUE(doubleSided(replaced(kCube, "v 1 ", "v -1 ")));
}

TEST(Obj, WrittenNumbersReadBackExactly) {
  std::mt19937 random(2);
  Mesh mesh;
  for (std::uint32_t vertex = 0; vertex < 300; ++vertex) {
    const float any = std::uniform_real_distribution<float>(-1, 1)(random);
    mesh.positions.emplace_back(std::round(any * 2000) / 100, any, any * std::exp2(30 * any));
    mesh.normals.emplace_back(0, 1, 0);
    mesh.indices.push_back(vertex);
  }
  const Model model{.parts = {{.mesh = std::make_shared<const Mesh>(mesh)}}};
  EXPECT_EQ(meshOf(writeObj(model, "m.mtl")).positions, mesh.positions);
}

TEST(Obj, MapCoordinatesKeepTheirPrecision) {
  // The first vertex is not used, and the face is concave.
  const Model model = parsed(
      "v 0 0 0\nv 506612.601 -4614943.702 212\nv 506612.701 -4614943.602 212\n"
      "v 5.06612801e5 -4614943.70200000000000000001 212\nv +506612.701 -46149434.02E-1 212 1 0 "
      "0\nf 2 3 4 5\n");
  const auto expectExact = [](const Model& far) {
    ASSERT_EQ(far.nodes.size(), 1U);
    EXPECT_EQ(far.parts[0].placements[0].node, 0);
    EXPECT_NEAR(measure(far).area, 0.02, 1e-7);
    glm::dvec3 sum(0);
    for (const vec3 position : far.parts[0].mesh->positions) {
      sum += far.nodes[0].transform.translation + glm::dvec3(position);
    }
    EXPECT_LT(glm::distance(sum / 4.0, glm::dvec3(506612.701, -4614943.602, 212)), 1e-7);
    EXPECT_EQ(far.bounds.min, vec3(506612.601, -4614943.702, 212));
  };
  expectExact(model);
  expectExact(parsed(writeObj(model, "m.mtl")));
  EXPECT_TRUE(parsed(kCube).nodes.empty());
  EXPECT_TRUE(parsed("v 9000 0 0\nv 9000 1 0\nv 0 0 0\nf 1 2 3\n").nodes.empty());
}

TEST(Obj, FaultsNameTheFileAndLine) {
  const std::string three = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
  const std::vector<std::pair<std::string, std::string>> faults{
      {"", "m.obj: the file is empty"},
      {three, "m.obj: it has no faces"},
      {"Dear reader,\n", "m.obj: not an OBJ"},
      {plainPng({2, 1}), "m.obj: not a text file"},
      {std::string("\xFF\xFEv\0 \0", 6), "m.obj: the text is UTF-16"},
      {std::string("v\0 \0", 4), "m.obj: the text is UTF-16"},
      {three + "f 1 2 3\r\nf 1 2 4\r\n", "m.obj:5: the vertex index 4 is out of range"},
      {three + "f 0 1 2\n", "m.obj:4: the vertex index 0"},
      {three + "f 1 2 -4\n", "m.obj:4: the vertex index -4"},
      {three + "f 1 2 4294967299\n", "out of range"},
      {three + "vt 0 0\nf 1/1 2/1 3/2\n", "m.obj:5: the texture index 2"},
      {three + "vn 0 0 1\nf 1//1 2//1 3//9\n", "m.obj:5: the normal index 9"},
      {three + "f 1 2 3\nf 1 2", "m.obj:5: the file is truncated"},
      {three + "f 1 2 x\n", "m.obj:4: a face's indices"},
      {three + "f 1 2 2\n", "m.obj: it has no surface"},
      {"v 0,5 0 0\n" + three, "m.obj:1: numbers need a decimal point"},
      {"v nan 0 0\n" + three, "m.obj:1: a vertex needs three numbers"},
      {"v 1.2.3 0 0\n" + three, "m.obj:1: a vertex needs three numbers"},
      {"v 1-2 0 0\n" + three, "m.obj:1: a vertex needs three numbers"},
      {"v 1e 0 0\n" + three, "m.obj:1: a vertex needs three numbers"},
      {"v 1e99999999999 0 0\n" + three, "m.obj:1: a vertex needs three numbers"},
      {"v 0 0 1.#INF\n" + three, "m.obj:1: a vertex needs three numbers"},
      {three + "f 1 2 3-1\n", "m.obj:4: a face's indices"},
      {"v - . 0\n" + three, "m.obj:1: a vertex needs three numbers"},
      {"v 0 \\\n0 0\nvt 0,5 1\n", "m.obj:3: numbers need a decimal point"},
      {three + "f 1 2 3/1/1/2\n", "m.obj:4: a face's indices"},
      {"v 1e99 0 0\n" + three + "f 1 2 3", "m.obj:1: a vertex lies impossibly far"}};
  for (const auto& [text, message] : faults) {
    EXPECT_THAT(errorOf(loadFiles({{"m.obj", text}})), HasSubstr(message));
  }
}

TEST(Obj, TooManyTrianglesAreRefused) {
  std::string face(2 * (kMaxTriangles + 3), ' ');
  for (std::size_t at = 1; at < face.size(); at += 2) face[at] = '1';
  EXPECT_THAT(errorOf(loadFiles({{"m.obj", "v 0 0 0\nf" + face}})),
              HasSubstr("limit of 10 million"));
}

TEST(Mtl, NamesMayHoldSpacesAndLibrariesBeSeveral) {
  const Model model =
      modelOf(loadFiles({{"m.obj", "mtllib My Paints.mtl more.mtl\r\nusemtl  Deep Red \r\n" +
                                       kCube + "usemtl Deep Blue\nf 1 2 3\n"},
                         {"My Paints.mtl", "\xEF\xBB\xBFnewmtl Deep Red\r\nKd 1 0 0\r\n"},
                         {"more.mtl", "newmtl\tDeep Blue\nkd 0 0 1"}}));
  ASSERT_EQ(model.parts.size(), 2U);
  EXPECT_EQ(model.parts[0].material.color, vec3(1, 0, 0));
  EXPECT_EQ(model.parts[1].material.color, vec3(0, 0, 1));
}

TEST(Mtl, ClassicAndPbrKeysConvert) {
  EXPECT_NEAR(painted("Ks 1 1 1\nNs 30").roughness, 0.5F, 1e-5F);
  EXPECT_GT(painted("Kd 1 1 1").roughness, 0.8F);
  EXPECT_EQ(painted("Kd 0.25").color, vec3(0.25F));
  const Material pbr = painted("Ns 30\nPr 0\nPm 0.75\nKe 4 2 1\nillum 3\nKs 1 1 1");
  EXPECT_EQ(pbr, (Material{.color = pbr.color,
                           .emissive = {4, 2, 1},
                           .metallic = 0.75F,
                           .roughness = 0,
                           .doubleSided = true,
                           .castsShadow = false}));
  EXPECT_EQ(painted("Kd 0 0 0\nKs .9 .9 .9\nillum 5").type, MaterialType::Mirror);
  EXPECT_EQ(painted("Kd 1 0 0\nKs .3 .3 .3\nillum 3").type, MaterialType::Phong);
  EXPECT_EQ(painted("illum 7\nd 0.1\nNi 1.33").type, MaterialType::Glass);
  EXPECT_EQ(painted("illum 4\nKd .5 .5 .5\nTf 1 1 1").type, MaterialType::Pbr);
  EXPECT_EQ(painted("illum 2\nTr 1").type, MaterialType::Pbr);
}

TEST(Mtl, DissolveIsOpacity) {
  const std::vector<std::pair<std::string, float>> cases{{"d 0.25", 0.25F},
                                                         {"Tr 0.25", 0.75F},
                                                         {"Tr 0.25\nd 0.25", 0.25F},
                                                         {"d -halo 0.5", 0.5F},
                                                         {"illum 4\nd 0.75", 0.75F},
                                                         {"d 0\nTr 1", 0},
                                                         {"Kd 1 1 1", 1},
                                                         {"d 1\nTr 1", 1},
                                                         {"Tr 1", 1},
                                                         {"d 0", 1},
                                                         {"d 0\nTr 0", 1},
                                                         {"d 100", 1},
                                                         {"illum 7\nd 0.1", 1}};
  for (const auto& [statements, opacity] : cases) {
    const Material material = painted(statements);
    EXPECT_EQ(material.opacity, opacity) << statements;
    EXPECT_EQ(material.alphaMode, opacity < 1 ? AlphaMode::Blend : AlphaMode::Mask) << statements;
    const Model model{.parts = {{"paint", material}}};
    EXPECT_EQ(painted(replaced(writeMtl(model), "newmtl paint\n", "")), material) << statements;
  }
  const FileList mask{{"mask.png", plainPng({2, 2})}};
  EXPECT_EQ(painted("d 0\nmap_d mask.png", mask).opacity, 1);
  EXPECT_EQ(painted("d 0.5\nmap_d mask.png", mask).alphaMode, AlphaMode::Blend);
}

TEST(Mtl, TexturesAreFoundHoweverTheyAreNamed) {
  for (const char* name :
       {"Textures/Old Oak.png", "textures\\old oak.PNG", "C:\\Users\\me\\Textures\\OLD OAK.png",
        "/home/me/Old Oak.png", "Old Oak.png", "-s 2 2 1 \"./Textures/Old Oak.png\""}) {
    const Material material =
        painted(std::string("map_Kd ") + name, {{"Textures/Old Oak.png", plainPng({2, 2})}});
    EXPECT_TRUE(material.map(Map::Color).image) << name;
    EXPECT_EQ(material.color, vec3(1));
  }
}

TEST(Mtl, MissingAndBrokenTexturesAreNamedAndTheModelShows) {
  const Result<Loaded> loaded =
      loadFiles({{"model.obj", kSquareObj},
                 {"model.mtl", "newmtl paint\nmap_Kd gone.png\nnorm bad.png\nmap_Ks lost.png"},
                 {"bad.png", "text"}});
  EXPECT_THAT(modelOf(loaded).missing, ElementsAre("gone.png", "lost.png"));
  EXPECT_THAT(loaded->warnings,
              ElementsAre(HasSubstr("gone.png"), HasSubstr("bad.png: not a picture")));
  EXPECT_THAT(parsed(kSquareObj).missing, Contains("model.mtl"));
}

TEST(Mtl, BumpMapsAreHeightsOrNormals) {
  const auto normalOf = [](const std::string& png) {
    return painted("map_Bump -bm 20 b.png", {{"b.png", png}}).map(Map::Normal).image->linear(4, 4) *
               2.F -
           1.F;
  };
  const vec3 rising = normalOf(
      picture({8, 8}, ImageFileType::Png, [](ivec2 at) { return vec3(at.x - at.y + 8) / 16.F; }));
  EXPECT_LT(rising.x, -0.03F);  // It rises to the right and up the picture.
  EXPECT_LT(rising.y, -0.03F);
  EXPECT_NEAR(normalOf(plainPng({8, 8}, {0.214F, 0.6F, 1})).y, 0.6F, 0.02F);
}

TEST(Mtl, DissolveMapCutsTheColourMap) {
  const std::string mask = picture({2, 1}, ImageFileType::Png, [](ivec2 at) { return vec3(at.x); });
  const Material material = painted("map_Kd c.png\nmap_d d.png",
                                    {{"c.png", plainPng({4, 1}, {1, 0, 0})}, {"d.png", mask}});
  EXPECT_THAT(material.map(Map::Color).image->texels,
              ElementsAre(0xFFU, 0xFFU, 0xFF0000FFU, 0xFF0000FFU));
}

}  // namespace
}  // namespace mirrorball::test
