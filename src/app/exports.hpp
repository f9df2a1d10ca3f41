// What the exports are made from. io/export/export_file.hpp encodes it, away from the frame loop.
#pragma once

#include <string>
#include <vector>

#include "app/app.hpp"

namespace mirrorball {

/// With the present camera, settings and pause.
Scene sceneToSave(const Document& document);

/// The `extras` that make a saved scene a homework file. One that is open keeps its own name.
std::vector<NamedFile> homeworkExtras(const Document& document, const std::string& student);

/// Needs the GL context. It warns of homework that does not compile, so compile any new edits
/// first. `size` is the one that encodeExport will get.
Result<Loaded> gatherExport(App& app, Export what, int size = 0);

}  // namespace mirrorball
