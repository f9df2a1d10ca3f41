// The window's exports: what needs the application is gathered at once, and the slow encoding is
// left for another thread.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "app/app.hpp"
#include "io/progress.hpp"

namespace mirrorball {

struct PreparedExport {
  std::string name;
  std::function<Result<std::string>(const Progress&)> encode;
  std::uint64_t sceneRevision = 0;  ///< If the file holds the scene.
};

Result<PreparedExport> prepareExport(App& app, Export what);

}  // namespace mirrorball
