// What the application asks a platform to load, and how any platform does it, given its way to read
// files.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "io/loading/load.hpp"

namespace mirrorball {

/// What a link can name. Each is a built-in name, a path or URL, or empty.
struct Sources {
  std::string scene;
  std::string sky;
  std::vector<std::string> models;

  bool operator==(const Sources&) const = default;
};

struct LoadRequest {
  Sources sources;
  /// A lesson's own scene, as text. It stands in for `sources.scene`.
  std::string sceneJson;
  /// If not empty, the lesson that `sources.scene`, or the paths in `sceneJson`, are relative to.
  std::string lessonPath;
  /// What the user handed over: files and folders of any kind.
  std::vector<std::string> files;
  /// Handed over before, with a model that still lacks some of its files.
  std::vector<std::string> earlierFiles;
  /// That model is among `files` again, and may use `earlierFiles`.
  bool completesModel = false;
  SkyLayoutChoice skyLayout = SkyLayoutChoice::Auto;
  /// In the maps of the scene on show, which models are added to: see MapBudget::reserve.
  std::size_t texelsOnShow = 0;
};

struct LoadAnswer {
  Loaded named;  ///< From the sources.
  Loaded given;  ///< From the files. It goes on top.
};

Result<LoadAnswer> loadRequested(Files& files, const LoadRequest& request, LoadOptions options);

}  // namespace mirrorball
