#include "app/load_sources.hpp"

#include <string>
#include <utility>

#include "io/built_in.hpp"
#include "scene/scene_file.hpp"

namespace mirrorball {
namespace {

Result<Loaded> loadScene(Files& files, const Sources& sources, const LoadOptions& options) {
  if (!sources.sceneJson.empty()) {
    Result<Scene> scene = parseScene(sources.sceneJson, sources.lessonPath);
    if (!scene) return failure(scene.error());
    return loadSceneFiles(files, std::move(*scene), sources.lessonPath, options);
  }
  if (sources.scene.empty()) return Loaded{};
  // Here a built-in name is never taken for a folder that happens to share it.
  std::string path = sources.scene;
  if (isBuiltInScene(path)) {
    path = builtInScenePath(path);
  } else if (!sources.lessonPath.empty()) {
    path = files.resolve(sources.lessonPath, path);
  }
  return load(files, {&path, 1}, options);
}

Result<Loaded> loadSkyOrModel(Files& files, const std::string& source, const LoadOptions& options) {
  if (!isBuiltInSky(source)) return load(files, {&source, 1}, options);
  Result<Sky> sky = builtInSky(files, source);
  if (!sky) return failure(sky.error());
  return Loaded{.sky = std::move(*sky)};
}

/// Where both have a scene or a sky, the later one stays.
void addLoaded(Loaded& loaded, Loaded more) {
  if (more.scene) loaded.scene = std::move(more.scene);
  if (more.sky) loaded.sky = std::move(more.sky);
  loaded.models.insert(loaded.models.end(), more.models.begin(), more.models.end());
  loaded.extras.insert(loaded.extras.end(), more.extras.begin(), more.extras.end());
  loaded.warnings.insert(loaded.warnings.end(), more.warnings.begin(), more.warnings.end());
}

}  // namespace

Result<Loaded> loadSources(Files& files, const Sources& sources, const LoadOptions& options,
                           Loaded own) {
  const bool hasOwnScene = own.scene.has_value();
  Result<Loaded> loaded = hasOwnScene ? Loaded{} : loadScene(files, sources, options);
  if (!loaded) return loaded;
  for (const std::string* source : {&sources.sky, &sources.model}) {
    if (source->empty()) continue;
    Result<Loaded> more = loadSkyOrModel(files, *source, options);
    if (!more) return more;
    addLoaded(*loaded, std::move(*more));
  }
  addLoaded(*loaded, std::move(own));
  return loaded;
}

}  // namespace mirrorball
