// Skies from files: one picture in any layout, or six faces.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/files/file_finder.hpp"
#include "io/sky/face_names.hpp"

namespace mirrorball {

struct LoadedSky {
  Sky sky;
  SkyFacts facts;
};

/// `picture` is what `file` decoded to.
Result<LoadedSky> skyOfPicture(const FoundFile& file, Image picture, SkyLayoutChoice skyLayout);
Result<LoadedSky> loadSkyPicture(const FoundFile& file, const LoadOptions& options);

/// Fails unless `sets` is one whole set.
Result<LoadedSky> loadSkyFaces(FileFinder& finder, const std::vector<FaceSet>& sets);

/// Nothing if there are no faces in the folder. Where it cannot be listed, the usual names are
/// tried.
std::optional<Result<LoadedSky>> loadSkyFolder(FileFinder& finder, const std::string& named);

}  // namespace mirrorball
