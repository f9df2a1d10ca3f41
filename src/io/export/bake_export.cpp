#include "io/export/bake_export.hpp"

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "io/image/image_encoding.hpp"
#include "io/sky/cube_faces.hpp"
#include "scene/file/json.hpp"

namespace mirrorball {
namespace {

constexpr std::size_t kHarmonics = 9;

/// Reference: Ramamoorthi and Hanrahan, "An Efficient Representation for Irradiance Environment
/// Maps", 2001, equation 3.
std::array<float, kHarmonics> harmonics(vec3 n) {
  return {0.282095F,
          0.488603F * n.y,
          0.488603F * n.z,
          0.488603F * n.x,
          1.092548F * n.x * n.y,
          1.092548F * n.y * n.z,
          0.315392F * (3 * n.z * n.z - 1),
          1.092548F * n.x * n.z,
          0.546274F * (n.x * n.x - n.y * n.y)};
}

std::string harmonicsJson(const CubeImages& irradiance) {
  std::array<glm::dvec3, kHarmonics> sums{};
  const int size = irradiance[0].width;
  for (int face = 0; face < kCubeFaces; ++face) {
    for (int texel = 0; texel < size * size; ++texel) {
      const vec2 uv = (vec2(texel % size, texel / size) + 0.5F) / static_cast<float>(size);
      const vec3 weighted = vec3(irradiance[face].texels[texel]) * cubeTexelSolidAngle(uv, size);
      const std::array<float, kHarmonics> basis = harmonics(directionFromCubePoint({face, uv}));
      for (std::size_t term = 0; term < kHarmonics; ++term) sums[term] += weighted * basis[term];
    }
  }
  std::vector<std::string> coefficients;
  coefficients.reserve(kHarmonics);
  for (const glm::dvec3& sum : sums) coefficients.push_back(jsonVector(sum));
  std::vector<std::string> basis;
  for (const char* term : {"0.282095", "0.488603 * y", "0.488603 * z", "0.488603 * x",
                           "1.092548 * x * y", "1.092548 * y * z", "0.315392 * (3 * z * z - 1)",
                           "1.092548 * x * z", "0.546274 * (x * x - y * y)"}) {
    basis.push_back(jsonText(term));
  }
  return jsonObject(
      {{"holds", jsonText("irradiance / pi, like the map: the cosine lobe is already applied")},
       {"sample", jsonText("diffuse = albedo * sum(coefficients[i] * basis[i]), with (x, y, z) the "
                           "world normal. Nine terms blur a bright sun; the map does not.")},
       {"basis", jsonArray(basis)},
       {"coefficients", jsonArray(coefficients)}});
}

/// Adds the six files and gives the manifest's entries for them.
JsonMembers addCube(std::vector<NamedFile>& files, const std::string& prefix,
                    const CubeImages& faces) {
  std::vector<std::string> names;
  for (int face = 0; face < kCubeFaces; ++face) {
    files.push_back({prefix + "_" + kFaceFileNames[face] + ".hdr",
                     encodeImage(faces[face], ImageFileType::Hdr)});
    names.push_back(jsonText(files.back().name));
  }
  return {{"size", std::to_string(faces[0].width)}, {"files", jsonArray(names)}};
}

}  // namespace

std::vector<NamedFile> exportBakedLighting(const BakedLighting& lighting) {
  std::vector<NamedFile> files;
  JsonMembers irradiance = addCube(files, "irradiance", lighting.irradiance);
  irradiance.emplace_back("holds", jsonText("irradiance / pi"));
  irradiance.emplace_back("sample", jsonText("diffuse = albedo * texture(irradiance, N).rgb"));

  std::vector<std::string> levels;
  for (const PrefilteredLevel& level : lighting.prefiltered) {
    const std::string number = std::to_string(levels.size());
    JsonMembers entry = addCube(files, "prefiltered_" + number, level.faces);
    entry.insert(entry.begin(), {{"level", number}, {"roughness", jsonNumber(level.roughness)}});
    levels.push_back(jsonObject(entry));
  }
  const JsonMembers prefiltered{
      {"holds", jsonText("radiance filtered by GGX with alpha = roughness^2 and N = V = R")},
      {"sample", jsonText("radiance = textureLod(prefiltered, reflect(-V, N), lod).rgb, where lod "
                          "is interpolated between the levels whose roughness lies either side")},
      {"levels", jsonArray(levels)}};

  files.push_back({"brdf.pfm", encodeImage(lighting.brdf, ImageFileType::Pfm)});
  files.push_back({"brdf.hdr", encodeImage(lighting.brdf, ImageFileType::Hdr)});
  const JsonMembers brdf{
      {"size", std::to_string(lighting.brdf.width)},
      {"files", jsonArray({jsonText("brdf.pfm"), jsonText("brdf.hdr")})},
      {"holds", jsonText("the split sum's scale in red and bias in green, with N.V growing to the "
                         "right and roughness upward. The .pfm is exact and stored bottom row "
                         "first, as GL takes it; flip the .hdr on loading.")},
      {"sample", jsonText("t = texture(brdf, vec2(dot(N, V), roughness)).rg; "
                          "specular = radiance * (F0 * t.x + t.y)")}};

  const JsonMembers manifest{
      {"version", "1"},
      {"source", jsonText(lighting.skyName)},
      {"color", jsonText("linear Rec. 709")},
      {"orientation",
       jsonText("Upload each list of files, unflipped and top row first, to "
                "GL_TEXTURE_CUBE_MAP_POSITIVE_X + i. Then texture(cube, d) is the value for the "
                "world direction d (right-handed, +Y up), with no axis to negate. In an image "
                "viewer the faces look mirrored.")},
      {"irradiance", jsonObject(irradiance)},
      {"sh", harmonicsJson(lighting.irradiance)},
      {"prefiltered", jsonObject(prefiltered)},
      {"brdf", jsonObject(brdf)}};
  files.push_back({"manifest.json", jsonObject(manifest) + '\n'});
  return files;
}

}  // namespace mirrorball
