#include "platform/web/page/preloaded.hpp"

#include <optional>
#include <utility>

#include "io/loading/built_in.hpp"
#include "scene/file/scene_file.hpp"

namespace mirrorball::web {
namespace {

Result<Scene> preloadedScene(const LoadRequest& request) {
  if (request.sceneJson.empty()) return loadPreloadedScene(request.sources.scene);
  Result<Scene> scene = parseScene(request.sceneJson, request.lessonPath);
  if (!scene) return scene;
  return withPreloadedFiles(std::move(*scene));
}

}  // namespace

std::optional<Loaded> loadPreloaded(const LoadRequest& request) {
  const Sources& sources = request.sources;
  if (!request.files.empty() || !sources.models.empty()) return {};
  if (!sources.sky.empty() && !isBuiltInSky(sources.sky)) return {};
  Loaded loaded;
  if (!sources.sky.empty()) {
    MemoryFiles none;
    Result<Sky> sky = builtInSky(none, sources.sky);
    if (!sky) return {};
    loaded.sky = std::move(*sky);
  }
  if (!sources.scene.empty() || !request.sceneJson.empty()) {
    Result<Scene> scene = preloadedScene(request);
    if (!scene) return {};
    loaded.scene = std::move(*scene);
  }
  return loaded;
}

}  // namespace mirrorball::web
