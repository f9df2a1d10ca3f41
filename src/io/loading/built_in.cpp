#include "io/loading/built_in.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/assets.hpp"
#include "io/files/paths.hpp"
#include "io/sky/letter_cube.hpp"
#include "io/sky/packed_sky.hpp"
#include "scene/file/scene_file.hpp"

namespace mirrorball {
namespace {

Image uniformPanorama(float radiance) {
  return {64, 32, PixelFormat::Rgb9e5, 1,
          std::vector<std::uint32_t>(std::size_t{64} * 32, packRgb9e5(vec3(radiance)))};
}

}  // namespace

bool isBuiltInSky(std::string_view name) { return std::ranges::contains(kBuiltInSkies, name); }

bool isBuiltInScene(std::string_view name) { return std::ranges::contains(kBuiltInScenes, name); }

std::string builtInScenePath(std::string_view name) {
  return std::string(kBuiltInPrefix).append("scenes/").append(name).append(".json");
}

std::string assetName(std::string_view builtInPath) {
  return std::string("assets/").append(builtInPath.substr(kBuiltInPrefix.size()));
}

Result<Sky> builtInSky(Files& files, std::string_view name) {
  Sky sky{std::string(name), nullptr};
  if (name == "atmosphere") return sky;
  SkyImage image;
  if (name == "letters") {
    image = drawLetterCube();
  } else if (name == "white" || name == "black") {
    image.images.push_back(uniformPanorama(name == "white" ? 1 : 0));
  } else {
    const std::string path = "assets/skies/" + sky.source + ".sky";
    const Result<Bytes> bytes = files.readBuiltIn(path);
    if (!bytes) return failure(bytes.error());
    Result<Image> panorama = decodePackedSky(**bytes);
    if (!panorama) return errorIn(path, panorama.error().message);
    image.images.push_back(std::move(*panorama));
  }
  sky.image = std::make_shared<const SkyImage>(std::move(image));
  return sky;
}

Result<Scene> withPreloadedFiles(Scene scene) {
  const auto needsFile = [](const Object& object) {
    return !object.modelSource.empty() ||
           (object.material && object.material->maps != Material().maps);
  };
  if (std::ranges::any_of(scene.objects, needsFile) || !scene.sphereMap.source.empty() ||
      !isBuiltInSky(scene.sky.source)) {
    return failure("the scene names files that have to be fetched");
  }
  MemoryFiles none;
  const Result<Sky> sky = builtInSky(none, scene.sky.source);
  // The default sky is preloaded, so if it is absent this build has no photographs at all.
  if (!sky && scene.sky.source != kDefaultSky) return failure(sky.error());
  scene.sky = sky ? *sky : Sky{};
  return scene;
}

Result<Scene> loadPreloadedScene(std::string_view name) {
  const std::string path = builtInScenePath(name);
  const Result<std::string> text = readAsset(assetName(path));
  if (!text) return failure(text.error());
  Result<Scene> scene = parseScene(*text, path);
  if (!scene) return scene;
  return withPreloadedFiles(std::move(*scene));
}

}  // namespace mirrorball
