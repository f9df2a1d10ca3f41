// The application's state as the JSON that web/element/api.ts describes.
#pragma once

#include <optional>
#include <string>

#include "app/app.hpp"

namespace mirrorball::web {

std::string settingsJson(const Settings& settings);
std::string settingsTableJson();
std::string cameraJson(const Camera& camera);
std::string explanationJson(const std::optional<Explanation>& explanation);
std::string statisticsJson(const gl::FrameLog& log, std::optional<float> wrongShare);
std::string shaderJson(const App& app, const std::string& path, const std::string& text);
/// What can be undone and redone, and the banners.
std::string statusJson(const App& app);
std::string keptWorkJson(const App& app);
/// As `LoadRequest` in web/worker/protocol.ts.
std::string loadRequestJson(int ticket, const LoadRequest& request);

}  // namespace mirrorball::web
