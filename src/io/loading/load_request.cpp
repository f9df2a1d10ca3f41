#include "io/loading/load_request.hpp"

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "core/text.hpp"
#include "io/files/paths.hpp"
#include "io/image/map_budget.hpp"
#include "io/loading/built_in.hpp"
#include "scene/file/scene_file.hpp"

namespace mirrorball {
namespace {

/// A bare word that fails to load was probably meant to be a built-in name.
Result<Loaded> loadNamed(Files& files, const std::string& source, const LoadOptions& options,
                         std::string_view kind, std::span<const std::string_view> builtIn) {
  Result<Loaded> loaded = load(files, {&source, 1}, options);
  if (loaded || !isBareName(source) || !files.list(source).empty()) return loaded;
  return unknownName(kind, source, builtIn);
}

Result<Loaded> loadScene(Files& files, const LoadRequest& request, const LoadOptions& options) {
  if (!request.sceneJson.empty()) {
    Result<Scene> scene = parseScene(request.sceneJson, request.lessonPath);
    if (!scene) return failure(scene.error());
    return loadSceneFiles(files, std::move(*scene), request.lessonPath, options);
  }
  std::string path = request.sources.scene;
  if (path.empty()) return Loaded{};
  // Here a built-in name is never taken for a folder that happens to share it.
  if (isBuiltInScene(path)) {
    path = builtInScenePath(path);
  } else if (!request.lessonPath.empty()) {
    path = files.resolve(request.lessonPath, path);
  }
  return loadNamed(files, path, options, "scene", kBuiltInScenes);
}

Result<Loaded> loadSky(Files& files, const std::string& source, const LoadOptions& options) {
  if (source.empty()) return Loaded{};
  if (!isBuiltInSky(source)) return loadNamed(files, source, options, "sky", kBuiltInSkies);
  Result<Sky> sky = builtInSky(files, source);
  if (!sky) return failure(sky.error());
  return Loaded{.sky = std::move(*sky)};
}

/// Where both have a scene or a sky, the later one stays.
Result<> add(Loaded& loaded, Result<Loaded> more) {
  if (!more) return failure(more.error());
  if (more->scene) loaded.scene = std::move(more->scene);
  if (more->sky) loaded.sky = std::move(more->sky);
  loaded.models.append_range(more->models);
  loaded.extras.append_range(more->extras);
  loaded.warnings.append_range(more->warnings);
  return {};
}

}  // namespace

Result<LoadAnswer> loadRequested(Files& files, const LoadRequest& request, LoadOptions options) {
  options.skyLayout = request.skyLayout;
  options.mapBudget = std::make_shared<MapBudget>();
  if (request.sources.scene.empty() && request.sceneJson.empty()) {
    options.mapBudget->reserve(request.texelsOnShow);
  }
  if (request.completesModel) options.filesAtHand = request.earlierFiles;

  // The files come first, so that no scene is loaded which they would replace.
  LoadAnswer answer;
  Result<> done;
  if (!request.files.empty()) done = add(answer.given, load(files, request.files, options));
  if (done && !answer.given.scene) done = add(answer.named, loadScene(files, request, options));
  if (done) done = add(answer.named, loadSky(files, request.sources.sky, options));
  for (const std::string& model : request.sources.models) {
    if (done) done = add(answer.named, load(files, {&model, 1}, options));
  }
  if (!done) return failure(done.error());
  return answer;
}

}  // namespace mirrorball
