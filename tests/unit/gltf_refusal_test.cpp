// Damaged and absurd glTF files.
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include "support/gltf_loading.hpp"
#include "support/model_promises.hpp"

namespace mirrorball::test {
namespace {

using testing::AllOf, testing::ElementsAre, testing::HasSubstr, testing::StartsWith;

void expectRefused(const std::string& bytes, const std::string& cause) {
  EXPECT_THAT(errorOf(loadFiles({{"a.glb", bytes}}, {}, gltfOptions())),
              AllOf(StartsWith("a.glb"), HasSubstr(cause)));
}
void expectRefused(const GltfBuilder& file, const std::string& cause) {
  expectRefused(file.glb(), cause);
}

/// With its first `from` replaced.
std::string edited(const GltfBuilder& file, const std::string& from, const std::string& to) {
  std::string text = file.gltf(dataUri(file.buffer()));
  return text.replace(text.find(from), from.size(), to);
}

TEST(GltfRefusals, NamesAnExtensionThatIsNotSupported) {
  GltfBuilder file;
  file.set("extensionsUsed", "['KHR_materials_ior','KHR_texture_basisu']");
  EXPECT_THAT(loadGlb(file)->warnings, ElementsAre(HasSubstr("KHR_texture_basisu")));
  expectRefused(file.set("extensionsRequired", "['KHR_texture_basisu']"),
                "requires the extension KHR_texture_basisu");
}

TEST(GltfRefusals, WhatIsNotGltf2) {
  expectRefused("", "empty");
  expectRefused("<html>Not found</html>", "not a glTF file");
  expectRefused(GltfBuilder().set("asset", ""), "no asset.version");
  expectRefused(R"({"accessors": {}, "asset": {"version": "1.0"}})", "it is glTF 1");
  expectRefused(GltfBuilder().set("asset", "{'version':'3.0'}"), "it is glTF 3.0");
  expectRefused(GltfBuilder().glb().substr(0, 100), "truncated");
  expectRefused(GltfBuilder().set("meshes", "").set("nodes", "[{}]"), "no triangles");
}

TEST(GltfRefusals, IndicesOutOfRange) {
  expectRefused(GltfBuilder().set("nodes", "[{'mesh':4}]"),
                "nodes[0].mesh: the index 4 is out of range");
  expectRefused(GltfBuilder().material("'normalTexture':{'index':0}"), "number of textures is 0");
  GltfBuilder file;
  file.accessor<std::uint16_t>("SCALAR", {0, 1, 3});
  expectRefused(file.primitive("'POSITION':0", ",'indices':3"), "the index 3 is out of range");
  expectRefused(gltfWithEverything().set("skins", "[{'joints':[0]}]"),
                "joint index 1 is out of range");
  expectRefused(edited(gltfWithEverything(), R"("count":3,"sparse")", R"("count":2,"sparse")"),
                "sparse index");
}

TEST(GltfRefusals, Cycles) {
  expectRefused(GltfBuilder().set("nodes", "[{'mesh':0,'children':[0]}]"), "cycle");
  expectRefused(GltfBuilder().set("nodes", "[{'mesh':0},{'children':[2]},{'children':[1]}]"),
                "cycle");
  expectRefused(GltfBuilder().set("nodes", "[{'children':[1]},{'children':[2]},{'children':[1]}]"),
                "cycle");
}

TEST(GltfRefusals, BuffersThatAreMissingOrShort) {
  const GltfBuilder file;
  expectRefused(file.gltf("data.bin"), "buffer 0 is missing: it names data.bin");
  expectRefused(file.gltf(""), "buffer 0 is missing");
  expectRefused(file.gltf(dataUri("abc")), "it has 3 of its 96 bytes");
  expectRefused(file.gltf("data:;base64,!!!!"), "data URI is damaged");
  expectRefused(edited(file, R"("byteOffset":0)", R"("byteOffset":64)"),
                "past the end of buffer 0");
  expectRefused(edited(file, R"("count":3)", R"("count":6)"), "accessor 0 runs past the end");
  expectRefused(edited(file, "VEC3", "VEC2"), "accessor 0 has 2 numbers to an element");
  expectRefused(edited(file, R"("count":3}])", R"("count":2}])"),
                "3 positions but 2 of TEXCOORD_0");
  expectRefused(edited(dracoTriangle(), R"("byteLength":76)", R"("byteLength":40)"),
                "Draco mesh is truncated");
}

TEST(GltfRefusals, NumbersThatAreNotFinite) {
  GltfBuilder file;
  file.accessor("VEC3", {0, 0, 0, 1, NAN, 0, 0, 1, 0});
  expectRefused(file.primitive("'POSITION':3"), "accessor 3 holds a number that is NaN");
  expectRefused(GltfBuilder().set("nodes", "[{'mesh':0,'scale':[1e99,1,1]}]"), "not finite");
  expectRefused(GltfBuilder().set(
                    "nodes", "[{'children':[1],'scale':[1e15,1,1]},{'mesh':0,'scale':[1e15,1,1]}]"),
                "too far");
}

TEST(GltfRefusals, ClipsThatCannotBePlayed) {
  const auto clip = [](const std::vector<float>& times, const std::string& interpolation) {
    GltfBuilder file;
    file.accessor("SCALAR", times);
    return file.set("animations",
                    "[{'samplers':[{'input':3,'output':0,'interpolation':'" + interpolation +
                        "'}],'channels':[{'sampler':0,'target':{'node':0,'path':'scale'}}]}]");
  };
  expectRefused(clip({0, 2, 1}, "LINEAR"), "run backward");
  expectRefused(clip({0, 1, 2}, "CUBICSPLINE"), "do not match its times");
  EXPECT_EQ(modelOf(clip({1}, "CUBICSPLINE")).clips.size(), 1);
}

TEST(GltfRefusals, AbsurdCounts) {
  const auto zeros = [](GltfBuilder& file, const std::string& count) {
    return file.add("accessors", "{'type':'VEC3','componentType':5126,'count':" + count + "}");
  };
  const auto instanced = [&](const std::string& vertices, const std::string& instances) {
    GltfBuilder file;
    file.primitive("'POSITION':" + zeros(file, vertices));
    return file.set("nodes",
                    "[{'mesh':0,'extensions':{'EXT_mesh_gpu_instancing':{'attributes':"
                    "{'TRANSLATION':" +
                        zeros(file, instances) + "}}}}]");
  };
  expectRefused(instanced("4000000000000", "1"), "10 million triangles");
  expectRefused(instanced("3003", "10000"), "10 million triangles");
  expectRefused(instanced("3", "2000000000"), "limit of 100000 meshes");

  std::string objects = R"({"mesh": "a.glb"})";
  for (int i = 0; i < 10; ++i) objects += R"(, {"mesh": "a.glb"})";
  const FileList scene{{"s.json", R"({"objects": [)" + objects + "]}"},
                       {"a.glb", instanced("3", "100000").glb()}};
  EXPECT_THAT(errorOf(loadFiles(scene)), HasSubstr("limit of 250,000 meshes"));

  std::string many = "[{}";
  for (int i = 0; i < 400'000; ++i) many += ",{}";
  expectRefused(GltfBuilder().set("materials", many + "]"), "too many things");
}

/// Changes one number of the JSON, or one byte of anything.
void mutate(std::string& bytes, std::mt19937& random) {
  std::size_t at = random() % bytes.size();
  if (random() % 3 != 0) at = bytes.find_first_of("0123456789", at);
  if (at == std::string::npos) return;
  const bool isDigit = bytes[at] >= '0' && bytes[at] <= '9';
  bytes[at] = static_cast<char>(isDigit ? '0' + random() % 10 : random());
}

TEST(GltfRefusals, AMutatedFileIsRefusedOrSafeToDraw) {
  std::mt19937 random(7);
  for (const GltfBuilder& file : {gltfWithEverything(), dracoTriangle(), meshoptTriangle()}) {
    int accepted = 0;
    for (int round = 0; round < 3000; ++round) {
      std::string bytes = file.glb();
      for (int change = 0; change <= round % 3; ++change) mutate(bytes, random);
      const Result<Loaded> loaded = loadFiles({{"a.glb", bytes}}, {}, gltfOptions());
      accepted += loaded ? 1 : 0;
      if (loaded) {
        ASSERT_EQ(brokenPromise(*loaded->models.at(0).model), "") << "round " << round;
      } else {
        ASSERT_THAT(loaded.error().message, StartsWith("a.glb")) << "round " << round;
      }
    }
    EXPECT_GT(accepted, 100);
    EXPECT_LT(accepted, 2900);
  }
}

}  // namespace
}  // namespace mirrorball::test
