#include "io/loading/load.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <memory>
#include <new>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/export/bundle.hpp"
#include "io/files/paths.hpp"
#include "io/files/unread_formats.hpp"
#include "io/files/zip.hpp"
#include "io/image/map_budget.hpp"
#include "io/image/picture.hpp"
#include "io/image/texture_cache.hpp"
#include "io/loading/built_in.hpp"
#include "io/loading/inputs.hpp"
#include "io/loading/model_loading.hpp"
#include "io/loading/scene_loading.hpp"
#include "io/sky/sky_files.hpp"
#include "io/sky/sky_layout.hpp"
#include "scene/file/scene_file.hpp"

namespace mirrorball {
namespace {

constexpr std::size_t kMostModels = 24;
/// Sites that offer models often put the model's own zip inside theirs.
constexpr int kDeepestZip = 2;

Result<> loadInto(Loaded& loaded, Files& files, std::span<const std::string> paths,
                  const LoadOptions& options, int zipDepth);

std::vector<std::string> pathsOf(const std::vector<Input>& inputs) {
  std::vector<std::string> paths(inputs.size());
  std::ranges::transform(inputs, paths.begin(), [](const Input& input) { return input.path; });
  return paths;
}

/// The inputs come first, since a search by name takes the first that it meets.
LoadOptions withInputsAtHand(LoadOptions options, const std::vector<Input>& inputs) {
  options.filesAtHand.insert_range(options.filesAtHand.begin(), pathsOf(inputs));
  return options;
}

/// Names the first input that is of a well-known type that is not read.
std::optional<Failure> unreadAmong(Files& files, const std::vector<Input>& inputs) {
  for (const Input& input : inputs) {
    if (input.kind != InputKind::Other) continue;
    const Result<Bytes> bytes = input.chosen ? files.read(input.path) : failure("");
    if (const auto cause = unreadFormat(input.path, bytes ? std::string_view(**bytes) : "")) {
      return errorIn(input.path, *cause);
    }
  }
  return std::nullopt;
}

/// Goes from the scene to models to pictures, since each may name the next as its own.
class Loader {
 public:
  Loader(Loaded& loaded, Files& files, std::vector<Input> inputs, const LoadOptions& options)
      : loaded_(loaded),
        inputs_(std::move(inputs)),
        givenOptions_(options),
        options_(withInputsAtHand(options, inputs_)),
        finder_(files, options_) {}

  Result<> run(int zipDepth) {
    if (Result<> done = loadScene(); !done) return done;
    if (Result<> done = loadModels(); !done) return done;
    if (Result<> done = loadZips(zipDepth); !done) return done;
    if (Result<> done = loadPictures(); !done) {
      // Pictures beside a model that cannot be read are its textures, and not what is wrong.
      const auto isModel = [](const Input& input) { return isUnreadModel(input.path); };
      const auto model = std::ranges::find_if(inputs_, isModel);
      if (model == inputs_.end() || !loaded_.models.empty()) return done;
      return errorIn(model->path, *unreadFormat(model->path));
    }
    for (const Input& input : inputs_) {
      if (Result<> done = loadLeftOver(input); !done) return done;
    }
    return {};
  }

 private:
  /// Once a folder has given a scene or a model, the rest of it is that one's belongings.
  std::vector<Input> wanted(InputKind kind) const {
    std::vector<Input> some;
    std::copy_if(inputs_.begin(), inputs_.end(), std::back_inserter(some), [&](const Input& input) {
      return input.kind == kind && (input.chosen || !folderIsTaken_) &&
             !finder_.wasNamed(input.path);
    });
    return some;
  }

  Result<> loadScene() {
    std::optional<Input> scene;
    Bytes text;
    for (const Input& input : wanted(InputKind::Scene)) {
      const Result<FoundFile> file = finder_.read(input.path);
      if (!file) return failure(file.error());
      // Downloads carry other JSON files, such as a description of the model.
      const bool looksLikeScene = file->bytes->find("\"objects\"") != std::string::npos ||
                                  fileName(input.path) == kBundleScene;
      if (!input.chosen && (!looksLikeScene || folderOf(input.path).ends_with(kBundleExtras))) {
        continue;
      }
      if (scene || loaded_.scene) {
        return errorIn(input.path, "this is a second scene; give one at a time");
      }
      scene = input;
      text = file->bytes;
    }
    if (!scene) return {};
    Result<Scene> parsed = parseScene(*text, scene->path);
    if (!parsed) return failure(parsed.error());
    // Every key is optional, but a file with none at all is somebody else's.
    if (!text->contains('"')) return errorIn(scene->path, "it is empty, and so describes no scene");
    options_.mapBudget->reserve(0);  // The scene on show will go.
    if (Result<> done = resolveScene(finder_, *parsed, scene->path, loaded_.warnings); !done) {
      return done;
    }
    loaded_.scene = std::move(*parsed);
    folderIsTaken_ = !scene->chosen;
    return loadExtras(scene->path);
  }

  Result<> loadExtras(const std::string& scenePath) {
    const std::string folder = folderOf(scenePath).append(kBundleExtras);
    for (const Input& input : inputs_) {
      if (!input.path.starts_with(folder)) continue;
      const Result<FoundFile> file = finder_.read(input.path);
      if (!file) return failure(file.error());
      loaded_.extras.push_back({input.path.substr(folder.size()), *file->bytes});
    }
    return {};
  }

  Result<> loadModels() {
    const std::vector<Input> models = wanted(InputKind::Model);
    if (models.size() > kMostModels) {
      return errorIn(models[0].path, "this is one of " + std::to_string(models.size()) +
                                         " models, more than the limit of 24 at a time");
    }
    for (const Input& input : models) {
      Result<OpenedFile> file = finder_.open(input.path);
      if (!file) return failure(file.error());
      Result<Model> model = loadModel(finder_, std::move(*file), loaded_.warnings);
      if (!model) return failure(model.error());
      latestModel_ = std::make_shared<Model>(std::move(*model));
      loaded_.models.push_back({input.path, latestModel_});
    }
    const auto fromFolder = [](const Input& input) { return !input.chosen; };
    if (std::ranges::any_of(models, fromFolder)) {
      const std::vector<Input> pictures = wanted(InputKind::Picture);
      if (pictures.size() == 1 && fromFolder(pictures[0])) tryAsSkin(pictures[0].path);
      folderIsTaken_ = true;
    }
    return {};
  }

  Result<> loadZips(int zipDepth) {
    if (zipDepth >= kDeepestZip) return {};
    for (const Input& input : wanted(InputKind::Zip)) {
      const Result<FoundFile> file = finder_.read(input.path);
      if (!file) return failure(file.error());
      const std::string root(fileName(input.path));
      const Result<std::unique_ptr<Files>> zip = openZip(file->bytes, root, finder_.files());
      if (!zip) return failure(zip.error());
      if ((*zip)->list(root).empty()) return errorIn(input.path, "the zip is empty");
      const Result<> done = loadInto(loaded_, **zip, {&root, 1}, givenOptions_, zipDepth + 1);
      if (!done) return failure(done.error());
      folderIsTaken_ = true;
    }
    return {};
  }

  Result<> loadPictures() {
    if (const std::vector<FaceSet> sets = findFaceSets(pathsOf(wanted(InputKind::Picture)));
        !sets.empty()) {
      if (Result<> done = takeSky(loadSkyFaces(finder_, sets)); !done) return done;
      folderIsTaken_ = true;
    }
    const std::vector<Input> pictures = wanted(InputKind::Picture);
    for (const Input& input : pictures) {
      const Result<FoundFile> file = finder_.read(input.path);
      if (!file) return failure(file.error());
      const LoadOptions& options = finder_.options();
      Result<Image> picture = decodePicture(file->path, *file->bytes, options);
      if (!picture) return failure(picture.error());
      const bool isTexture = latestModel_ && !isOnlyForSkies(*file->bytes) &&
                             !isPanoramaShaped(*picture) &&
                             options.skyLayout == SkyLayoutChoice::Auto &&
                             (picture->width == picture->height || pictures.size() > 1);
      if (!isTexture) {
        Result<> done = takeSky(skyOfPicture(*file, std::move(*picture), options.skyLayout));
        if (!done) return done;
      } else if (!tryAsSkin(input.path)) {
        loaded_.warnings.push_back(input.path + ": not a sky, and no material names it");
      }
    }
    return {};
  }

  /// An OBJ model with uvs but no materials takes a picture that came with it for its colour.
  bool tryAsSkin(const std::string& path) {
    ModelPart& part = latestModel_->parts[0];
    const bool bare = loaded_.models.size() == 1 && latestModel_->parts.size() == 1 &&
                      latestModel_->files.empty() && part.materialName.empty() &&
                      !part.material.map(Map::Color).image;
    if (!bare || part.mesh->uvs.empty()) return false;
    const Result<FoundFile> file = finder_.read(path);
    if (!file) return false;
    const Result<SharedImage> picture = TextureCache(options_).decode(*file, Map::Color);
    if (!picture) return false;
    part.material.color = vec3(1);
    part.material.setMap(Map::Color, {path, *picture});
    return true;
  }

  Result<> takeSky(const Result<LoadedSky>& sky) {
    if (!sky) return failure(sky.error());
    if (loaded_.sky) {
      return errorIn(sky->sky.source,
                     "this and " + loaded_.sky->source + " are both skies; give one");
    }
    loaded_.sky = sky->sky;
    loaded_.skyFacts = sky->facts;
    return {};
  }

  Result<> loadLeftOver(const Input& input) {
    if (!input.chosen || finder_.wasNamed(input.path)) return {};
    if (input.kind == InputKind::BuiltInSky) {
      const Result<Sky> sky = builtInSky(finder_.files(), input.path);
      if (!sky) return failure(sky.error());
      SkyFacts facts{"generated"};
      if (const SkyImage* image = sky->image.get()) {
        facts = {image->isPanorama() ? "equirect" : "faces",
                 {image->images[0].width, image->images[0].height}};
      }
      return takeSky(LoadedSky{*sky, facts});
    }
    if (input.kind == InputKind::Other && fileName(input.path).empty()) {
      if (const auto faces = loadSkyFolder(finder_, input.path)) return takeSky(*faces);
    }
    if (input.kind == InputKind::Other || input.kind == InputKind::Library) {
      loaded_.warnings.push_back(input.path + ": left out, as it is no scene, sky or model");
    }
    return {};
  }

  Loaded& loaded_;
  std::vector<Input> inputs_;
  const LoadOptions& givenOptions_;
  LoadOptions options_;
  FileFinder finder_;
  bool folderIsTaken_ = false;
  std::shared_ptr<Model> latestModel_;
};

Result<> loadInto(Loaded& loaded, Files& files, std::span<const std::string> paths,
                  const LoadOptions& options, int zipDepth) {
  Result<std::vector<Input>> inputs = sortInputs(files, paths);
  if (!inputs) return failure(inputs.error());
  const auto count = [&] {
    return loaded.models.size() + (loaded.scene ? 1 : 0) + (loaded.sky ? 1 : 0);
  };
  const std::size_t before = count();
  const bool wasFile = !inputs->empty() && inputs->front().chosen && !fileName(paths[0]).empty();
  if (Result<> done = Loader(loaded, files, *inputs, options).run(zipDepth); !done) {
    return done;
  }
  if (count() > before || paths.empty()) return {};
  if (const std::optional<Failure> unread = unreadAmong(files, *inputs)) return *unread;
  if (extension(paths[0]) == ".mtl") return errorIn(paths[0], "an MTL file needs its OBJ model");
  if (extension(paths[0]) == ".bin") return errorIn(paths[0], "a .bin file needs its glTF model");
  return errorIn(paths[0], std::string(wasFile ? "not a" : "it holds no") +
                               " scene (JSON), sky (HDR, EXR, JPEG, PNG) or model (OBJ, glTF)");
}

/// Runs `work` and turns a lack of memory into an error. On the page, which has no exceptions, the
/// worker ends instead and the element says the same.
template <typename Work>
Result<Loaded> collect(const LoadOptions& given, Work work) {
  Loaded loaded;
  LoadOptions options = given;
  if (!options.mapBudget) options.mapBudget = std::make_shared<MapBudget>();
#ifdef __cpp_exceptions
  std::string current;
  options.progress = [&](std::string_view file, float share) {
    current = file;
    return !given.progress || given.progress(file, share);
  };
  try {
    if (const Result<> done = work(loaded, options); !done) return failure(done.error());
  } catch (const std::bad_alloc&) {
    return errorIn(current, "not enough memory");
  }
#else
  if (const Result<> done = work(loaded, options); !done) return failure(done.error());
#endif
  if (const auto warning = options.mapBudget->takeWarning()) loaded.warnings.push_back(*warning);
  return loaded;
}

}  // namespace

Result<Loaded> load(Files& files, std::span<const std::string> inputs, const LoadOptions& options) {
  return collect(options, [&](Loaded& loaded, const LoadOptions& watched) {
    return loadInto(loaded, files, inputs, watched, 0);
  });
}

Result<Loaded> loadSceneFiles(Files& files, Scene scene, const std::string& path,
                              const LoadOptions& options) {
  return collect(options, [&](Loaded& loaded, const LoadOptions& watched) {
    FileFinder finder(files, watched);
    return resolveScene(finder, loaded.scene.emplace(std::move(scene)), path, loaded.warnings);
  });
}

}  // namespace mirrorball
