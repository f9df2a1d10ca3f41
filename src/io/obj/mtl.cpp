#include "io/obj/mtl.hpp"

#include <tiny_obj_loader.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstddef>
#include <map>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "core/text_scan.hpp"
#include "io/files/paths.hpp"
#include "io/files/plain_text.hpp"

namespace mirrorball {
namespace {

/// Goes before each material, so that a negative value shows that a key was not given.
constexpr std::string_view kUnset = "newmtl m\nKd -1 -1 -1\nNs -1\nPr -1\nPm -1\n";

/// tinyobjloader knows each key in one letter case only.
std::string usualSpelling(std::string_view key) {
  std::string lower = lowerCase(key);
  const std::size_t start = lower.starts_with("map_") ? 4 : 0;
  if (lower.size() == start + 2 && lower != "map_ao") {
    lower[start] = static_cast<char>(std::toupper(static_cast<unsigned char>(lower[start])));
  }
  return lower;
}

float within(float value, float low, float high) {
  return value > low ? std::min(value, high) : low;
}

vec3 colorOf(const float* rgb, float highest = 1) {
  return {within(rgb[0], 0, highest), within(rgb[1], 0, highest), within(rgb[2], 0, highest)};
}

float roughnessOf(const tinyobj::material_t& mtl, bool fromBlender) {
  if (mtl.roughness >= 0) return within(mtl.roughness, 0, 1);
  if (mtl.shininess < 0) return maxComponent(colorOf(mtl.specular)) > 0 ? 0.5F : 0.9F;
  if (fromBlender) return 1 - std::sqrt(within(mtl.shininess, 0, 1000) / 1000);  // Its own inverse.
  if (maxComponent(colorOf(mtl.specular)) == 0) return 0.9F;  // No highlight is wanted.
  // Blinn-Phong's exponent is 2 / alpha^2 - 2 (Walter et al. 2007), and alpha is roughness^2.
  return std::pow(2 / (mtl.shininess + 2), 0.25F);
}

/// Exporters write the illumination models for ray tracing freely, so the values must agree.
void applyIlluminationModel(const tinyobj::material_t& mtl, Material& material) {
  const vec3 specular = colorOf(mtl.specular);
  const bool plain = mtl.diffuse_texname.empty() && mtl.alpha_texname.empty();
  const bool dark = plain && maxComponent(material.color) < 0.05F;
  const bool refracts = mtl.illum == 4 || mtl.illum == 6 || mtl.illum == 7 || mtl.illum == 9;
  const bool reflects =
      (mtl.illum == 3 || mtl.illum == 5 || mtl.illum == 8) && maxComponent(specular) > 0;
  if (refracts && plain && (mtl.dissolve < 0.7F || (dark && mtl.ior > 1 && mtl.illum != 4))) {
    material.type = MaterialType::Glass;
    if (dark) material.color = vec3(1);
    if (mtl.ior > 1) material.ior = std::min(mtl.ior, 10.F);
  } else if (reflects && dark) {
    material.type = MaterialType::Mirror;
    material.color = specular;
  } else {
    if (!reflects) return;
    material.type = MaterialType::Phong;
    // Next to a diffuse colour, a white Ks asks for a highlight and not for a perfect mirror.
    material.reflectivity = std::min(maxComponent(specular), 0.5F);
    return;
  }
  material.roughness = within(mtl.roughness, 0, 1);
}

/// tinyobjloader gives d, or 1 - Tr where there is none. Exporters disagree on which way each runs,
/// and write an opaque surface as "d 0" or "Tr 1", so one is invisible only if it says both.
float opacityOf(const tinyobj::material_t& mtl, std::string_view statements) {
  if (mtl.dissolve > 0) return std::min(mtl.dissolve, 1.F);
  return statements.contains("\nd 0") && statements.contains("\nTr 1") ? 0 : 1;
}

void nameMaps(const tinyobj::material_t& mtl, bool fromBlender, MtlMaterial& result) {
  const auto source = [&](Map map) -> std::string& { return result.material.maps[map].source; };
  source(Map::Color) = mtl.diffuse_texname;
  source(Map::Normal) = mtl.normal_texname;
  source(Map::Metallic) = mtl.metallic_texname;
  source(Map::Roughness) = mtl.roughness_texname;
  source(Map::Emissive) = mtl.emissive_texname;
  if (const auto occlusion = mtl.unknown_parameter.find("map_ao");
      occlusion != mtl.unknown_parameter.end()) {
    source(Map::Occlusion) = occlusion->second;
  }
  if (fromBlender && source(Map::Roughness).empty()) {
    source(Map::Roughness) = mtl.specular_highlight_texname;
  }
  if (fromBlender && source(Map::Metallic).empty()) source(Map::Metallic) = mtl.reflection_texname;
  if (source(Map::Normal).empty()) result.bumpSource = mtl.bump_texname;
  std::erase_if(result.material.maps, [](const auto& map) { return map.second.source.empty(); });
  result.bumpStrength = within(mtl.bump_texopt.bump_multiplier, -100, 100);
  result.cutOutSource = mtl.alpha_texname;
  result.unusedSources = {
      mtl.ambient_texname,      mtl.specular_texname,   mtl.specular_highlight_texname,
      mtl.displacement_texname, mtl.reflection_texname, mtl.sheen_texname,
      mtl.bump_texname};
  const float* scale = mtl.diffuse_texopt.scale;
  result.material.uvScale = {within(scale[0], -1e6F, 1e6F), within(scale[1], -1e6F, 1e6F)};
}

MtlMaterial convert(const std::string& statements, bool fromBlender) {
  std::istringstream stream(statements);
  std::map<std::string, int> names;
  std::vector<tinyobj::material_t> parsed;
  tinyobj::LoadMtl(&names, &parsed, &stream, nullptr, nullptr);
  const tinyobj::material_t& mtl = parsed.back();

  MtlMaterial result;
  nameMaps(mtl, fromBlender, result);
  Material& material = result.material;
  const auto has = [&](Map map) { return !material.map(map).source.empty(); };
  // A map multiplies its value, and exporters leave that value out or at 0 beside a map.
  material.color = mtl.diffuse[0] < 0 && !has(Map::Color) ? vec3(kPlainGrey) : colorOf(mtl.diffuse);
  if (has(Map::Color) && material.color == vec3(0)) material.color = vec3(1);
  material.emissive = colorOf(mtl.emission, 1e6F);
  if (has(Map::Emissive) && material.emissive == vec3(0)) material.emissive = vec3(1);
  material.roughness =
      has(Map::Roughness) && mtl.roughness <= 0 ? 1 : roughnessOf(mtl, fromBlender);
  material.metallic = has(Map::Metallic) && mtl.metallic <= 0 ? 1 : within(mtl.metallic, 0, 1);
  if (fromBlender && mtl.illum == 3 && mtl.metallic < 0) {
    material.metallic = has(Map::Metallic) ? 1 : within(mtl.ambient[0], 0, 1);  // It stores it so.
  } else if (mtl.metallic < 0 && !has(Map::Metallic)) {
    applyIlluminationModel(mtl, material);
  }
  // Glass shows what lies behind it by refraction instead.
  if (material.type != MaterialType::Glass) material.opacity = opacityOf(mtl, statements);
  if (material.opacity < 1) material.alphaMode = AlphaMode::Blend;
  // What glows all over is a lamp's glass, and must let out the light placed inside it.
  material.castsShadow = has(Map::Emissive) || maxComponent(material.emissive) < 1;
  return result;
}

}  // namespace

std::map<std::string, MtlMaterial> parseMtl(std::string_view text) {
  const bool fromBlender = text.starts_with("# Blender");
  std::map<std::string, MtlMaterial> materials;
  // Each material goes to tinyobjloader by itself, because it cuts a name at the first space.
  std::string name;
  std::string statements;
  const auto finish = [&] {
    if (!statements.empty()) materials.emplace(name, convert(statements, fromBlender));
  };
  while (!text.empty()) {
    std::string_view line = trimmed(takeLine(text));
    line = line.substr(0, line.find('\0'));
    const std::string key = usualSpelling(line.substr(0, line.find_first_of(" \t")));
    std::string_view value = trimmed(line.substr(key.size()));
    if (key == "d" && value.starts_with("-halo")) value = trimmed(value.substr(5));
    if (key == "newmtl") {
      finish();
      name = value;
      statements = kUnset;
    } else if (!statements.empty() && !value.empty()) {
      // A colour of one number is a grey.
      const bool grey = key[0] == 'K' && value.find_first_of(" \t") == std::string_view::npos;
      statements += key;
      for (int copy = 0; copy < (grey ? 3 : 1); ++copy) statements.append(" ").append(value);
      statements += '\n';
    }
  }
  finish();
  return materials;
}

}  // namespace mirrorball
