// What the exports are made from. io/export/export_file.hpp encodes it, away from the frame loop.
#pragma once

#include <vector>

#include "app/app.hpp"
#include "io/export/bake_export.hpp"

namespace mirrorball {

/// With the present camera, settings and pause.
Scene sceneToSave(const Document& document);

/// The `extras` that make a saved scene a homework file.
std::vector<NamedFile> homeworkExtras(const Document& document);

// These need the GL context.

/// Warns of homework that does not compile, so compile any new edits first.
Result<Loaded> gatherExport(App& app, Export what);

Result<BakedLighting> bakedLighting(App& app);

}  // namespace mirrorball
