#include "scene/file/scene_file.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text.hpp"

namespace mirrorball {
namespace {

// In the order of their enums.
constexpr std::array<std::string_view, 4> kShapes{"sphere", "box", "plane", "torus"};
constexpr std::array<std::string_view, 5> kTypes{"pbr", "phong", "unlit", "mirror", "glass"};
constexpr std::array<std::string_view, kMapCount> kMaps{"color",     "normal",    "metallic",
                                                        "roughness", "occlusion", "emissive"};

/// Bounds every length and brightness, so that their products stay finite.
constexpr float kLargest = 1e12F;

Material defaultMaterial(MaterialType type) {
  Material material{.type = type};
  if (type == MaterialType::Mirror || type == MaterialType::Glass) material.roughness = 0;
  return material;
}

vec3 readPoint(Json json, vec3 fallback) { return json.vector(fallback, -kLargest, kLargest); }
vec3 readColor(Json json, vec3 fallback) { return json.vector(fallback, 0, kLargest); }

std::string readPath(Json json, std::string_view fallback = {}) {
  std::string path = json.text(fallback);
  if (json && path.empty()) json.fail("must name a file");
  return path;
}

vec2 readUvScale(Json json) {
  if (!json.isArray()) return vec2(json.number(1, -kLargest, kLargest));
  const std::vector<Json> numbers = json.items();
  if (numbers.size() == 2) {
    return {numbers[0].number(1, -kLargest, kLargest), numbers[1].number(1, -kLargest, kLargest)};
  }
  json.fail("must be one number or two");
  return vec2(1);
}

Camera readCamera(Json json) {
  json.allowKeys({"position", "target", "fov"});
  const Camera plain;
  const Camera camera{readPoint(json["position"], plain.position),
                      readPoint(json["target"], plain.target),
                      json["fov"].number(plain.fov, 0.01F, 179)};
  if (camera.position == camera.target) json.fail("position and target must differ");
  return camera;
}

Bounds readRoom(Json json) {
  json.allowKeys({"min", "max"});
  const Bounds room{readPoint(json.required("min"), vec3(0)),
                    readPoint(json.required("max"), vec3(1))};
  if (minComponent(room.size()) <= 0) json.fail("max must exceed min on every axis");
  return room;
}

template <typename Item>
std::vector<Item> readList(Json json, std::size_t limit, Item (*readItem)(Json)) {
  std::vector<Item> list;
  if (json.size() > limit) {
    json.fail("there are " + std::to_string(json.size()) + ", more than the limit of " +
              std::to_string(limit));
    return list;
  }
  for (const Json item : json.items()) list.push_back(readItem(item));
  return list;
}

std::string valueText(bool value) { return jsonBoolean(value); }
std::string valueText(float value) { return jsonNumber(value); }
std::string valueText(vec2 value) { return jsonArray({jsonNumber(value.x), jsonNumber(value.y)}); }
std::string valueText(vec3 value) { return jsonVector(value); }
std::string valueText(const std::string& value) { return jsonText(value); }

/// Leaves out what reading would fill in anyway.
template <typename Value>
void addChanged(JsonMembers& members, std::string_view key, const Value& value,
                const Value& plain = Value(0)) {
  if (value != plain) members.emplace_back(key, valueText(value));
}

/// Of several changes to one setting the last counts. Switches and numbers go unquoted.
std::string writeSettings(const std::vector<SettingChange>& changes) {
  JsonMembers members;
  for (const SettingChange& change : changes) {
    Settings settings;
    if (!applySettings(settings, {&change, 1})) continue;
    const SettingInfo& info = **findSetting(change.name);
    const std::string value = info.text(settings);
    std::erase_if(members, [&](const auto& member) { return member.first == change.name; });
    members.emplace_back(change.name, info.type == SettingType::Choice ? jsonText(value) : value);
  }
  return jsonObject(members);
}

template <typename Item>
std::string writeList(const std::vector<Item>& list, std::string (*writeItem)(const Item&)) {
  std::vector<std::string> items(list.size());
  std::ranges::transform(list, items.begin(), writeItem);
  return jsonArray(items);
}

}  // namespace

Material readMaterial(Json json) {
  json.allowKeys({"type", "color", "emissive", "metallic", "roughness", "reflectivity", "ior",
                  "dispersion", "probe", "doubleSided", "castsShadow", "uvScale", "maps"});
  Material material =
      defaultMaterial(static_cast<MaterialType>(json["type"].choice("material type", kTypes, 0)));
  material.color = readColor(json["color"], material.color);
  material.emissive = readColor(json["emissive"], material.emissive);
  material.metallic = json["metallic"].number(material.metallic, 0, 1);
  material.roughness = json["roughness"].number(material.roughness, 0, 1);
  material.reflectivity = json["reflectivity"].number(material.reflectivity, 0, 1);
  material.ior = json["ior"].number(material.ior, 0.1F, 10);
  material.dispersion = json["dispersion"].number(material.dispersion, 0, 1);
  material.probe = json["probe"].boolean(material.probe);
  material.doubleSided = json["doubleSided"].boolean(material.doubleSided);
  material.castsShadow = json["castsShadow"].boolean(material.castsShadow);
  material.uvScale = readUvScale(json["uvScale"]);
  const Json maps = json["maps"];
  maps.allowKeys({kMaps[0], kMaps[1], kMaps[2], kMaps[3], kMaps[4], kMaps[5]});
  for (int map = 0; map < kMapCount; ++map) material.maps[map].source = readPath(maps[kMaps[map]]);
  return material;
}

Object readObject(Json json) {
  json.allowKeys({"name", "shape", "mesh", "material", "position", "rotation", "scale", "orbit"});
  if (static_cast<bool>(json["shape"]) == static_cast<bool>(json["mesh"])) {
    json.fail(R"(needs either "shape" or "mesh")");
  }
  Object object;
  object.name = json["name"].text();
  object.shape = static_cast<Shape>(json["shape"].choice("shape", kShapes, 0));
  object.modelSource = readPath(json["mesh"]);
  if (const Json material = json["material"]) object.material = readMaterial(material);
  object.position = readPoint(json["position"], object.position);
  object.rotation = readPoint(json["rotation"], object.rotation);
  const Json scale = json["scale"];
  object.scale = scale.isNumber() ? vec3(scale.number(1, -kLargest, kLargest))
                                  : readPoint(scale, object.scale);
  if (minComponent(glm::abs(object.scale)) == 0) scale.fail("must not be 0");
  object.orbit = json["orbit"].number(0, -kLargest, kLargest);
  return object;
}

Light readLight(Json json) {
  json.allowKeys({"position", "color", "intensity"});
  const Light plain;
  return {readPoint(json["position"], plain.position), readColor(json["color"], plain.color),
          json["intensity"].number(plain.intensity, 0, kLargest)};
}

std::string writeMaterial(const Material& material) {
  const Material plain = defaultMaterial(material.type);
  JsonMembers members{{"type", jsonText(kTypes[std::to_underlying(material.type)])}};
  addChanged(members, "color", material.color, plain.color);
  addChanged(members, "emissive", material.emissive, plain.emissive);
  addChanged(members, "metallic", material.metallic, plain.metallic);
  addChanged(members, "roughness", material.roughness, plain.roughness);
  addChanged(members, "reflectivity", material.reflectivity, plain.reflectivity);
  addChanged(members, "ior", material.ior, plain.ior);
  addChanged(members, "dispersion", material.dispersion, plain.dispersion);
  addChanged(members, "probe", material.probe, plain.probe);
  addChanged(members, "doubleSided", material.doubleSided, plain.doubleSided);
  addChanged(members, "castsShadow", material.castsShadow, plain.castsShadow);
  addChanged(members, "uvScale", material.uvScale, plain.uvScale);
  JsonMembers maps;
  for (int map = 0; map < kMapCount; ++map) {
    addChanged(maps, kMaps[map], material.maps[map].source, {});
  }
  if (!maps.empty()) members.emplace_back("maps", jsonObject(maps));
  return jsonObject(members);
}

std::string writeObject(const Object& object) {
  JsonMembers members;
  addChanged(members, "name", object.name, {});
  if (object.modelSource.empty()) {
    members.emplace_back("shape", jsonText(kShapes[std::to_underlying(object.shape)]));
  }
  addChanged(members, "mesh", object.modelSource, {});
  addChanged(members, "position", object.position);
  addChanged(members, "rotation", object.rotation);
  if (object.scale == vec3(object.scale.x)) {
    addChanged(members, "scale", object.scale.x, 1.F);
  } else {
    addChanged(members, "scale", object.scale);
  }
  addChanged(members, "orbit", object.orbit);
  if (object.material) members.emplace_back("material", writeMaterial(*object.material));
  return jsonObject(members);
}

std::string writeLight(const Light& light) {
  return jsonObject({{"position", jsonVector(light.position)},
                     {"color", jsonVector(light.color)},
                     {"intensity", jsonNumber(light.intensity)}});
}

std::vector<SettingChange> readSettings(Json json) {
  std::vector<SettingChange> changes;
  Settings trial;
  for (const auto& [name, value] : json.members()) {
    if (json.failed()) break;
    const SettingChange change{std::string(name), value.scalarText()};
    const auto sameName = [&](const SettingChange& other) { return other.name == change.name; };
    if (std::ranges::any_of(changes, sameName)) value.fail("is given twice");
    if (const Result<> applied = applySettings(trial, {&change, 1}); !applied) {
      json.fail(applied.error().message);
    }
    changes.push_back(change);
  }
  return changes;
}

Scene readScene(Json json) {
  // First, because a later version's keys would be reported as misspellings.
  if (const float version = json["version"].number(kSceneVersion); version != kSceneVersion) {
    json.fail("this is a version " + numberText(version) +
              " scene, and this release reads version " + std::to_string(kSceneVersion));
  }
  json.allowKeys({"version", "sky", "camera", "pausedAt", "lights", "objects", "settings", "room",
                  "spheremap"});
  Scene scene;
  scene.sky.source = readPath(json["sky"], kDefaultSky);
  scene.camera = readCamera(json["camera"]);
  if (const Json time = json["pausedAt"]) scene.pausedAt = time.number(0, -kLargest, kLargest);
  scene.lights = readList(json["lights"], kMaxLights, readLight);
  scene.objects = readList(json["objects"], kMaxObjects, readObject);
  scene.settings = readSettings(json["settings"]);
  if (const Json room = json["room"]) scene.room = readRoom(room);
  scene.sphereMap.source = readPath(json["spheremap"]);
  return scene;
}

Result<Scene> parseScene(std::string_view text, std::string_view fileName) {
  const JsonDocument document(text, fileName);
  Scene scene = readScene(document.root());
  if (const Result<> status = document.status(); !status) return failure(status.error());
  scene.source = fileName;
  return scene;
}

std::string writeScene(const Scene& scene) {
  JsonMembers members{{"version", std::to_string(kSceneVersion)},
                      {"sky", jsonText(scene.sky.source)},
                      {"camera", jsonObject({{"position", jsonVector(scene.camera.position)},
                                             {"target", jsonVector(scene.camera.target)},
                                             {"fov", jsonNumber(scene.camera.fov)}})}};
  if (scene.pausedAt) members.emplace_back("pausedAt", numberText(*scene.pausedAt));
  if (!scene.settings.empty()) members.emplace_back("settings", writeSettings(scene.settings));
  if (scene.room) {
    members.emplace_back("room", jsonObject({{"min", jsonVector(scene.room->min)},
                                             {"max", jsonVector(scene.room->max)}}));
  }
  addChanged(members, "spheremap", scene.sphereMap.source, {});
  if (!scene.lights.empty()) members.emplace_back("lights", writeList(scene.lights, writeLight));
  members.emplace_back("objects", writeList(scene.objects, writeObject));
  return jsonObject(members) + '\n';
}

}  // namespace mirrorball
