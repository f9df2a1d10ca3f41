#include "io/loading/inputs.hpp"

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "io/files/paths.hpp"
#include "io/files/plain_text.hpp"
#include "io/files/zip.hpp"
#include "io/gltf/gltf_model.hpp"
#include "io/image/picture.hpp"
#include "io/loading/built_in.hpp"

namespace mirrorball {
namespace {

constexpr int kDeepestFolder = 8;
constexpr std::size_t kMostEntries = 20'000;

InputKind kindOfName(std::string_view path) {
  const std::string type = extension(path);
  if (type == ".json") return InputKind::Scene;
  if (type == ".obj" || type == ".glb" || type == ".gltf") return InputKind::Model;
  if (type == ".mtl") return InputKind::Library;
  if (type == ".zip") return InputKind::Zip;
  return hasPictureExtension(path) ? InputKind::Picture : InputKind::Other;
}

InputKind kindOfContent(const std::string& path, std::string_view bytes) {
  if (isZip(bytes)) return InputKind::Zip;
  if (bytes.starts_with(kGlbSignature)) return InputKind::Model;
  if (hasPictureSignature(bytes)) return InputKind::Picture;
  const Result<std::string_view> text = plainText(path, bytes.substr(0, 65536));
  if (!text) return InputKind::Other;
  if (trimmed(*text).starts_with('{')) {
    const bool isGltf = bytes.contains("\"asset\"") && bytes.contains("\"accessors\"");
    return isGltf ? InputKind::Model : InputKind::Scene;
  }
  const bool hasVertex = text->starts_with("v ") || text->find("\nv ") != std::string_view::npos;
  return hasVertex ? InputKind::Model : InputKind::Other;
}

/// To follow an error. Empty unless the path looks like a slip for a built-in name.
std::string builtInNameLike(const std::string& path) {
  std::vector<std::string_view> names(kBuiltInScenes.begin(), kBuiltInScenes.end());
  names.append_range(kBuiltInSkies);
  const std::string_view name = fileName(path);
  if (!isBareName(name) || !isNearMiss(name, names)) return "";
  return "; did you mean \"" + std::string(nearestName(name, names)) + "\"?";
}

class Sorter {
 public:
  explicit Sorter(Files& files) : files_(files) {}

  Result<> add(const std::string& path, bool isAlone) {
    if (const std::vector<std::string> names = files_.list(path); !names.empty()) {
      addFolder(asFolder(path), names, 0);
      if (entries_ > kMostEntries) return errorIn(path, "more than the limit of 20000 files");
    } else if (isBuiltInSky(path)) {
      inputs.push_back({path, InputKind::BuiltInSky});
    } else if (isBuiltInScene(path)) {
      inputs.push_back({builtInScenePath(path), InputKind::Scene});
    } else if (const InputKind kind = kindOfName(path);
               kind != InputKind::Other || fileName(path).empty()) {
      inputs.push_back({path, kind});
    } else if (!isAlone && extension(path) == ".bin") {
      inputs.push_back({path, InputKind::Library});  // A glTF buffer may start with any bytes.
    } else {
      const Result<Bytes> bytes = files_.read(path);
      if (!bytes) return failure(bytes.error().message + builtInNameLike(path));
      if ((*bytes)->empty() && inputs.empty()) return errorIn(path, "the file is empty");
      inputs.push_back({path, kindOfContent(path, **bytes)});
    }
    return {};
  }

  std::vector<Input> inputs;

 private:
  void addFolder(const std::string& folder, const std::vector<std::string>& names, int depth) {
    for (const std::string& name : names) {
      if (++entries_ > kMostEntries) return;
      if (name.starts_with('.') || name.starts_with('/') || name == "__MACOSX/") continue;
      if (!name.ends_with('/')) {
        inputs.push_back({folder + name, kindOfName(name), false});
      } else if (depth < kDeepestFolder) {
        addFolder(folder + name, files_.list(folder + name), depth + 1);
      }
    }
  }

  Files& files_;
  std::size_t entries_ = 0;
};

}  // namespace

Result<std::vector<Input>> sortInputs(Files& files, std::span<const std::string> paths) {
  Sorter sorter(files);
  for (const std::string& path : paths) {
    if (const Result<> added = sorter.add(path, paths.size() == 1); !added)
      return failure(added.error());
  }
  return std::move(sorter.inputs);
}

}  // namespace mirrorball
