// What the window keeps in the user's state folder, so that closing it loses no work.
#pragma once

#include <string>

#include "gl/shader_sources.hpp"
#include "scene/scene.hpp"

namespace mirrorball {

/// None if nothing was kept.
Result<gl::ShaderSources::Edits> readKeptEdits();
Result<> keepEdits(const gl::ShaderSources::Edits& edits);

/// Returns the file's path.
Result<std::string> keepUnsavedScene(const Scene& scene);

}  // namespace mirrorball
