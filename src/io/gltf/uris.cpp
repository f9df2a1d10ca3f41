#include "io/gltf/uris.hpp"

#include <cgltf.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "io/files/paths.hpp"
#include "io/gltf/gltf_model.hpp"
#include "io/gltf/names.hpp"

namespace mirrorball::gltf {
namespace {

bool isDataUri(std::string_view uri) { return uri.starts_with("data:"); }

std::string percentDecoded(std::string text) {
  text.resize(cgltf_decode_uri(text.data()));
  return text;
}

Result<Bytes> decodeDataUri(std::string uri) {
  uri.resize(cgltf_decode_string(uri.data()));
  const std::size_t comma = uri.find(',');
  if (comma == std::string::npos || !std::string_view(uri).substr(0, comma).ends_with(";base64")) {
    return failure("its data URI is not in base64");
  }
  const std::size_t size = (uri.find_last_not_of('=') - comma) * 3 / 4;
  const cgltf_options defaults{};
  void* bytes = nullptr;
  if (cgltf_load_buffer_base64(&defaults, size, &uri[comma + 1], &bytes) != cgltf_result_success) {
    return failure("its data URI is damaged");
  }
  const std::unique_ptr<void, void (*)(void*)> owned(bytes, std::free);
  return std::make_shared<const std::string>(static_cast<const char*>(bytes), size);
}

/// How many folders a normal path goes up before it goes down.
std::size_t stepsUp(std::string_view path) {
  std::size_t steps = 0;
  while (path.substr(3 * steps).starts_with("../")) ++steps;
  return steps;
}

/// The files that a model may name. A FileFinder that searches these cannot stray.
class AllowedFiles final : public Files {
 public:
  AllowedFiles(const FileFinder& finder, const std::string& model)
      : files_(finder.files()), folder_(folderOf(normalPath(files_.resolve(model, "sibling")))) {
    for (const std::string& path : finder.options().filesAtHand) given_.insert(normalPath(path));
  }

  Result<Bytes> read(const std::string& path) override {
    const std::string normal = normalPath(path);
    return isInFolder(normal) || given_.contains(normal) ? files_.read(path) : outside();
  }

  std::vector<std::string> list(const std::string& folder) override {
    return isInFolder(asFolder(normalPath(folder))) ? files_.list(folder)
                                                    : std::vector<std::string>();
  }

  std::string resolve(const std::string& from, const std::string& reference) override {
    return files_.resolve(from, reference);
  }

  Result<Bytes> readBuiltIn(const std::string& /*name*/) override { return outside(); }

 private:
  static Failure outside() { return failure("it lies outside the files that were given"); }

  bool isInFolder(const std::string& path) const {
    if (!path.starts_with(folder_)) return false;
    // A web server may undo escapes before it follows a path.
    const std::string rest = normalPath(percentDecoded(path.substr(folder_.size())));
    return !isAbsolute(rest) && stepsUp(asFolder(rest)) == 0;
  }

  Files& files_;
  std::string folder_;
  std::set<std::string> given_;
};

}  // namespace

std::string pathOfUri(const char* uri) {
  return uri == nullptr || isDataUri(uri) ? "" : percentDecoded(nameText(uri));
}

Uris::Uris(const FileFinder& finder, const FoundFile& model)
    : model_(model),
      allowed_(std::make_unique<AllowedFiles>(finder, model.path)),
      finder_(*allowed_, finder.options()) {}

Result<Bytes> Uris::read(const char* uri) {
  if (isDataUri(uri)) return decodeDataUri(uri);
  const std::string path = pathOfUri(uri);
  if (const auto known = read_.find(normalPath(path)); known != read_.end()) return known->second;
  const Result<FoundFile> file = finder_.findListed(model_.path, path);
  if (file) return read_[normalPath(path)] = file->bytes;
  missing_.insert(path);
  const std::string& cause = file.error().message;
  const std::size_t colon = cause.rfind(": ");
  return failure("it names " + path + ", which was not found (" +
                 cause.substr(colon == std::string::npos ? 0 : colon + 2) + ")");
}

std::vector<ModelFile> Uris::filesRead() const {
  // The model goes deep enough for each "../" to stay within its own folder.
  constexpr std::size_t kDeepest = 4;
  std::size_t depth = 0;
  for (const auto& [path, bytes] : read_) depth = std::clamp(stepsUp(path), depth, kDeepest);
  std::string folder;
  for (std::size_t step = 0; step < depth; ++step) folder += "model/";

  const char* name = model_.bytes->starts_with(kGlbSignature) ? "model.glb" : "model.gltf";
  std::vector<ModelFile> files{{folder + name, model_.bytes}};
  for (const auto& [path, bytes] : read_) {
    // What was named by another machine's path will again be found by the end of that path.
    std::string_view tail = std::string_view(path).substr(path.rfind(':') + 1);
    tail.remove_prefix(std::min(tail.find_first_not_of('/'), tail.size()));
    if (stepsUp(tail) > depth) tail.remove_prefix(3 * stepsUp(tail));
    files.push_back({normalPath(folder + std::string(tail)), bytes});
  }
  return files;
}

}  // namespace mirrorball::gltf
