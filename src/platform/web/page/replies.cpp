#include "platform/web/page/replies.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/setting_groups.hpp"
#include "core/text.hpp"
#include "scene/json.hpp"

namespace mirrorball::web {
namespace {

std::string valueJson(const SettingInfo& info, const Settings& settings) {
  const std::string text = info.text(settings);
  return info.type == SettingType::Choice ? jsonText(text) : text;
}

std::string settingJson(const SettingInfo& info, std::string_view group) {
  constexpr std::array<std::string_view, 4> kTypes{"switch", "integer", "number", "choice"};
  std::vector<std::string> choices;
  choices.reserve(info.choices.size());
  for (const std::string& choice : info.choices) choices.push_back(jsonText(choice));
  return jsonObject({{"name", jsonText(info.name)},
                     {"label", jsonText(info.label)},
                     {"help", jsonText(info.help)},
                     {"group", jsonText(group)},
                     {"type", jsonText(kTypes[std::to_underlying(info.type)])},
                     {"default", valueJson(info, Settings{})},
                     {"min", numberText(info.min)},
                     {"max", numberText(info.max)},
                     {"choices", jsonArray(choices)}});
}

}  // namespace

std::string settingsJson(const Settings& settings) {
  JsonMembers members;
  for (const SettingInfo& info : settingsTable()) {
    members.emplace_back(info.name, valueJson(info, settings));
  }
  return jsonObject(members);
}

std::string settingsTableJson() {
  std::vector<std::string> rows;
  for (const SettingGroup& group : settingGroups()) {
    for (const SettingInfo* info : group.settings) rows.push_back(settingJson(*info, group.title));
  }
  return jsonArray(rows);
}

std::string cameraJson(const Camera& camera) {
  return jsonObject({{"position", jsonVector(camera.position)},
                     {"target", jsonVector(camera.target)},
                     {"fov", jsonNumber(camera.fov)}});
}

std::string explanationJson(const std::optional<Explanation>& explanation) {
  if (!explanation) return "null";
  const CubePoint& texel = explanation->texel;
  return jsonObject({{"position", jsonVector(explanation->position)},
                     {"incident", jsonVector(explanation->incident)},
                     {"normal", jsonVector(explanation->normal)},
                     {"reflected", jsonVector(explanation->reflected)},
                     {"sampled", jsonVector(explanation->sampled)},
                     {"face", jsonText(kFaceNames[texel.face])},
                     {"uv", jsonArray({jsonNumber(texel.uv.x), jsonNumber(texel.uv.y)})}});
}

std::string statisticsJson(const gl::FrameLog& log, std::optional<float> wrongShare) {
  std::vector<std::string> passes;
  passes.reserve(log.passes.size());
  for (const gl::PassRecord& pass : log.passes) {
    passes.push_back(jsonObject({{"label", jsonText(pass.label)},
                                 {"draws", std::to_string(pass.draws)},
                                 {"triangles", std::to_string(pass.triangles)},
                                 {"width", std::to_string(pass.size.x)},
                                 {"height", std::to_string(pass.size.y)},
                                 {"milliseconds", numberText(pass.milliseconds)}}));
  }
  return jsonObject({{"passes", jsonArray(passes)},
                     {"probeFaces", std::to_string(log.probeFaces)},
                     {"shadowFaces", std::to_string(log.shadowFaces)},
                     {"wrongShare", wrongShare ? jsonNumber(*wrongShare) : "null"}});
}

std::string shaderEditsJson(const gl::ShaderSources::Edits& edits) {
  JsonMembers members;
  for (const auto& [path, text] : edits) members.emplace_back(path, jsonText(text));
  return jsonObject(members);
}

}  // namespace mirrorball::web
