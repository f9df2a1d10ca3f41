// glTF's materials and textures, and the bound on the memory of a scene's maps.
#include <array>
#include <cmath>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "io/image/map_budget.hpp"
#include "io/image/webp.hpp"
#include "io/loading/load_request.hpp"
#include "support/gltf_loading.hpp"

namespace mirrorball::test {
namespace {

using testing::ElementsAre, testing::HasSubstr, testing::IsEmpty;

Material materialOf(const GltfBuilder& file) { return modelOf(file).parts.at(0).material; }
Material extended(const std::string& extensions) {
  return materialOf(GltfBuilder().material("'extensions':{" + extensions + "}"));
}

TEST(GltfMaterials, TheDefaultIsAnOpaqueRoughMetal) {
  const Material expected{.metallic = 1, .roughness = 1, .alphaMode = AlphaMode::Opaque};
  EXPECT_EQ(materialOf(GltfBuilder()), expected);
  EXPECT_EQ(materialOf(GltfBuilder().material("")), expected);
}

TEST(GltfMaterials, ReadsTheCoreValues) {
  GltfBuilder file;
  file.material(
      "'pbrMetallicRoughness':{'baseColorFactor':[1,0.5,0,0.25],'metallicFactor':0.125,"
      "'roughnessFactor':0.75},'emissiveFactor':[0,1,0.5],'doubleSided':true,"
      "'alphaMode':'MASK','alphaCutoff':0.2,"
      "'extensions':{'KHR_materials_emissive_strength':{'emissiveStrength':8}}");
  EXPECT_EQ(materialOf(file), (Material{.color = {1, 0.5F, 0},
                                        .emissive = {0, 8, 4},
                                        .metallic = 0.125F,
                                        .roughness = 0.75F,
                                        .doubleSided = true,
                                        .opacity = 0.25F,
                                        .alphaMode = AlphaMode::Mask,
                                        .alphaCutoff = 0.2F}));
  EXPECT_EQ(materialOf(file.material("'alphaMode':'BLEND'")).alphaMode, AlphaMode::Blend);
  EXPECT_EQ(extended("'KHR_materials_unlit':{}").type, MaterialType::Unlit);
}

TEST(GltfMaterials, ReadsEachExtension) {
  const Material material = extended(
      "'KHR_materials_ior':{'ior':2},'KHR_materials_dispersion':{'dispersion':5},"
      "'KHR_materials_specular':{'specularFactor':0.1,'specularColorFactor':[2,1,0]},"
      "'KHR_materials_transmission':{'transmissionFactor':0.2},"
      "'KHR_materials_volume':{'thicknessFactor':3,'attenuationColor':[0,1,0],'attenuationDistance'"
      ":4},"
      "'KHR_materials_clearcoat':{'clearcoatFactor':0.3,'clearcoatRoughnessFactor':0.4},"
      "'KHR_materials_sheen':{'sheenColorFactor':[0,0,1],'sheenRoughnessFactor':0.5},"
      "'KHR_materials_anisotropy':{'anisotropyStrength':0.6,'anisotropyRotation':1},"
      "'KHR_materials_iridescence':{'iridescenceFactor':0.7,'iridescenceIor':1.8,"
      "'iridescenceThicknessMinimum':50,'iridescenceThicknessMaximum':600}");
  EXPECT_EQ(material.ior, 2);
  EXPECT_EQ(material.dispersion, 0.25F);
  EXPECT_EQ(material.layers, (MaterialLayers{0.1F,
                                             {2, 1, 0},
                                             0.2F,
                                             3,
                                             {0, 1, 0},
                                             4,
                                             0.3F,
                                             0.4F,
                                             1,
                                             {0, 0, 1},
                                             0.5F,
                                             0.6F,
                                             glm::degrees(1.F),
                                             0.7F,
                                             1.8F,
                                             600,
                                             50}));
  EXPECT_GT(extended("'KHR_materials_ior':{'ior':0}").ior, 100);
  EXPECT_EQ(extended("'KHR_materials_volume':{'attenuationColor':[0,1,0]}").layers,
            MaterialLayers());
}

TEST(GltfMaterials, EachMapComesFromItsOwnTextureInItsOwnEncoding) {
  GltfBuilder file;
  int width = 0;
  const auto next = [&](const std::string& name) {
    return "'" + name + "Texture':{'index':" + file.texture(plainPng({++width, 1})) + "}";
  };
  std::string json = "'pbrMetallicRoughness':{" + next("baseColor");
  json += "," + next("metallicRoughness") + "}";
  for (const char* name : {"normal", "occlusion", "emissive"}) json += "," + next(name);
  json += ",'extensions':{'other':{}";
  for (const auto& [extension, names] :
       std::vector<std::pair<std::string, std::vector<std::string>>>{
           {"specular", {"specular", "specularColor"}},
           {"transmission", {"transmission"}},
           {"volume", {"thickness"}},
           {"clearcoat", {"clearcoat", "clearcoatRoughness", "clearcoatNormal"}},
           {"sheen", {"sheenColor", "sheenRoughness"}},
           {"anisotropy", {"anisotropy"}},
           {"iridescence", {"iridescence", "iridescenceThickness"}}}) {
    json += ",'KHR_materials_" + extension + "':{'extras':0";
    for (const std::string& name : names) json += "," + next(name);
    json += "}";
  }
  const Material material = materialOf(file.material(json + "}"));
  std::vector<int> widths;
  for (const auto& [use, map] : material.maps) {
    widths.push_back(map.image->width);
    EXPECT_EQ(map.image->format, holdsColor(use) ? PixelFormat::Srgba8 : PixelFormat::Rgba8);
  }
  EXPECT_THAT(widths, ElementsAre(1, 3, 2, 2, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17));
  EXPECT_EQ(material.map(Map::Metallic).image, material.map(Map::Roughness).image);
}

TEST(GltfMaterials, KeepsSamplersAndTransformsAndFindsTheirUvs) {
  GltfBuilder file;
  file.add("samplers", "{'magFilter':9728,'wrapS':33648,'wrapT':33071}");
  file.texture(plainPng({1, 1}), ",'sampler':0");
  file.accessor("VEC2", {5, 0, 5, 0, 5, 0});
  file.accessor("VEC2", {7, 0, 7, 0, 7, 0});
  file.material(
      "'normalTexture':{'index':0,'scale':2,'extensions':{'KHR_texture_transform':"
      "{'offset':[1,2],'scale':[3,4],'rotation':0.5,'texCoord':2}}},"
      "'occlusionTexture':{'index':0,'texCoord':1,'strength':0.5}");
  file.primitive("'POSITION':0,'TEXCOORD_0':2,'TEXCOORD_1':3,'TEXCOORD_2':4", ",'material':0");
  const ModelPart part = modelOf(file).parts.at(0);
  EXPECT_EQ(part.material.map(Map::Normal).sampling,
            (Sampling{{1, 2}, {3, 4}, 0.5F, 1, Wrap::Mirror, Wrap::Clamp, true}));
  EXPECT_EQ(part.material.map(Map::Occlusion).sampling.uvSet, 0);
  EXPECT_EQ(part.mesh->uvs.at(0), vec2(5, 1));
  EXPECT_EQ(part.mesh->secondUvs.at(0), vec2(7, 1));
  EXPECT_EQ(vec2(part.material.normalScale, part.material.occlusionStrength), vec2(2, 0.5F));
}

TEST(GltfMaterials, ConvertsSpecularGlossiness) {
  const std::string start = "'KHR_materials_pbrSpecularGlossiness':{'glossinessFactor':0.5,";
  const Material plain = extended(start + "'diffuseFactor':[1,0,0,1],'specularFactor':[0,0.5,0]}");
  EXPECT_EQ(plain.color, vec3(1, 0, 0));
  EXPECT_EQ(vec2(plain.metallic, plain.roughness), vec2(0, 0.5F));
  const float reflectance = std::pow((plain.ior - 1) / (plain.ior + 1), 2.F);
  EXPECT_NEAR(reflectance * plain.layers.specularColor.g, 0.5, 0.005);

  GltfBuilder file;
  file.texture(plainPng({1, 1}));
  const Material mapped = materialOf(
      file.material("'extensions':{" + start + "'specularGlossinessTexture':{'index':0}}}"));
  EXPECT_NEAR(mapped.roughness * mapped.map(Map::Roughness).image->linear(0, 0).g, 0.5, 0.005);
  EXPECT_TRUE(mapped.map(Map::SpecularColor).image);
}

TEST(GltfMaterials, AWebpTextureComesBeforeItsFallback) {
  GltfBuilder file;
  file.add("images", "{'uri':'" + dataUri(plainWebp({3, 2}, 0x80402010)) + "'}");
  file.texture(plainPng({1, 1}), ",'extensions':{'EXT_texture_webp':{'source':0}}");
  const Material material = materialOf(file.material("'emissiveTexture':{'index':0}"));
  ASSERT_TRUE(material.map(Map::Emissive).image);
  EXPECT_EQ(material.map(Map::Emissive).image->texels, std::vector<std::uint32_t>(6, 0x80402010));
  EXPECT_THAT(errorOf(decodeWebp(plainWebp({3, 2}, 0).substr(0, 28))), HasSubstr("truncated"));
}

TEST(GltfMaterials, ABrokenPictureIsAWarningAndDoesNotMakeTheSurfaceGlow) {
  GltfBuilder file;
  file.texture(plainPng({8, 8}).substr(0, 40));
  file.material("'emissiveFactor':[1,1,1],'emissiveTexture':{'index':0}");
  EXPECT_THAT(loadGlb(file)->warnings,
              ElementsAre(HasSubstr("a.glb: the picture in buffer view 3")));
  EXPECT_EQ(materialOf(file).emissive, vec3(0));
}

Image square(int side) {
  return {side, side, PixelFormat::Rgba8, 1, std::vector<std::uint32_t>(side * side)};
}

TEST(MapBudget, HalvesTheLargestAsTheyComeAndForgetsThoseThatAreGone) {
  MapBudget budget(64 + 16 + 16);
  budget.add(square(9));
  const auto small = budget.add(square(4));
  const auto large = budget.add(square(8));
  EXPECT_FALSE(budget.takeWarning());
  const auto later = budget.add(square(6));
  EXPECT_THAT((std::array{small->width, large->width, later->width}), ElementsAre(4, 4, 6));
  EXPECT_TRUE(budget.takeWarning());
  EXPECT_FALSE(budget.takeWarning());
}

TEST(MapBudget, IsSharedByAllOfAScenesMaps) {
  GltfBuilder file;
  file.texture(plainPng({16, 16}));
  const FileList files{
      {"scene.json", R"({"sky": "letters", "objects": [{"mesh": "a.glb"}, {"mesh": "model.obj"},
                                     {"shape": "box", "material": {"maps": {"color": "c.png"}}}]})"},
      {"a.glb", file.material("'emissiveTexture':{'index':0}").glb()},
      {"model.obj", kSquareObj},
      {"model.mtl", "newmtl paint\nmap_Kd b.png\n"},
      {"b.png", plainPng({16, 16})},
      {"c.png", plainPng({16, 16})}};
  EXPECT_THAT(loadFiles(files)->warnings, IsEmpty());
  const Result<Loaded> loaded =
      loadFiles(files, {}, {.mapBudget = std::make_shared<MapBudget>(300)});
  EXPECT_THAT(loaded->warnings, ElementsAre(HasSubstr("halved")));
  for (const Object& object : loaded->scene->objects) {
    const Material& material = object.model ? object.model->parts[0].material : *object.material;
    EXPECT_EQ(material.maps.begin()->second.image->width, 8);
  }
}

TEST(MapBudget, AModelThatJoinsASceneGetsWhatIsLeftButANewSceneGetsItAll) {
  GltfBuilder file;
  file.texture(plainWebp({4096, 2048}, 0));
  MemoryFiles files;
  files.add("a.glb", file.material("'emissiveTexture':{'index':0}").glb());
  files.add("s.json", R"({"objects": [{"mesh": "a.glb"}]})");
  const auto given = [&](const std::string& name) {
    return loadRequested(files, {.files = {name}, .texelsOnShow = kMaxMapTexels}, gltfOptions())
        ->given;
  };
  const auto width = [](const Model& model) {
    return model.parts[0].material.map(Map::Emissive).image->width;
  };
  EXPECT_EQ(width(modelOf(given("a.glb"))), 2048);
  EXPECT_EQ(width(*given("s.json").scene->objects[0].model), 4096);
}

}  // namespace
}  // namespace mirrorball::test
