#include "platform/native/info_command.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "io/files/disk.hpp"
#include "io/files/paths.hpp"
#include "io/loading/measures.hpp"
#include "scene/file/json.hpp"

namespace mirrorball {
namespace {

std::string textList(const std::vector<std::string>& texts) {
  std::vector<std::string> items(texts.size());
  std::ranges::transform(texts, items.begin(), jsonText);
  return jsonArray(items);
}

JsonMembers describe(const Sky& sky, const SkyFacts& facts) {
  JsonMembers members{{"kind", jsonText("sky")}, {"layout", jsonText(facts.layout)}};
  if (!sky.image) return members;
  const SkyMeasures measures = measure(*sky.image);
  members.insert(members.end(), {{"width", std::to_string(facts.size.x)},
                                 {"height", std::to_string(facts.size.y)},
                                 {"max", jsonNumber(measures.max)},
                                 {"mean", jsonVector(measures.mean)}});
  return members;
}

JsonMembers describe(const Model& model) {
  const ModelMeasures measures = measure(model);
  std::vector<std::string> materials;
  std::set<std::string> listed{""};
  for (const ModelPart& part : model.parts) {
    if (listed.insert(part.materialName).second) materials.push_back(part.materialName);
  }
  std::vector<std::string> clips(model.clips.size());
  std::ranges::transform(model.clips, clips.begin(), &Clip::name);
  std::vector<std::string> cameras(model.cameras.size());
  std::ranges::transform(model.cameras, cameras.begin(), &ModelCamera::name);
  return {{"kind", jsonText("model")},
          {"triangles", std::to_string(measures.triangles)},
          {"area", numberText(measures.area)},
          {"bounds", jsonObject({{"min", jsonVector(model.bounds.min)},
                                 {"max", jsonVector(model.bounds.max)}})},
          {"materials", textList(materials)},
          {"clips", textList(clips)},
          {"cameras", textList(cameras)},
          {"lights", std::to_string(model.lights.size())},
          {"missing", textList(model.missing)}};
}

JsonMembers describe(const Scene& scene) {
  return {{"kind", jsonText("scene")},
          {"sky", jsonText(scene.sky.source)},
          {"objects", std::to_string(scene.objects.size())},
          {"lights", std::to_string(scene.lights.size())}};
}

/// A value as people read it: on one line, without quotes or brackets.
std::string plain(Json value) {
  if (!value.isArray() && !value.isObject()) return value.scalarText();
  std::string text;
  if (value.isArray()) {
    for (const Json item : value.items()) text.append(text.empty() ? "" : ", ").append(plain(item));
  } else {
    for (const auto& [key, member] : value.members()) {
      text.append(text.empty() ? "" : "; ").append(key).append(" ").append(plain(member));
    }
  }
  return text.empty() ? "none" : text;
}

std::string table(const std::string& json) {
  const JsonDocument document(json, "");
  std::string text;
  for (const auto& [key, value] : document.root().members()) {
    text.append(key).append(11 - key.size(), ' ').append(plain(value)).push_back('\n');
  }
  return text;
}

}  // namespace

Result<std::string> runInfo(const std::string& file, bool asJson, const LoadOptions& options) {
  DiskFiles disk;
  const Result<Loaded> loaded = load(disk, {&file, 1}, options);
  if (!loaded) return failure(loaded.error());
  if (loaded->models.size() > 1) {
    return errorIn(file, "it holds " + std::to_string(loaded->models.size()) + " models; name one");
  }
  JsonMembers members;
  if (loaded->scene) {
    members = describe(*loaded->scene);
  } else if (!loaded->models.empty()) {
    members = describe(*loaded->models[0].model);
  } else if (loaded->sky) {
    members = describe(*loaded->sky, loaded->skyFacts);
  }
  if (!loaded->warnings.empty()) members.emplace_back("warnings", textList(loaded->warnings));
  return asJson ? jsonObject(members) + '\n' : table(jsonObject(members));
}

}  // namespace mirrorball
