#include "io/gltf/materials.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "io/gltf/names.hpp"

namespace mirrorball::gltf {
namespace {

/// Such a surface reflects nearly all light, so that its specular colour alone decides.
constexpr float kHugeIor = 1000;

using MapViews = std::vector<std::pair<Map, const cgltf_texture_view*>>;

/// The maps that the material has, those that show most coming first.
MapViews mapsOf(const cgltf_material& m) {
  const bool isGlossy = m.has_pbr_specular_glossiness != 0;
  const cgltf_pbr_specular_glossiness& glossy = m.pbr_specular_glossiness;
  const cgltf_pbr_metallic_roughness& pbr = m.pbr_metallic_roughness;
  MapViews maps{{Map::Color, isGlossy ? &glossy.diffuse_texture : &pbr.base_color_texture},
                {Map::Normal, &m.normal_texture},
                {Map::Metallic, isGlossy ? nullptr : &pbr.metallic_roughness_texture},
                {Map::Roughness,
                 isGlossy ? &glossy.specular_glossiness_texture : &pbr.metallic_roughness_texture},
                {Map::Emissive, &m.emissive_texture},
                {Map::Occlusion, &m.occlusion_texture},
                {Map::Specular, &m.specular.specular_texture},
                {Map::SpecularColor, isGlossy ? &glossy.specular_glossiness_texture
                                              : &m.specular.specular_color_texture},
                {Map::Transmission, &m.transmission.transmission_texture},
                {Map::Thickness, &m.volume.thickness_texture},
                {Map::Clearcoat, &m.clearcoat.clearcoat_texture},
                {Map::ClearcoatRoughness, &m.clearcoat.clearcoat_roughness_texture},
                {Map::ClearcoatNormal, &m.clearcoat.clearcoat_normal_texture},
                {Map::SheenColor, &m.sheen.sheen_color_texture},
                {Map::SheenRoughness, &m.sheen.sheen_roughness_texture},
                {Map::Anisotropy, &m.anisotropy.anisotropy_texture},
                {Map::Iridescence, &m.iridescence.iridescence_texture},
                {Map::IridescenceThickness, &m.iridescence.iridescence_thickness_texture}};
  if (m.unlit != 0) maps.resize(1);
  std::erase_if(maps, [](const auto& map) { return !map.second || !map.second->texture; });
  return maps;
}

int uvSetOf(const cgltf_texture_view& view) {
  return view.transform.has_texcoord != 0 ? view.transform.texcoord : view.texcoord;
}

/// A map's `scale` or `strength`.
float strengthOf(File& file, const cgltf_texture_view& view, float low, float high) {
  return view.texture != nullptr ? file.number(view.scale, low, high) : 1;
}

/// cgltf leaves zeros in an extension that is absent, which for most of them means no effect.
MaterialLayers readLayers(File& file, const cgltf_material& m) {
  const auto share = [&](float value) { return file.number(value, 0, 1); };
  MaterialLayers layers;
  if (m.has_specular != 0) {
    layers.specular = share(m.specular.specular_factor);
    layers.specularColor = file.vector(m.specular.specular_color_factor, 0);
  }
  layers.transmission = share(m.transmission.transmission_factor);
  layers.thickness = file.number(m.volume.thickness_factor, 0);
  // Without a distance the light goes on for ever, and so takes no colour.
  if (m.volume.attenuation_distance > 0 && m.volume.attenuation_distance < FLT_MAX) {
    layers.attenuationColor = file.vector(m.volume.attenuation_color, 0, 1);
    layers.attenuationDistance = file.number(m.volume.attenuation_distance, 1e-6F, 1e12F);
  }
  layers.clearcoat = share(m.clearcoat.clearcoat_factor);
  layers.clearcoatRoughness = share(m.clearcoat.clearcoat_roughness_factor);
  layers.clearcoatNormalScale = strengthOf(file, m.clearcoat.clearcoat_normal_texture, -10, 10);
  layers.sheenColor = file.vector(m.sheen.sheen_color_factor, 0, 1);
  layers.sheenRoughness = share(m.sheen.sheen_roughness_factor);
  layers.anisotropy = share(m.anisotropy.anisotropy_strength);
  layers.anisotropyRotation =
      std::fmod(glm::degrees(file.number(m.anisotropy.anisotropy_rotation)), 360.F);
  if (m.has_iridescence != 0) {
    layers.iridescence = share(m.iridescence.iridescence_factor);
    layers.iridescenceIor = file.number(m.iridescence.iridescence_ior, 1);
    layers.iridescenceThickness = file.number(m.iridescence.iridescence_thickness_max, 0);
    layers.iridescenceThicknessLeast = file.number(m.iridescence.iridescence_thickness_min, 0);
  }
  return layers;
}

/// The older model gives the reflection at normal incidence as a colour of its own. That is a
/// dielectric with a huge index, tinted by KHR_materials_specular.
void convertSpecularGlossiness(File& file, const cgltf_pbr_specular_glossiness& source,
                               Material& material) {
  material.color = file.vector(source.diffuse_factor, 0, 1);
  material.opacity = file.number(source.diffuse_factor[3], 0, 1);
  material.metallic = 0;
  material.roughness = 1 - file.number(source.glossiness_factor, 0, 1);
  material.ior = kHugeIor;
  material.layers.specularColor = file.vector(source.specular_factor, 0, 1);
}

Material readFactors(File& file, const cgltf_material& source) {
  const cgltf_pbr_metallic_roughness& pbr = source.pbr_metallic_roughness;
  Material material{.color = file.vector(pbr.base_color_factor, 0),
                    .metallic = file.number(pbr.metallic_factor, 0, 1),
                    .roughness = file.number(pbr.roughness_factor, 0, 1),
                    .doubleSided = source.double_sided != 0,
                    .opacity = file.number(pbr.base_color_factor[3], 0, 1),
                    .alphaMode = AlphaMode::Opaque,
                    .alphaCutoff = file.number(source.alpha_cutoff, 0)};
  if (source.alpha_mode == cgltf_alpha_mode_mask) material.alphaMode = AlphaMode::Mask;
  if (source.alpha_mode == cgltf_alpha_mode_blend) material.alphaMode = AlphaMode::Blend;
  if (source.unlit != 0) {
    material.type = MaterialType::Unlit;
    return material;
  }

  material.emissive = file.vector(source.emissive_factor, 0, 1e6F);
  if (source.has_emissive_strength != 0) {
    material.emissive *= file.number(source.emissive_strength.emissive_strength, 0, 1e12F);
  }
  material.normalScale = strengthOf(file, source.normal_texture, -100, 100);
  material.occlusionStrength = strengthOf(file, source.occlusion_texture, 0, 1);
  if (source.has_ior != 0) {
    material.ior = source.ior.ior == 0 ? kHugeIor : file.number(source.ior.ior, 0.1F, kHugeIor);
  }
  // The extension stores 20 over the Abbe number, which is (ior - 1) over this spread.
  material.dispersion =
      std::clamp((material.ior - 1) * file.number(source.dispersion.dispersion) / 20, 0.F, 1.F);
  material.layers = readLayers(file, source);
  if (source.has_pbr_specular_glossiness != 0) {
    convertSpecularGlossiness(file, source.pbr_specular_glossiness, material);
  }
  return material;
}

}  // namespace

std::string Materials::name(const cgltf_material* source) const {
  if (source == nullptr) return "";
  const std::string name = nameText(source->name);
  return !name.empty() ? name : "material " + std::to_string(source - file_->materials + 1);
}

std::vector<int> Materials::uvSets(const cgltf_material* source) {
  std::vector<int> sets;
  if (source == nullptr) return sets;
  for (const auto& [map, view] : mapsOf(*source)) {
    const int set = uvSetOf(*view);
    if (sets.size() < 2 && !std::ranges::contains(sets, set)) sets.push_back(set);
  }
  if (sets.size() == 2 && sets[0] > sets[1]) std::swap(sets[0], sets[1]);
  return sets;
}

const Material& Materials::read(const cgltf_material* source) {
  const auto [entry, isNew] = known_.try_emplace(
      source, Material{.metallic = 1, .roughness = 1, .alphaMode = AlphaMode::Opaque});
  if (isNew && source != nullptr) {
    entry->second = readFactors(file_, *source);
    addMaps(*source, entry->second);
  }
  return entry->second;
}

void Materials::addMaps(const cgltf_material& source, Material& material) {
  const std::vector<int> sets = uvSets(&source);
  for (const auto& [map, view] : mapsOf(source)) {
    Texture texture;
    if (!std::ranges::contains(sets, uvSetOf(*view))) {
      file_.warn("\"" + name(&source) + "\" uses a third set of uvs, whose maps are left out");
    } else if (map == Map::Roughness && source.has_pbr_specular_glossiness != 0) {
      texture = textures_.roughnessFromGlossiness(*view, 1 - material.roughness);
      if (texture.image) material.roughness = 1;
    } else {
      texture = textures_.read(*view, map);
    }
    texture.sampling.uvSet = uvSetOf(*view) == sets[0] ? 0 : 1;
    material.setMap(map, texture);
    if (texture.image) continue;
    // Without its map, the value that the map was to scale would cover the whole surface.
    if (map == Map::Emissive) material.emissive = vec3(0);
    if (map == Map::Metallic) material.metallic = 0;
    if (map == Map::SpecularColor && material.ior == kHugeIor) material.ior = Material().ior;
  }
}

}  // namespace mirrorball::gltf
