#include "scene/file/scene_edits.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "scene/file/scene_file.hpp"

namespace mirrorball {
namespace {

/// A mirror has none, but gets them back with its former material.
Maps mapsOf(const Object& object) {
  if (object.formerMaterial) return object.formerMaterial->maps;
  return object.material ? object.material->maps : Maps();
}

/// The first index that fits, looking from `start` to the end and then from the beginning.
std::optional<std::size_t> findFrom(const std::vector<Object>& objects, std::size_t start,
                                    auto fits) {
  for (std::size_t step = 0; step < objects.size(); ++step) {
    const std::size_t index = (start + step) % objects.size();
    if (fits(objects[index])) return index;
  }
  return std::nullopt;
}

/// Nothing if no object of the original has its files.
std::optional<std::string> describeObject(const Scene& original, Object object) {
  const Maps maps = mapsOf(object);
  if (!object.model && maps.empty() && !object.formerMaterial) return writeObject(object);
  const std::optional<std::size_t> from = findFrom(original.objects, 0, [&](const Object& other) {
    return other.model == object.model && mapsOf(other) == maps;
  });
  if (!from && (object.model || !maps.empty())) return std::nullopt;

  object.modelSource.clear();
  if (object.material) object.material->maps = {};
  if (!from) return writeObject(object);
  std::vector<std::string> entry{std::to_string(*from), writeObject(object)};
  if (object.formerMaterial) {
    Material former = *object.formerMaterial;
    former.maps = {};
    entry.push_back(writeMaterial(former));
  }
  return jsonArray(entry);
}

std::string describeObjects(const Scene& original, const Scene& edited, bool& isWhole) {
  std::vector<std::string> entries;
  std::size_t next = 0;
  for (auto object = edited.objects.begin(); object != edited.objects.end();) {
    const std::optional<std::size_t> first =
        findFrom(original.objects, next, [&](const Object& other) { return other == *object; });
    if (!first) {
      const std::optional<std::string> entry = describeObject(original, *object++);
      if (entry) entries.push_back(*entry);
      isWhole = isWhole && entry;
      continue;
    }
    const auto start = original.objects.begin() + static_cast<std::ptrdiff_t>(*first);
    const auto ends = std::mismatch(start, original.objects.end(), object, edited.objects.end());
    object = ends.second;
    next = ends.first - original.objects.begin();
    entries.push_back(jsonArray({std::to_string(*first), std::to_string(next - 1)}));
  }
  return jsonArray(entries);
}

Object objectWithFilesOf(const Object& source, const std::vector<Json>& entry) {
  Object object = readObject(entry[1]);
  object.model = source.model;
  object.modelSource = source.modelSource;
  if (entry.size() > 2) {
    Material former = readMaterial(entry[2]);
    former.maps = mapsOf(source);
    object.formerMaterial = std::make_shared<const Material>(std::move(former));
  } else if (object.material) {
    object.material->maps = mapsOf(source);
  }
  return object;
}

void addEntry(Json json, const std::vector<Object>& original, std::vector<Object>& objects) {
  if (json.isObject()) {
    const Object& object = objects.emplace_back(readObject(json));
    if (!object.modelSource.empty() || !mapsOf(object).empty()) json.fail("may not name a file");
    return;
  }
  const std::vector<Json> entry = json.items();
  if (entry.size() < 2 || original.empty()) return json.fail("must be an object or a pair");
  const auto index = [&](Json number) {
    return static_cast<std::size_t>(number.number(0, 0, static_cast<float>(original.size() - 1)));
  };
  if (entry[1].isObject())
    return objects.push_back(objectWithFilesOf(original[index(entry[0])], entry));
  for (std::size_t at = index(entry[0]); at <= index(entry[1]); ++at)
    objects.push_back(original[at]);
}

}  // namespace

SceneEdits describeEdits(const Scene& original, const Scene& edited) {
  SceneEdits edits;
  JsonMembers members{{"of", std::to_string(original.objects.size())}};
  if (edited.objects != original.objects) {
    std::string objects = describeObjects(original, edited, edits.isWhole);
    // Leaving objects out may have left just the original's.
    const std::string all = jsonArray({"0", std::to_string(original.objects.size() - 1)});
    if (objects != jsonArray({all})) members.emplace_back("objects", std::move(objects));
  }
  if (edited.lights != original.lights) {
    std::vector<std::string> lights(edited.lights.size());
    std::ranges::transform(edited.lights, lights.begin(), writeLight);
    members.emplace_back("lights", jsonArray(lights));
  }
  if (members.size() > 1) edits.json = compactJson(jsonObject(members));
  return edits;
}

Result<Scene> withEdits(const Scene& original, std::string_view json) {
  const JsonDocument document(json, "edit");
  const Json root = document.root();
  root.allowKeys({"of", "objects", "lights"});
  if (root.required("of").number() != static_cast<float>(original.objects.size())) {
    root.fail("these changes were made to another version of the scene");
  }
  Scene scene = original;
  scene.touch();
  if (root["objects"]) scene.objects.clear();
  for (const Json entry : root["objects"].items()) {
    if (root.failed()) break;
    addEntry(entry, original.objects, scene.objects);
    if (scene.objects.size() > kMaxObjects) root.fail("there are too many objects");
  }
  if (root["lights"]) scene.lights.clear();
  for (const Json light : root["lights"].items()) scene.lights.push_back(readLight(light));
  if (scene.lights.size() > kMaxLights) root.fail("there are too many lights");
  if (const Result<> status = document.status(); !status) return failure(status.error());
  return scene;
}

}  // namespace mirrorball
