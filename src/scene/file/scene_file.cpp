#include "scene/file/scene_file.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "scene/file/values.hpp"

namespace mirrorball {
namespace {

// In the order of their enums.
constexpr std::array<std::string_view, 4> kShapes{"sphere", "box", "plane", "torus"};
constexpr std::array<std::string_view, 3> kLightTypes{"point", "spot", "directional"};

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

Object readObject(Json json) {
  json.allowKeys(
      {"name", "shape", "mesh", "material", "position", "rotation", "scale", "orbit", "clip"});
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
  object.clip = json["clip"].text();
  return object;
}

Light readLight(Json json) {
  json.allowKeys(
      {"type", "position", "direction", "color", "intensity", "innerAngle", "outerAngle", "range"});
  Light light;
  light.type = static_cast<LightType>(json["type"].choice("light type", kLightTypes, 0));
  light.position = readPoint(json["position"], light.position);
  light.direction = readPoint(json["direction"], light.direction);
  if (light.direction == vec3(0)) json["direction"].fail("must not be 0");
  light.color = readColor(json["color"], light.color);
  light.intensity = json["intensity"].number(light.intensity, 0, kLargest);
  light.outerAngle = json["outerAngle"].number(light.outerAngle, 0, 90);
  light.innerAngle = json["innerAngle"].number(light.innerAngle, 0, light.outerAngle);
  light.range = json["range"].number(light.range, 0, kLargest);
  return light;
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
  addChanged(members, "clip", object.clip, {});
  if (object.material) members.emplace_back("material", writeMaterial(*object.material));
  return jsonObject(members);
}

std::string writeLight(const Light& light) {
  JsonMembers members{{"position", jsonVector(light.position)},
                      {"color", jsonVector(light.color)},
                      {"intensity", jsonNumber(light.intensity)}};
  const Light plain;
  if (light.type != plain.type) {
    members.emplace_back("type", jsonText(kLightTypes[std::to_underlying(light.type)]));
  }
  addChanged(members, "direction", light.direction, plain.direction);
  addChanged(members, "innerAngle", light.innerAngle, plain.innerAngle);
  addChanged(members, "outerAngle", light.outerAngle, plain.outerAngle);
  addChanged(members, "range", light.range);
  return jsonObject(members);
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
  if (const Json camera = json["camera"]; camera.isText()) {
    scene.cameraName = camera.text();
  } else {
    scene.camera = readCamera(camera);
  }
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
