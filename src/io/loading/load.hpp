// The one way in for users' files, whether they come from the command line, a drop, the file
// picker or a URL. It works out what they are and follows what they name. It changes nothing: the
// caller applies the result, so after a failure the old scene is still there.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/files/files.hpp"
#include "io/files/progress.hpp"
#include "scene/scene.hpp"

namespace mirrorball {

class MapBudget;
struct DracoMesh;
struct MeshoptLayout;

/// Errors give only the cause.
using PictureDecoder = std::function<Result<Image>(std::string_view bytes)>;
using DracoDecoder = std::function<Result<DracoMesh>(std::string_view bytes)>;
using MeshoptDecoder =
    std::function<Result<std::string>(std::string_view bytes, const MeshoptLayout& layout)>;

struct LoadOptions {
  SkyLayoutChoice skyLayout = SkyLayoutChoice::Auto;
  /// The page fetches each of these decoders when it is first called.
  PictureDecoder decodeExr;   ///< Gives radiance as Rgb9e5.
  PictureDecoder decodeWebp;  ///< Gives Srgba8.
  DracoDecoder decodeDraco;
  MeshoptDecoder decodeMeshopt;
  Progress progress;
  /// Files that are not loaded for their own sake, but that a model may name.
  std::vector<std::string> filesAtHand;
  /// Shared by the loads that make up one scene. Without one, a load has its own.
  std::shared_ptr<MapBudget> mapBudget;
};

/// How a sky's file was laid out, and the size of its picture (of one face, for six files).
struct SkyFacts {
  std::string layout;
  ivec2 size{0};
};

struct LoadedModel {
  std::string source;
  std::shared_ptr<const Model> model;
};

struct Loaded {
  std::optional<Scene> scene;
  /// A sky and models that came beside the scene, or without one.
  std::optional<Sky> sky;
  SkyFacts skyFacts;
  std::vector<LoadedModel> models;
  /// What was saved with the scene: see saveBundle.
  std::vector<NamedFile> extras;
  /// For the user: a missing texture, a sky that had to be replaced.
  std::vector<std::string> warnings;
};

/// An input is a file or folder in `files`, or the name of a built-in scene or sky.
Result<Loaded> load(Files& files, std::span<const std::string> inputs, const LoadOptions& options);

/// Fetches what a parsed scene names. Its paths are relative to the file at `path`.
Result<Loaded> loadSceneFiles(Files& files, Scene scene, const std::string& path,
                              const LoadOptions& options);

}  // namespace mirrorball
