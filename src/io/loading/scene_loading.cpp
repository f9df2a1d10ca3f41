#include "io/loading/scene_loading.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "io/files/paths.hpp"
#include "io/image/picture.hpp"
#include "io/image/texture_cache.hpp"
#include "io/loading/built_in.hpp"
#include "io/loading/model_loading.hpp"
#include "io/sky/sky_files.hpp"
#include "scene/graph/model_camera.hpp"
#include "scene/graph/pose.hpp"

namespace mirrorball {
namespace {

/// Each object repeats all of its model's, and the renderer numbers them all.
constexpr std::size_t kMostPlacements = 250'000;

class SceneResolver {
 public:
  SceneResolver(FileFinder& finder, const std::string& path, std::vector<std::string>& warnings)
      : finder_(finder), path_(path), warnings_(warnings), textures_(finder.options()) {}

  Result<> resolveSky(Scene& scene) {
    Sky& sky = scene.sky;
    if (isBuiltInSky(sky.source)) {
      const Result<Sky> builtIn = builtInSky(finder_.files(), sky.source);
      if (!builtIn) warnings_.push_back(builtIn.error().message + "; the generated sky stands in");
      sky = builtIn ? *builtIn : Sky{};
      return {};
    }
    LoadOptions options = finder_.options();
    if (Settings own;
        options.skyLayout == SkyLayoutChoice::Auto && applySettings(own, scene.settings)) {
      options.skyLayout = own.skyLayout;
    }
    const Result<LoadedSky> loaded = loadSky(sky.source, options);
    if (!loaded) return failure(loaded.error());
    sky.image = loaded->sky.image;
    return {};
  }

  Result<> resolveModel(Object& object) {
    if (object.modelSource.empty()) return {};
    std::shared_ptr<const Model>& known = models_[finder_.resolve(path_, object.modelSource)];
    if (!known) {
      Result<OpenedFile> file = finder_.openListed(path_, object.modelSource);
      if (!file) return namedHere(file.error());
      Result<Model> model = loadModel(finder_, std::move(*file), warnings_);
      if (!model) return failure(model.error());
      known = std::make_shared<const Model>(std::move(*model));
    }
    object.model = known;
    for (const ModelPart& part : known->parts) placements_ += part.placements.size();
    if (placements_ > kMostPlacements) {
      return errorIn(path_, "its models place more than the limit of 250,000 meshes");
    }
    return {};
  }

  Result<> checkClip(const Object& object) const {
    std::vector<std::string_view> names{kNoClip};
    if (object.model) {
      for (const Clip& clip : object.model->clips) names.emplace_back(clip.name);
    }
    if (object.clip.empty() || std::ranges::contains(names, object.clip)) return {};
    if (names.size() > 1) return unknown("clip", object.clip, names);
    return errorIn(path_, "unknown clip \"" + object.clip + "\"; its object has no clips");
  }

  Result<> resolveCamera(Scene& scene) const {
    const std::string name = std::exchange(scene.cameraName, "");
    if (name.empty()) return {};
    std::vector<std::string_view> names;
    for (const Object& object : scene.objects) {
      if (!object.model) continue;
      for (const ModelCamera& camera : object.model->cameras) {
        names.emplace_back(camera.name);
        if (camera.name != name) continue;
        scene.camera = cameraOf(object, camera, scene.pausedAt.value_or(0));
        return {};
      }
    }
    if (!names.empty()) return unknown("camera", name, names);
    return errorIn(path_, "unknown camera \"" + name + "\"; no model of the scene has a camera");
  }

  Result<> resolveMaps(Material& material) {
    for (auto& [map, texture] : material.maps) {
      FoundFile& file = pictures_[texture.source];
      if (!file.bytes) {
        const Result<FoundFile> found = find(texture.source);
        if (!found) return failure(found.error());
        file = *found;
      }
      const Result<SharedImage> image = textures_.decode(file, map);
      if (!image) return failure(image.error());
      texture.image = *image;
    }
    return {};
  }

  Result<> resolveSphereMap(Texture& texture) {
    if (texture.source.empty()) return {};
    const Result<FoundFile> file = find(texture.source);
    if (!file) return failure(file.error());
    Result<Image> image = decodePicture(file->path, *file->bytes, finder_.options());
    if (!image) return failure(image.error());
    texture.image = std::make_shared<const Image>(std::move(*image));
    return {};
  }

 private:
  Failure unknown(std::string_view kind, const std::string& name,
                  std::span<const std::string_view> names) const {
    return errorIn(path_, unknownName(kind, name, names).error().message);
  }

  Failure namedHere(const Error& error) const {
    return failure(error.message + " (named by " + path_ + ")");
  }

  Result<FoundFile> find(const std::string& reference) {
    Result<FoundFile> file = finder_.findListed(path_, reference);
    if (!file) return namedHere(file.error());
    return file;
  }

  Result<LoadedSky> loadSky(const std::string& source, const LoadOptions& options) {
    const Result<FoundFile> file = find(source);
    // For a folder, a web server may well answer with a page.
    if (!hasPictureExtension(source) && !(file && hasPictureSignature(*file->bytes))) {
      if (auto faces = loadSkyFolder(finder_, finder_.resolve(path_, source))) return *faces;
    }
    if (file) return loadSkyPicture(*file, options);
    if (!isBareName(source)) return failure(file.error());
    return unknown("sky", source, kBuiltInSkies);
  }

  FileFinder& finder_;
  const std::string& path_;
  std::vector<std::string>& warnings_;
  TextureCache textures_;
  std::map<std::string, std::shared_ptr<const Model>> models_;
  std::map<std::string, FoundFile> pictures_;
  std::size_t placements_ = 0;
};

}  // namespace

Result<> resolveScene(FileFinder& finder, Scene& scene, const std::string& path,
                      std::vector<std::string>& warnings) {
  SceneResolver resolver(finder, path, warnings);
  if (Result<> done = resolver.resolveSky(scene); !done) return done;
  for (Object& object : scene.objects) {
    if (Result<> done = resolver.resolveModel(object); !done) return done;
    if (Result<> done = resolver.checkClip(object); !done) return done;
    if (!object.material) continue;
    if (Result<> done = resolver.resolveMaps(*object.material); !done) return done;
  }
  if (Result<> done = resolver.resolveCamera(scene); !done) return done;
  return resolver.resolveSphereMap(scene.sphereMap);
}

}  // namespace mirrorball
