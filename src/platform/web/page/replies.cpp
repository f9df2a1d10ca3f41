#include "platform/web/page/replies.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/setting_groups.hpp"
#include "app/shader_editing.hpp"
#include "core/text.hpp"
#include "scene/file/json.hpp"

namespace mirrorball::web {
namespace {

std::string valueJson(const SettingInfo& info, const Settings& settings) {
  const std::string text = info.text(settings);
  return info.type == SettingType::Choice ? jsonText(text) : text;
}

std::string settingJson(const SettingInfo& info, std::string_view group) {
  constexpr std::array<std::string_view, 4> kTypes{"switch", "integer", "number", "choice"};
  return jsonObject({{"name", jsonText(info.name)},
                     {"label", jsonText(info.label)},
                     {"help", jsonText(info.help)},
                     {"group", jsonText(group)},
                     {"type", jsonText(kTypes[std::to_underlying(info.type)])},
                     {"default", valueJson(info, Settings{})},
                     {"min", numberText(info.min)},
                     {"max", numberText(info.max)},
                     {"choices", jsonTexts(info.choices)}});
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
  std::vector<std::string> paths;
  for (const std::vector<vec4>& path : explanation->paths) {
    std::vector<std::string> corners;
    corners.reserve(path.size());
    for (const vec4& corner : path)
      corners.push_back(jsonObject({{corner.w > 0 ? "position" : "toSky", jsonVector(corner)}}));
    paths.push_back(jsonArray(corners));
  }
  const CubePoint& texel = explanation->texel;
  return jsonObject({{"position", jsonVector(explanation->position)},
                     {"incident", jsonVector(explanation->incident)},
                     {"normal", jsonVector(explanation->normal)},
                     {"reflected", jsonVector(explanation->reflected)},
                     {"sampled", jsonVector(explanation->sampled)},
                     {"paths", jsonArray(paths)},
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
                     {"pathSamples", std::to_string(log.pathSamples)},
                     {"shadowFaces", std::to_string(log.shadowFaces)},
                     {"wrongShare", wrongShare ? jsonNumber(*wrongShare) : "null"}});
}

std::string shaderJson(const App& app, const std::string& path, const std::string& text) {
  const std::optional<ShaderPlace> fault = placeOfError(app.display.shaderError());
  return jsonObject(
      {{"path", jsonText(path)},
       {"text", jsonText(text)},
       {"edited", jsonBoolean(app.document().shaderEdits().contains(path))},
       {"hasStarter", jsonBoolean(starterFor(app.document(), path) != nullptr)},
       {"errorLine", fault && fault->path == path ? std::to_string(fault->line) : "null"}});
}

std::string statusJson(const App& app) {
  std::vector<std::string> banners;
  for (const Banner& banner : app.banners()) {
    banners.push_back(jsonObject({{"text", jsonText(banner.text)},
                                  {"isError", jsonBoolean(banner.isError)},
                                  {"button", jsonText(banner.button)},
                                  {"canBeDismissed", jsonBoolean(banner.canBeDismissed)}}));
  }
  const Document& document = app.document();
  return jsonObject({{"undo", jsonText(app.history().undoLabel())},
                     {"redo", jsonText(app.history().redoLabel())},
                     {"homework", jsonText(document.homework ? document.homework->fileName : "")},
                     {"banners", jsonArray(banners)}});
}

std::string keptWorkJson(const App& app) {
  std::vector<std::string> entries;
  for (const Keeper::Entry& entry : app.keeper.entries()) {
    entries.push_back(jsonObject({{"key", jsonText(entry.key)},
                                  {"title", jsonText(entry.title)},
                                  {"isStored", jsonBoolean(entry.isStored)}}));
  }
  return jsonArray(entries);
}

std::string loadRequestJson(int ticket, const LoadRequest& request) {
  return jsonObject({{"ticket", std::to_string(ticket)},
                     {"scene", jsonText(request.sources.scene)},
                     {"sky", jsonText(request.sources.sky)},
                     {"models", jsonTexts(request.sources.models)},
                     {"sceneJson", jsonText(request.sceneJson)},
                     {"lessonPath", jsonText(request.lessonPath)},
                     {"files", jsonTexts(request.files)},
                     {"earlierFiles", jsonTexts(request.earlierFiles)},
                     {"completesModel", jsonBoolean(request.completesModel)},
                     {"texelsOnShow", std::to_string(request.texelsOnShow)},
                     {"skyLayout", std::to_string(static_cast<int>(request.skyLayout))}});
}

}  // namespace mirrorball::web
