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
std::string shaderEditsJson(const gl::ShaderSources::Edits& edits);

}  // namespace mirrorball::web
