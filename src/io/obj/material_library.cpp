#include "io/obj/material_library.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/files/paths.hpp"
#include "io/files/plain_text.hpp"
#include "io/image/texture_cache.hpp"
#include "io/obj/mtl.hpp"
#include "io/obj/texture_maps.hpp"

namespace mirrorball {
namespace {

std::string unquoted(std::string_view name) {
  const bool quoted = name.size() > 1 && name.starts_with('"') && name.ends_with('"');
  return std::string(quoted ? name.substr(1, name.size() - 2) : name);
}

/// Spaces part the names only after ".mtl". "\ " is an escaped space.
std::vector<std::string> libraryNames(std::string statement) {
  std::ranges::replace(statement, '\t', ' ');
  std::erase(statement, '"');
  std::vector<std::string> names(1);
  for (const char letter : statement) {
    std::string& name = names.back();
    const bool space = letter == ' ';
    if (space && name.ends_with('\\')) {
      name.back() = ' ';
    } else if (space && name.size() > 4 && lowerCase(name.substr(name.size() - 4)) == ".mtl") {
      names.emplace_back();
    } else if (!space || !name.empty()) {
      name += letter;
    }
  }
  std::erase(names, "");
  return names;
}

class MaterialLibrary {
 public:
  MaterialLibrary(FileFinder& finder, const std::string& modelPath,
                  std::vector<std::string>& warnings)
      : finder_(finder), modelPath_(modelPath), warnings_(warnings), textures_(finder.options()) {}

  void add(const std::string& name) {
    if (!libraries_.insert(name).second) return;
    const FoundFile* file = find(modelPath_, name);
    if (file == nullptr) return;
    const Result<std::string_view> text = plainText(file->path, *file->bytes);
    if (!text) return warn(text.error().message);
    for (auto& [materialName, mtl] : parseMtl(*text)) {
      for (const auto& [use, map] : mtl.material.maps) finder_.markNamed(map.source);
      for (const std::string& source : mtl.unusedSources) finder_.markNamed(source);
      entries_.emplace(materialName, Entry{std::move(mtl), file->path});
    }
  }

  /// With its maps loaded. Nothing if no library has it.
  std::optional<Material> material(const std::string& name) {
    const auto found = entries_.find(name);
    if (found == entries_.end()) {
      if (!name.empty() && !entries_.empty()) {
        warn(errorIn(modelPath_, "no MTL file has the material \"" + name + "\"").error().message);
      }
      return std::nullopt;
    }
    const Entry& entry = found->second;
    Material material = entry.mtl.material;
    for (const auto& [map, named] : entry.mtl.material.maps) {
      material.setMap(map, texture(entry, named.source, map));
    }
    // Without its map, the value that the map was to scale would cover the whole surface.
    const auto lost = [&](Map map) {
      return !entry.mtl.material.map(map).source.empty() && !material.map(map).image;
    };
    if (lost(Map::Emissive) && material.emissive == vec3(1)) material.emissive = vec3(0);
    if (lost(Map::Metallic) && material.metallic == 1) material.metallic = 0;
    for (const std::string& source : entry.mtl.unusedSources) {
      if (!source.empty() && finder_.isKnownMissing(entry.libraryPath, unquoted(source))) {
        missing_.insert(unquoted(source));
      }
    }
    addBump(entry, material);
    addCutOut(entry, material);
    return material;
  }

  std::vector<std::string> missing() const { return {missing_.begin(), missing_.end()}; }

 private:
  struct Entry {
    MtlMaterial mtl;
    std::string libraryPath;
  };

  void warn(const std::string& warning) {
    constexpr std::size_t kMostWarnings = 20;
    if (warnings_.size() < kMostWarnings && !std::ranges::contains(warnings_, warning)) {
      warnings_.push_back(warning);
    }
  }

  const FoundFile* find(const std::string& from, const std::string& name) {
    const auto [entry, isNew] = files_.try_emplace({from, name});
    if (isNew) {
      if (Result<FoundFile> file = finder_.find(from, name)) {
        entry->second = std::move(*file);
      } else {
        missing_.insert(name);
        warn(errorIn(from, "it names " + name + ", which was not found").error().message);
      }
    }
    return entry->second.bytes ? &entry->second : nullptr;
  }

  Texture texture(const Entry& entry, const std::string& source, Map use) {
    const FoundFile* file = source.empty() ? nullptr : find(entry.libraryPath, unquoted(source));
    if (file == nullptr) return {};
    const Result<SharedImage> image = textures_.decode(*file, use);
    if (image) return {file->path, *image};
    warn(image.error().message);
    return {};
  }

  void addBump(const Entry& entry, Material& material) {
    Texture bump = texture(entry, entry.mtl.bumpSource, Map::Normal);
    if (!bump.image) return;
    const float strength = entry.mtl.bumpStrength;
    if (isGrey(*bump.image)) {
      bump.image = textures_.derived(bump.source + '\n' + std::to_string(strength),
                                     [&] { return normalsFromHeights(*bump.image, strength); });
    }
    material.setMap(Map::Normal, bump);
  }

  void addCutOut(const Entry& entry, Material& material) {
    const Texture mask = texture(entry, entry.mtl.cutOutSource, Map::Color);
    Texture color = material.map(Map::Color);
    if (!mask.image || mask.image == color.image) return;
    color.image = textures_.derived(color.source + '\0' + mask.source, [&] {
      Image base = color.image ? *color.image : *mask.image;
      if (!color.image) std::ranges::fill(base.texels, 0xFFFFFFFFU);
      return withCutOut(std::move(base), *mask.image);
    });
    if (color.source.empty()) color.source = mask.source;
    material.setMap(Map::Color, color);
  }

  FileFinder& finder_;
  const std::string& modelPath_;
  std::vector<std::string>& warnings_;
  TextureCache textures_;
  std::set<std::string> libraries_;
  std::map<std::string, Entry> entries_;
  std::map<std::pair<std::string, std::string>, FoundFile> files_;
  std::set<std::string> missing_;
};

}  // namespace

ModelMaterials loadMaterials(FileFinder& finder, const std::string& modelPath,
                             std::span<const std::string> libraries,
                             std::span<const std::string> names,
                             std::vector<std::string>& warnings) {
  MaterialLibrary library(finder, modelPath, warnings);
  for (const std::string& statement : libraries) {
    for (const std::string& name : libraryNames(statement)) library.add(name);
  }
  ModelMaterials loaded;
  loaded.materials.reserve(names.size());
  for (const std::string& name : names) loaded.materials.push_back(library.material(name));
  loaded.missing = library.missing();
  return loaded;
}

}  // namespace mirrorball
