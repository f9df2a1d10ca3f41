// glTF's accessors, primitives, nodes, skins and clips.
#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include "io/loading/measures.hpp"
#include "scene/graph/pose.hpp"
#include "support/gltf_loading.hpp"

namespace mirrorball::test {
namespace {

using std::uint16_t, std::uint8_t;
using testing::ElementsAre, testing::HasSubstr, testing::IsEmpty, testing::Each;

Mesh meshOf(const GltfBuilder& file) { return *modelOf(file).parts.at(0).mesh; }

TEST(GltfGeometry, ReadsATriangleWithVFromTheBottom) {
  const Mesh mesh = meshOf(GltfBuilder());
  EXPECT_THAT(mesh.positions, ElementsAre(vec3(0), vec3(1, 0, 0), vec3(0, 1, 0)));
  EXPECT_THAT(mesh.indices, ElementsAre(0, 1, 2));
  EXPECT_THAT(mesh.uvs, ElementsAre(vec2(0, 1), vec2(1, 1), vec2(0, 0.75F)));
  EXPECT_THAT(mesh.tangents, IsEmpty());
}

TEST(GltfGeometry, PrimitivesShareAMeshIfTheyNameTheSameAccessors) {
  GltfBuilder file;
  const std::string larger = file.accessor("VEC3", {0, 0, 0, 2, 0, 0, 0, 2, 0});
  file.set("materials", "[{'name':'a'},{'name':'b'}]");
  const Model model = modelOf(file.set("meshes",
                                       "[{'primitives':[{'attributes':{'POSITION':0},'material':0},"
                                       "{'attributes':{'POSITION':0},'material':1},"
                                       "{'attributes':{'POSITION':0,'NORMAL':1}},"
                                       "{'attributes':{'POSITION':" +
                                           larger + "}}]}]"));
  ASSERT_EQ(model.parts.size(), 4);
  EXPECT_EQ(model.parts[0].mesh, model.parts[1].mesh);
  EXPECT_EQ(model.parts[1].materialName, "b");
  EXPECT_NE(model.parts[0].mesh, model.parts[2].mesh);
  EXPECT_EQ(model.parts[3].mesh->bounds.max, vec3(2, 2, 0));
}

TEST(GltfGeometry, StripsAndFansFaceOneWayAndGetFlatNormals) {
  GltfBuilder file;
  const std::string strip = file.accessor("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 2, 0});
  const std::string fan = file.accessor<uint8_t>("SCALAR", {0, 1, 3, 4});
  for (const std::string& mode : {std::string(",'mode':5"), ",'mode':6,'indices':" + fan}) {
    const Model model = modelOf(file.primitive("'POSITION':" + strip, mode));
    EXPECT_THAT(model.parts[0].mesh->normals, Each(vec3(0, 0, 1))) << mode;
    EXPECT_DOUBLE_EQ(measure(model).area, 1.5) << mode;
  }
}

TEST(GltfGeometry, PointsAndLinesAreLeftOutWithAWarning) {
  GltfBuilder file;
  file.set(
      "meshes",
      "[{'primitives':[{'attributes':{'POSITION':0},'mode':1},{'attributes':{'POSITION':0}}]}]");
  EXPECT_EQ(modelOf(file).parts.size(), 1);
  EXPECT_THAT(loadGlb(file)->warnings, ElementsAre(HasSubstr("a.glb: its points and lines")));
}

TEST(GltfGeometry, ReadsInterleavedAndQuantisedAccessors) {
  GltfBuilder file;
  const std::string view = file.view(
      rawBytes<std::int16_t>({0, 0,  -7, 0, 0, -32768, 0,     0, 300, 0, 0, 0, 0, 32767, 0, 0,  //
                              0, 20, 0,  0, 0, 0,      32767, 0}),
      ",'byteStride':16");
  const std::string common = "{'type':'VEC3','componentType':5122,'count':3,'bufferView':" + view;
  file.add("accessors", common + "}");
  file.add("accessors", common + ",'byteOffset':8,'normalized':true}");
  file.accessor<uint8_t>("VEC4", {255, 0, 0, 255, 0, 51, 0, 102, 0, 0, 0, 0}, ",'normalized':true");
  const Mesh mesh = meshOf(file.primitive("'POSITION':3,'NORMAL':4,'COLOR_0':5"));
  EXPECT_THAT(mesh.positions, ElementsAre(vec3(0, 0, -7), vec3(300, 0, 0), vec3(0, 20, 0)));
  EXPECT_THAT(mesh.normals, ElementsAre(vec3(0, -1, 0), vec3(0, 1, 0), vec3(0, 0, 1)));
  EXPECT_THAT(mesh.colors, ElementsAre(vec3(1, 0, 0), vec3(0, 0.2F, 0), vec3(0)));
  EXPECT_THAT(mesh.opacities, ElementsAre(1, 0.4F, 0));
}

TEST(GltfGeometry, SparseValuesArePackedEvenWhereTheBaseIsInterleaved) {
  GltfBuilder file;
  const std::string base =
      file.view(rawBytes<float>({0, 0, 0, 9, 1, 0, 0, 9, 0, 1, 0, 9}), ",'byteStride':16");
  const std::string where = file.view(rawBytes<uint16_t>({0, 2}));
  const std::string values = file.view(rawBytes<float>({1, 2, 3, 4, 5, 6}));
  file.add("accessors", "{'type':'VEC3','componentType':5126,'count':3,'bufferView':" + base +
                            ",'sparse':{'count':2,'values':{'bufferView':" + values +
                            "},'indices':{'componentType':5123,'bufferView':" + where + "}}}");
  EXPECT_THAT(meshOf(file.primitive("'POSITION':3")).positions,
              ElementsAre(vec3(1, 2, 3), vec3(1, 0, 0), vec3(4, 5, 6)));
}

TEST(GltfGeometry, KeepsOnlyTheVerticesThatAreUsed) {
  GltfBuilder file;
  file.accessor("VEC3", {9, 9, 9, 0, 0, 0, 1, 0, 0, 8, 8, 8, 0, 1, 0});
  file.accessor("VEC3", {0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 3, 0});
  file.accessor<std::uint32_t>("SCALAR", {4, 1, 2});
  const Mesh mesh = meshOf(file.primitive("'POSITION':3,'NORMAL':4", ",'indices':5"));
  EXPECT_EQ(mesh.bounds.max, vec3(1, 1, 0));
  EXPECT_THAT(mesh.indices, ElementsAre(2, 0, 1));
  // The second had no length, and takes its triangle's.
  EXPECT_THAT(mesh.normals, ElementsAre(vec3(0, 0, 1), vec3(0, 0, 1), vec3(0, 1, 0)));
}

TEST(GltfGeometry, TangentsAreKeptUnlessTheyAreOfNoUse) {
  GltfBuilder file;
  file.accessor("VEC4", {0, 1, 0, -1, 0, 1, 0, -1, 0, 1, 0, -1});
  file.accessor("VEC4", {0, 1, 0, -1, 0, 0, 0, 1, 0, 1, 0, -1});
  const vec4 given(0, 1, 0, -1);
  EXPECT_THAT(meshOf(file.primitive("'POSITION':0,'NORMAL':1,'TANGENT':3")).tangents,
              ElementsAre(given, given, given));
  EXPECT_THAT(meshOf(file.primitive("'POSITION':0,'NORMAL':1,'TANGENT':4")).tangents, IsEmpty());
  EXPECT_THAT(meshOf(file.primitive("'POSITION':0,'TANGENT':3")).tangents, IsEmpty());
}

TEST(GltfGeometry, DecodesDracoAndMeshopt) {
  const Mesh draco = meshOf(dracoTriangle());
  EXPECT_THAT(draco.positions, ElementsAre(vec3(0), vec3(2, 0, 0), vec3(0, 2, 0)));
  EXPECT_THAT(draco.colors, ElementsAre(vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 0.2F)));
  const Mesh meshopt = meshOf(meshoptTriangle());
  EXPECT_THAT(meshopt.positions, ElementsAre(vec3(0), vec3(3, 0, 0), vec3(0, 3, 0)));
  EXPECT_THAT(meshopt.indices, ElementsAre(0, 1, 2));
}

TEST(GltfNodes, OnlyTheDefaultSceneIsShownAndItsMeshesAreShared) {
  GltfBuilder file;
  file.set("nodes",
           "[{'mesh':0,'scale':[-2,2,2]},{'mesh':0,'translation':[50,0,0]},"
           "{'mesh':0,'children':[0],'translation':[0,0,3],'rotation':[0,0,0.7071068,0.7071068]}]");
  const Model model =
      modelOf(file.set("scenes", "[{'nodes':[1]},{'nodes':[2]}]").set("scene", "1"));
  ASSERT_EQ(model.parts.size(), 1);
  EXPECT_EQ(model.parts[0].placements.size(), 2);
  EXPECT_THAT(model.bounds.min, IsNear(vec3(-2, -2, 3)));
  EXPECT_THAT(model.bounds.max, IsNear(vec3(0, 1, 3)));
  EXPECT_EQ(measure(model).triangles, 2);
  EXPECT_NEAR(measure(model).area, 2.5, 1e-6);
}

TEST(GltfNodes, AnyMatrixIsKeptThoughItMirrorsFlattensOrShears) {
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    glm::dmat4 matrix(1);
    std::string numbers;
    for (int i = 0; i < 16; ++i) {
      double& number = matrix[i / 4][i % 4];
      if (i % 4 < 3) number = random() % 2 == 0 ? 0 : static_cast<int>(random() % 7) - 3;
      numbers += (i > 0 ? "," : "") + std::to_string(number);
    }
    const Model model =
        modelOf(GltfBuilder().set("nodes", "[{'mesh':0,'matrix':[" + numbers + "]}]"));
    const glm::dmat4 found = Pose(model).modelFromMesh(model.parts[0].placements[0]);
    for (int column = 0; column < 4; ++column) {
      ASSERT_LT(glm::distance(found[column], matrix[column]), 1e-4) << numbers;
    }
  }
}

TEST(GltfNodes, InstancesLieWithinTheirNode) {
  GltfBuilder file;
  file.accessor("VEC3", {0, 0, 0, 5, 0, 0});
  file.accessor("VEC3", {1, 1, 1, 3, 3, 3});
  file.accessor<std::int8_t>("VEC4", {0, 0, 0, 127, 0, 0, 127, 0}, ",'normalized':true");
  const Model model =
      modelOf(file.set("nodes",
                       "[{'mesh':0,'scale':[2,2,2],'extensions':{'EXT_mesh_gpu_instancing':"
                       "{'attributes':{'TRANSLATION':3,'SCALE':4,'ROTATION':5}}}}]"));
  EXPECT_EQ(measure(model).triangles, 2);
  EXPECT_THAT(model.bounds.min, IsNear(vec3(0, -6, 0)));
  EXPECT_THAT(model.bounds.max, IsNear(vec3(10, 2, 0)));
}

TEST(GltfNodes, ReadsLightsAndPerspectiveCameras) {
  GltfBuilder file;
  file.set("nodes",
           "[{'mesh':0,'camera':0,'extensions':{'KHR_lights_punctual':{'light':0}}},"
           "{'camera':1,'extensions':{'KHR_lights_punctual':{'light':1}}}]");
  file.set("cameras",
           "[{'name':'wide','type':'perspective','perspective':{'yfov':1.5707963}},"
           "{'type':'orthographic','orthographic':{}}]");
  file.set(
      "extensions",
      "{'KHR_lights_punctual':{'lights':[{'type':'spot','color':[1,0,0],'intensity':7,'range':9,"
      "'spot':{'innerConeAngle':0.17453293,'outerConeAngle':0.52359878}},{'type':'directional'}]}"
      "}");
  const Model model = modelOf(file);
  ASSERT_EQ(model.cameras.size(), 1);
  EXPECT_EQ(model.cameras[0].name, "wide");
  EXPECT_FLOAT_EQ(model.cameras[0].fov, 90);
  EXPECT_THAT(loadGlb(file)->warnings, ElementsAre(HasSubstr("orthographic")));
  ASSERT_EQ(model.lights.size(), 2);
  const Light& spot = model.lights[0].light;
  EXPECT_EQ(spot.type, LightType::Spot);
  EXPECT_EQ(spot.color * spot.intensity, vec3(7, 0, 0));
  EXPECT_THAT(vec3(spot.innerAngle, spot.outerAngle, spot.range), IsNear(vec3(10, 30, 9)));
  EXPECT_EQ(model.lights[1].node, 1);
  EXPECT_EQ(model.lights[1].light.type, LightType::Directional);
  EXPECT_EQ(model.lights[1].light.direction, vec3(0, 0, -1));
}

TEST(GltfSkins, WeighsAllSetsOfJointsAndIgnoresTheMeshsNode) {
  GltfBuilder file;
  file.accessor<uint8_t>("VEC4", {0, 200, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0});
  file.accessor("VEC4", {1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0});
  file.accessor<uint16_t>("VEC4", {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
  file.accessor("VEC4", {3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0});
  file.accessor("MAT4", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0,  1,  //
                         1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -1, 1});
  file.primitive("'POSITION':0,'JOINTS_0':3,'WEIGHTS_0':4,'JOINTS_1':5,'WEIGHTS_1':6");
  file.set("nodes", "[{'mesh':0,'skin':0,'translation':[99,0,0]},{'translation':[0,0,5]},{}]");
  const Model model = modelOf(file.set("skins", "[{'joints':[2,1],'inverseBindMatrices':7}]"));
  EXPECT_THAT(model.bounds.min, IsNear(vec3(0)));
  EXPECT_THAT(model.bounds.max, IsNear(vec3(1, 1, 3)));
}

TEST(GltfClips, MorphsEachInstanceAndBendsTheSkin) {
  const Model model = modelOf(gltfWithEverything());
  const ModelPart& part = model.parts.at(0);
  ASSERT_EQ(part.placements.size(), 3);
  ASSERT_EQ(model.clips.size(), 1);
  EXPECT_EQ(model.clips[0].duration, 2);
  EXPECT_THAT(model.bounds.max, IsNear(vec3(5, 1.5F, 1)));

  Pose pose(model, clipsNamed(model, "wave"));
  pose.animate(1);
  for (const Placement placement : part.placements) {
    Mesh shaped;
    pose.deform(*part.mesh, placement, shaped);
    EXPECT_THAT(shaped.positions[2], IsNear(placement.skin < 0 ? vec3(0, 2, 0) : vec3(-1, 0, 1)));
  }
}

TEST(GltfClips, EachHasANameOfItsOwn) {
  GltfBuilder file;
  file.accessor("SCALAR", {0, 1, 2});
  for (const std::string name : {"", "none", "walk", "walk", "caf\\u00e9 \\ud83e\\udd8a"}) {
    file.add("animations", "{'name':'" + name +
                               "','samplers':[{'input':3,'output':0}],"
                               "'channels':[{'sampler':0,'target':{'node':0,'path':'scale'}}]}");
  }
  std::vector<std::string> names;
  for (const Clip& clip : modelOf(file).clips) names.push_back(clip.name);
  EXPECT_THAT(names, ElementsAre("clip 1", "none 2", "walk", "walk 4", "caf\u00e9 \U0001F98A"));
}

}  // namespace
}  // namespace mirrorball::test
