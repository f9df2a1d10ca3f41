#include "io/loading/model_loading.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/files/paths.hpp"
#include "io/files/plain_text.hpp"
#include "io/gltf/gltf_model.hpp"
#include "io/obj/obj_model.hpp"

namespace mirrorball {
namespace {

bool isGltf(const OpenedFile& file) {
  const std::string type = extension(file.path);
  if (type == ".glb" || type == ".gltf") return true;
  const std::string_view start =
      file.contents->piece(0, std::min<std::size_t>(file.contents->size(), 64)).value_or("");
  return start.starts_with(kGlbSignature) || (type != ".obj" && trimmed(start).starts_with('{'));
}

}  // namespace

Result<Model> loadModel(FileFinder& finder, OpenedFile file, std::vector<std::string>& warnings) {
  if (!isGltf(file)) return loadObj(finder, std::move(file), warnings);
  const Result<std::string_view> whole = file.contents->piece(0, file.contents->size());
  if (!whole) return failure(whole.error());
  const FoundFile found{file.path, std::make_shared<const std::string>(*whole)};
  file.contents.reset();
  return loadGltf(finder, found, warnings);
}

}  // namespace mirrorball
