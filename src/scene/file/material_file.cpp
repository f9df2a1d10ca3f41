#include "scene/file/material_file.hpp"

#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "scene/file/values.hpp"
#include "scene/material/layer_values.hpp"

namespace mirrorball {
namespace {

// In the order of their enums.
constexpr std::array<std::string_view, 5> kTypes{"pbr", "phong", "unlit", "mirror", "glass"};
constexpr std::array<std::string_view, 3> kAlphaModes{"mask", "opaque", "blend"};
constexpr std::array<std::string_view, 3> kWraps{"repeat", "clamp", "mirror"};
constexpr std::array<std::string_view, kMapCount> kMaps{
    "color",           "normal",        "metallic",
    "roughness",       "occlusion",     "emissive",
    "specular",        "specularColor", "transmission",
    "thickness",       "clearcoat",     "clearcoatRoughness",
    "clearcoatNormal", "sheenColor",    "sheenRoughness",
    "anisotropy",      "iridescence",   "iridescenceThickness"};

Material defaultMaterial(MaterialType type) {
  Material material{.type = type};
  if (type == MaterialType::Mirror || type == MaterialType::Glass) material.roughness = 0;
  return material;
}

AlphaMode usualAlphaMode(float opacity) { return opacity < 1 ? AlphaMode::Blend : AlphaMode::Mask; }

vec2 readPair(Json json, float fallback) {
  const auto number = [&](Json item) { return item.number(fallback, -kLargest, kLargest); };
  if (!json.isArray()) return vec2(number(json));
  const std::vector<Json> numbers = json.items();
  if (numbers.size() == 2) return {number(numbers[0]), number(numbers[1])};
  json.fail("must be one number or two");
  return vec2(fallback);
}

/// A file's name, or that and how it is laid on.
Texture readTexture(Json json) {
  if (!json.isObject()) return {readPath(json)};
  json.allowKeys({"file", "offset", "scale", "rotation", "wrap", "pixelated"});
  const auto wrap = static_cast<Wrap>(json["wrap"].choice("wrap", kWraps, 0));
  return {.source = readPath(json.required("file")),
          .sampling = {.offset = readPair(json["offset"], 0),
                       .scale = readPair(json["scale"], 1),
                       .rotation = glm::radians(json["rotation"].number(0, -360, 360)),
                       .wrapU = wrap,
                       .wrapV = wrap,
                       .isPixelated = json["pixelated"].boolean()}};
}

std::string writeTexture(const Texture& texture) {
  const Sampling& sampling = texture.sampling;
  if (sampling == Sampling()) return jsonText(texture.source);
  JsonMembers members{{"file", jsonText(texture.source)},
                      {"wrap", jsonText(kWraps[std::to_underlying(sampling.wrapU)])}};
  addChanged(members, "offset", sampling.offset);
  addChanged(members, "scale", sampling.scale, vec2(1));
  addChanged(members, "rotation", glm::degrees(sampling.rotation));
  addChanged(members, "pixelated", sampling.isPixelated);
  return jsonObject(members);
}

MaterialLayers readLayers(Json json) {
  MaterialLayers layers;
  for (const auto& [key, label, number, least, most, color] : kLayerValues) {
    if (number != nullptr) layers.*number = json[key].number(layers.*number, least, most);
    if (color != nullptr) layers.*color = readColor(json[key], layers.*color);
  }
  return layers;
}

void addLayers(JsonMembers& members, const MaterialLayers& layers) {
  const MaterialLayers plain;
  for (const auto& [key, label, number, least, most, color] : kLayerValues) {
    if (number != nullptr) addChanged(members, key, layers.*number, plain.*number);
    if (color != nullptr) addChanged(members, key, layers.*color, plain.*color);
  }
}

}  // namespace

Material readMaterial(Json json) {
  std::vector<std::string_view> keys{
      "type", "color",      "emissive",  "metallic",    "roughness",   "reflectivity",
      "ior",  "dispersion", "probe",     "doubleSided", "castsShadow", "uvScale",
      "maps", "opacity",    "alphaMode", "alphaCutoff", "normalScale", "occlusionStrength"};
  for (const LayerValue& value : kLayerValues) keys.emplace_back(value.key);
  json.allowKeys(keys);

  Material material =
      defaultMaterial(static_cast<MaterialType>(json["type"].choice("material type", kTypes, 0)));
  material.color = readColor(json["color"], material.color);
  material.emissive = readColor(json["emissive"], material.emissive);
  material.metallic = json["metallic"].number(material.metallic, 0, 1);
  material.roughness = json["roughness"].number(material.roughness, 0, 1);
  material.reflectivity = json["reflectivity"].number(material.reflectivity, 0, 1);
  material.ior = json["ior"].number(material.ior, 0.1F, 1000);
  material.dispersion = json["dispersion"].number(material.dispersion, 0, 1);
  material.probe = json["probe"].boolean(material.probe);
  material.doubleSided = json["doubleSided"].boolean(material.doubleSided);
  material.castsShadow = json["castsShadow"].boolean(material.castsShadow);
  material.opacity = json["opacity"].number(material.opacity, 0, 1);
  material.alphaMode = static_cast<AlphaMode>(json["alphaMode"].choice(
      "alpha mode", kAlphaModes, std::to_underlying(usualAlphaMode(material.opacity))));
  material.alphaCutoff = json["alphaCutoff"].number(material.alphaCutoff, 0, 1);
  material.normalScale = json["normalScale"].number(material.normalScale, -100, 100);
  material.occlusionStrength = json["occlusionStrength"].number(material.occlusionStrength, 0, 1);
  material.layers = readLayers(json);
  material.uvScale = readPair(json["uvScale"], 1);
  const Json maps = json["maps"];
  maps.allowKeys(kMaps);
  for (int map = 0; map < kMapCount; ++map) {
    material.setMap(static_cast<Map>(map), readTexture(maps[kMaps[map]]));
  }
  return material;
}

std::string writeMaterial(const Material& material) {
  const Material plain = defaultMaterial(material.type);
  JsonMembers members{{"type", jsonText(kTypes[std::to_underlying(material.type)])}};
  addChanged(members, "color", material.color, plain.color);
  addChanged(members, "emissive", material.emissive, plain.emissive);
  addChanged(members, "metallic", material.metallic, plain.metallic);
  addChanged(members, "roughness", material.roughness, plain.roughness);
  addChanged(members, "reflectivity", material.reflectivity, plain.reflectivity);
  addChanged(members, "ior", material.ior, plain.ior);
  addChanged(members, "dispersion", material.dispersion, plain.dispersion);
  addChanged(members, "probe", material.probe, plain.probe);
  addChanged(members, "doubleSided", material.doubleSided, plain.doubleSided);
  addChanged(members, "castsShadow", material.castsShadow, plain.castsShadow);
  addChanged(members, "opacity", material.opacity, plain.opacity);
  if (material.alphaMode != usualAlphaMode(material.opacity)) {
    members.emplace_back("alphaMode",
                         jsonText(kAlphaModes[std::to_underlying(material.alphaMode)]));
  }
  addChanged(members, "alphaCutoff", material.alphaCutoff, plain.alphaCutoff);
  addChanged(members, "normalScale", material.normalScale, plain.normalScale);
  addChanged(members, "occlusionStrength", material.occlusionStrength, plain.occlusionStrength);
  addLayers(members, material.layers);
  addChanged(members, "uvScale", material.uvScale, plain.uvScale);
  JsonMembers maps;
  for (const auto& [map, texture] : material.maps) {
    if (texture.source.empty()) continue;
    maps.emplace_back(kMaps[std::to_underlying(map)], writeTexture(texture));
  }
  if (!maps.empty()) members.emplace_back("maps", jsonObject(maps));
  return jsonObject(members);
}

}  // namespace mirrorball
