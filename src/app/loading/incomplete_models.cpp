#include "app/loading/incomplete_models.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "io/files/paths.hpp"
#include "io/files/plain_text.hpp"

namespace mirrorball {
namespace {

bool isIncomplete(const Object& object) { return object.model && !object.model->missing.empty(); }

bool mayBe(const std::string& missing, const std::string& file) {
  // Until its MTL file has been read, nobody knows which pictures a model needs.
  const std::string type = extension(file);
  const bool isPicture =
      type == ".png" || type == ".jpg" || type == ".jpeg" || type == ".tga" || type == ".webp";
  // Only the loader can tell whether two names with accents are the same.
  const auto isAscii = [](std::string_view name) {
    return std::ranges::all_of(name, [](unsigned char byte) { return byte < 128; });
  };
  if (!isAscii(missing) && !isAscii(file) && extension(missing) == type) return true;
  return lowerCase(fileName(missing)) == lowerCase(fileName(file)) ||
         (extension(missing) == ".mtl" && isPicture);
}

}  // namespace

bool hasIncompleteModel(const Scene& scene) {
  return std::ranges::any_of(scene.objects, isIncomplete);
}

std::vector<std::string> modelsThatWant(const Scene& scene, const std::vector<std::string>& files,
                                        const std::vector<std::string>& earlier) {
  const auto standsAlone = [](const std::string& file) {
    const std::string type = extension(file);
    return type == ".obj" || type == ".glb" || type == ".gltf" || type == ".json" || type == ".zip";
  };
  std::vector<std::string> models;
  if (std::ranges::any_of(files, standsAlone)) return models;
  for (const Object& object : scene.objects) {
    const std::string& source = object.modelSource;
    if (!isIncomplete(object) || std::ranges::contains(models, source)) continue;
    const auto holdsIt = [&](const std::string& path) {
      return source == path || source.starts_with(asFolder(path));
    };
    const auto isWanted = [&](const std::string& file) {
      return std::ranges::any_of(object.model->missing,
                                 [&](const std::string& name) { return mayBe(name, file); });
    };
    // A model inside a zip cannot be read again by its own name.
    const bool canBeRead = !source.contains(".zip/") && std::ranges::any_of(earlier, holdsIt);
    if (canBeRead && std::ranges::any_of(files, isWanted)) models.push_back(source);
  }
  return models;
}

}  // namespace mirrorball
