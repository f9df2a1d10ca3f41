// Small files of every kind, made in memory, for the loaders' tests and as seeds for fuzzing.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "io/image/image_encoding.hpp"
#include "io/loading/load.hpp"

namespace mirrorball::test {

using FileList = std::vector<NamedFile>;

/// Loads `inputs`, or else all of `files`, as if they had been dropped together.
Result<Loaded> loadFiles(const FileList& files, std::vector<std::string> inputs = {},
                         LoadOptions options = {});

/// The message, or "no error".
template <typename T>
std::string errorOf(const Result<T>& result) {
  return result ? "no error" : result.error().message;
}

std::string picture(ivec2 size, ImageFileType type, const std::function<vec3(ivec2)>& colorAt);
std::string plainPng(ivec2 size, vec3 color = vec3(0.5F));

/// Smooth, and different in every direction.
inline vec3 radianceFrom(vec3 direction) { return 0.5F + 0.4F * direction; }
std::string directionsPanorama(int width, ImageFileType type = ImageFileType::Hdr);

/// What an OpenEXR file's header may say beside its size.
struct ExrHeader {
  bool isEnvironment = false;
  ivec2 dataCorner{0};
  std::optional<ivec4> displayWindow;  ///< Its first and last texel. By default, the data's.
  std::vector<float> chromaticities;
  std::string colorInteropId;
};

/// An uncompressed OpenEXR file of one row to a chunk, with float R, G and B.
std::string exrPicture(ivec2 size, const std::function<vec3(ivec2)>& colorAt,
                       const ExrHeader& header = {});

/// A unit square in x and y, with uvs, that names the material "paint" in model.mtl.
inline constexpr const char* kSquareObj =
    "mtllib model.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
    "usemtl paint\nf 1/1 2/2 3/3 4/4\n";

inline constexpr const char* kCubeVertices =
    "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 0 0 1\nv 1 0 1\nv 1 1 1\nv 0 1 1\n";
inline constexpr const char* kCubeQuads =
    "f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n";

}  // namespace mirrorball::test
