// A .glb or .gltf file, with the files that it names, as a Model. A missing or broken picture
// becomes a warning, and the model still shows. Any other fault refuses it.
// Reference: the glTF 2.0 specification, https://registry.khronos.org/glTF/specs/2.0/glTF-2.0.html
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "io/files/file_finder.hpp"

namespace mirrorball {

inline constexpr std::string_view kGlbSignature = "glTF";

Result<Model> loadGltf(FileFinder& finder, const FoundFile& found,
                       std::vector<std::string>& warnings);

}  // namespace mirrorball
