// What the exports are made from. Encoding it is left to the platform, which on the page has a
// worker for that.
#pragma once

#include <memory>
#include <vector>

#include "app/app.hpp"
#include "io/bake_export.hpp"

namespace mirrorball {

/// With the present camera and settings.
Scene sceneToSave(const App& app);

/// The `extras` that make a saved scene a homework file.
std::vector<NamedFile> homeworkExtras(const App& app);

// These need the GL context.

Result<BakedLighting> bakedLighting(App& app);

/// The loaded sky as it is, or the generated one read back.
Result<std::shared_ptr<const SkyImage>> skyImage(App& app);

}  // namespace mirrorball
