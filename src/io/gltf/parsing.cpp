#include "io/gltf/parsing.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <set>
#include <string>
#include <string_view>

#include "core/function_ref.hpp"
#include "core/text.hpp"
#include "io/files/paths.hpp"
#include "io/gltf/gltf_model.hpp"
#include "io/gltf/names.hpp"
#include "scene/file/json.hpp"

namespace mirrorball::gltf {
namespace {

/// Where a file holds indices, and the list that they count in. A star stands for every entry.
struct Reference {
  std::string_view place;
  std::string_view list;
};

constexpr auto kReferences = std::to_array<Reference>({
    {"scene", "scenes"},
    {"scenes/*/nodes/*", "nodes"},
    {"nodes/*/children/*", "nodes"},
    {"nodes/*/mesh", "meshes"},
    {"nodes/*/skin", "skins"},
    {"nodes/*/camera", "cameras"},
    {"nodes/*/extensions/KHR_lights_punctual/light", "extensions/KHR_lights_punctual/lights"},
    {"nodes/*/extensions/*/attributes/*", "accessors"},
    {"meshes/*/primitives/*/attributes/*", "accessors"},
    {"meshes/*/primitives/*/targets/*/*", "accessors"},
    {"meshes/*/primitives/*/indices", "accessors"},
    {"meshes/*/primitives/*/material", "materials"},
    {"meshes/*/primitives/*/extensions/*/bufferView", "bufferViews"},
    {"accessors/*/bufferView", "bufferViews"},
    {"accessors/*/sparse/*/bufferView", "bufferViews"},
    {"bufferViews/*/buffer", "buffers"},
    {"materials/*/*/index", "textures"},
    {"materials/*/*/*/index", "textures"},
    {"materials/*/extensions/*/*/index", "textures"},
    {"textures/*/source", "images"},
    {"textures/*/extensions/*/source", "images"},
    {"textures/*/sampler", "samplers"},
    {"images/*/bufferView", "bufferViews"},
    {"skins/*/joints/*", "nodes"},
    {"skins/*/skeleton", "nodes"},
    {"skins/*/inverseBindMatrices", "accessors"},
    {"animations/*/samplers/*/input", "accessors"},
    {"animations/*/samplers/*/output", "accessors"},
    {"animations/*/channels/*/target/node", "nodes"},
});

void visit(Json json, std::string_view place, FunctionRef<void(Json)> atEnd) {
  if (!json) return;
  if (place.empty()) return atEnd(json);
  const std::string_view step = place.substr(0, place.find('/'));
  place.remove_prefix(std::min(step.size() + 1, place.size()));
  if (json.isArray() && step == "*") {
    for (const Json item : json.items()) visit(item, place, atEnd);
  } else if (json.isObject()) {
    for (const auto& [key, value] : json.members()) {
      if (step == "*" || step == key) visit(value, place, atEnd);
    }
  }
}

void checkReferences(Json root) {
  for (const Reference& reference : kReferences) {
    std::size_t count = 0;
    visit(root, reference.list, [&](Json list) { count = list.size(); });
    visit(root, reference.place, [&](Json json) {
      const float index = json.number();
      if (index >= 0 && index < static_cast<float>(count)) return;
      json.fail("the index " + numberText(index) + " is out of range: the number of " +
                std::string(fileName(reference.list)) + " is " + std::to_string(count));
    });
  }
  std::set<float> children;
  visit(root, "nodes/*/children/*", [&](Json child) {
    if (children.insert(child.number()).second) return;
    child.fail("node " + numberText(child.number()) + " has two parents, or is in a cycle");
  });
}

std::string_view jsonOf(std::string_view bytes) {
  constexpr std::size_t kLengthAt = 12;
  constexpr std::size_t kJsonAt = 20;
  if (!bytes.starts_with(kGlbSignature) || bytes.size() < kJsonAt) return bytes;
  std::uint32_t length = 0;
  std::memcpy(&length, &bytes[kLengthAt], sizeof length);
  return bytes.substr(kJsonAt, length);
}

Failure otherVersion(const std::string& path, const std::string& version) {
  return errorIn(path, "it is glTF " + version + ", and only glTF 2 can be read");
}

Failure explain(const std::string& path, std::string_view bytes, cgltf_result result) {
  if (result == cgltf_result_data_too_short) return errorIn(path, "the file is truncated");
  if (result == cgltf_result_legacy_gltf) return otherVersion(path, "1");
  if (result == cgltf_result_unknown_format) return errorIn(path, "the .glb's header is damaged");
  if (result == cgltf_result_out_of_memory) return errorIn(path, "it lists too many things");
  if (const std::string_view json = jsonOf(bytes); json.size() <= kMaxJsonBytes) {
    const JsonDocument document(json, path);
    if (document.root()["asset"]["version"].scalarText().starts_with('1')) {
      return otherVersion(path, "1");
    }
    checkReferences(document.root());
    if (const Result<> status = document.status(); !status) return failure(status.error());
  }
  return errorIn(path, "its JSON is not valid glTF 2.0");
}

/// Three bytes of JSON can ask cgltf for a kilobyte, so it gets an allowance.
void* allocate(void* allowance, cgltf_size size) {
  std::uint64_t& left = *static_cast<std::uint64_t*>(allowance);
  if (size > left) return nullptr;
  left -= size;
  return std::malloc(size);
}

}  // namespace

Result<cgltf_data*> parse(const std::string& path, std::string_view bytes) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (bytes.empty()) return errorIn(path, "the file is empty");
  if (bytes.starts_with(kByteOrderMark)) bytes.remove_prefix(kByteOrderMark.size());
  const std::size_t start = bytes.find_first_not_of(" \t\r\n");
  if (!bytes.starts_with(kGlbSignature) && (start == bytes.npos || bytes[start] != '{')) {
    return errorIn(path, "not a glTF file: it starts with neither JSON nor a .glb's header");
  }

  std::uint64_t allowance = bytes.size() + (std::uint64_t{256} << 20U);
  const cgltf_options options{.memory = {.alloc_func = allocate, .user_data = &allowance}};
  cgltf_data* data = nullptr;
  const cgltf_result result = cgltf_parse(&options, bytes.data(), bytes.size(), &data);
  if (result != cgltf_result_success) return explain(path, bytes, result);
  const std::string version = nameText(data->asset.version);
  if (version == "2" || version.starts_with("2.")) return data;
  cgltf_free(data);
  if (version.empty()) return errorIn(path, "not a glTF file: it has no asset.version");
  return otherVersion(path, version);
}

}  // namespace mirrorball::gltf
