#include "platform/web/page/preloaded.hpp"

#include <optional>
#include <utility>

#include "io/built_in.hpp"
#include "scene/scene_file.hpp"

namespace mirrorball::web {
namespace {

Result<Scene> preloadedScene(const Sources& sources) {
  if (sources.sceneJson.empty()) return loadPreloadedScene(sources.scene);
  Result<Scene> scene = parseScene(sources.sceneJson, sources.lessonPath);
  if (!scene) return scene;
  return withPreloadedFiles(std::move(*scene));
}

}  // namespace

std::optional<Loaded> loadPreloaded(const Sources& sources) {
  if (!sources.model.empty() || (!sources.sky.empty() && !isBuiltInSky(sources.sky))) return {};
  Loaded loaded;
  if (!sources.sky.empty()) {
    MemoryFiles none;
    Result<Sky> sky = builtInSky(none, sources.sky);
    if (!sky) return {};
    loaded.sky = std::move(*sky);
  }
  if (!sources.scene.empty() || !sources.sceneJson.empty()) {
    Result<Scene> scene = preloadedScene(sources);
    if (!scene) return {};
    loaded.scene = std::move(*scene);
  }
  return loaded;
}

}  // namespace mirrorball::web
