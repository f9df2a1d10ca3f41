#include "io/export/bake_export.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <string>
#include <vector>

#include "io/export/ktx2_writing.hpp"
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

/// Adds a cube's six files and gives the manifest's entry for them.
std::string addHdrFaces(std::vector<NamedFile>& files, const std::string& prefix,
                        const CubeImages& faces) {
  std::vector<std::string> names;
  for (int face = 0; face < kCubeFaces; ++face) {
    files.push_back({prefix + "_" + kFaceFileNames[face] + ".hdr",
                     encodeImage(faces[face], ImageFileType::Hdr)});
    names.push_back(files.back().name);
  }
  return jsonTexts(names);
}

std::string addKtx2(std::vector<NamedFile>& files, const std::string& name,
                    const std::vector<TextureLevel>& levels) {
  files.push_back({name + ".ktx2", writeKtx2(levels)});
  return jsonTexts({files.back().name});
}

std::string addIrradiance(std::vector<NamedFile>& files, const CubeImages& faces,
                          BakeFormat format) {
  return jsonObject(
      {{"size", std::to_string(faces[0].width)},
       {"files", format == BakeFormat::Ktx2 ? addKtx2(files, "irradiance", {faces})
                                            : addHdrFaces(files, "irradiance", faces)},
       {"holds", jsonText("irradiance / pi")},
       {"sample", jsonText("diffuse = albedo * texture(irradiance, N).rgb")}});
}

/// The rule from roughness to level is prefilteredLevel's, in shaders/ibl/lookup.glsl.
std::string addPrefiltered(std::vector<NamedFile>& files, const std::vector<CubeImages>& levels,
                           BakeFormat format) {
  const std::size_t last = levels.size() - 1;
  std::vector<std::string> entries;
  for (std::size_t level = 0; level <= last; ++level) {
    const std::string number = std::to_string(level);
    const float roughness = 1 - std::sqrt(1 - static_cast<float>(level) / static_cast<float>(last));
    JsonMembers entry{{"level", number},
                      {"roughness", jsonNumber(roughness)},
                      {"size", std::to_string(levels[level][0].width)}};
    if (format == BakeFormat::Hdr) {
      entry.emplace_back("files", addHdrFaces(files, "prefiltered_" + number, levels[level]));
    }
    entries.push_back(jsonObject(entry));
  }
  const std::string lod = std::to_string(last) + ".0 * roughness * (2.0 - roughness)";
  JsonMembers members{
      {"size", std::to_string(levels[0][0].width)},
      {"holds", jsonText("radiance filtered by GGX with alpha = roughness^2 and N = V = R")},
      {"lod", jsonText(lod)},
      {"sample", jsonText("radiance = textureLod(prefiltered, reflect(-V, N), " + lod + ").rgb")},
      {"levels", jsonArray(entries)}};
  if (format == BakeFormat::Ktx2) {
    members.emplace(members.begin() + 1, "files",
                    addKtx2(files, "prefiltered", {levels.begin(), levels.end()}));
  }
  return jsonObject(members);
}

std::string addBrdf(std::vector<NamedFile>& files, const FloatImage& table, BakeFormat format) {
  std::string names;
  std::string holds =
      "the split sum's scale in red and bias in green, with N.V growing to the right";
  if (format == BakeFormat::Ktx2) {
    FloatImage bottomUp = table;
    for (int y = 0; y < table.height; ++y) {
      std::copy_n(&table.at(0, y), table.width, &bottomUp.at(0, table.height - 1 - y));
    }
    names = addKtx2(files, "brdf", {TextureLevel(&bottomUp, 1)});
    holds += " and roughness from the first row to the last. Upload it unflipped.";
  } else {
    files.push_back({"brdf.pfm", encodeImage(table, ImageFileType::Pfm)});
    files.push_back({"brdf.hdr", encodeImage(table, ImageFileType::Hdr)});
    names = jsonTexts({"brdf.pfm", "brdf.hdr"});
    holds +=
        " and roughness upward. The .pfm is exact and stored bottom row first, as GL takes it; "
        "flip "
        "the .hdr on loading.";
  }
  return jsonObject({{"size", std::to_string(table.width)},
                     {"files", names},
                     {"holds", jsonText(holds)},
                     {"sample", jsonText("t = texture(brdf, vec2(dot(N, V), roughness)).rg; "
                                         "specular = radiance * (F0 * t.x + t.y)")}});
}

}  // namespace

std::vector<NamedFile> exportBakedLighting(BakedLighting lighting, BakeFormat format, int size) {
  if (size > 0 && size < lighting.prefiltered[0][0].width) {
    lighting.prefiltered = reducedPrefiltered(lighting.prefiltered, size);
  }
  std::vector<NamedFile> files;
  const JsonMembers manifest{
      {"version", "1"},
      {"source", jsonText(lighting.skyName)},
      {"format", jsonText(format == BakeFormat::Ktx2 ? "ktx2" : "hdr")},
      {"color", jsonText("linear Rec. 709")},
      {"orientation",
       jsonText("Upload each cube's faces in order, unflipped and top row first, to "
                "GL_TEXTURE_CUBE_MAP_POSITIVE_X + i. Then texture(cube, d) is the value for the "
                "world direction d (right-handed, +Y up), with no axis to negate. In an image "
                "viewer the faces look mirrored.")},
      {"irradiance", addIrradiance(files, lighting.irradiance, format)},
      {"sh", harmonicsJson(lighting.irradiance)},
      {"prefiltered", addPrefiltered(files, lighting.prefiltered, format)},
      {"brdf", addBrdf(files, lighting.brdf, format)}};
  files.push_back({"manifest.json", jsonObject(manifest) + '\n'});
  return files;
}

}  // namespace mirrorball
