// EXT_meshopt_compression, through meshoptimizer. The loader reaches decodeMeshopt only by
// LoadOptions, so that the page can build it as a program of its own.
#pragma once

#include <cgltf.h>

#include <cstddef>
#include <string>
#include <string_view>

#include "core/result.hpp"

namespace mirrorball {

/// What a compressed buffer view says of itself.
struct MeshoptLayout {
  std::size_t count = 0;
  std::size_t stride = 0;
  cgltf_meshopt_compression_mode mode = cgltf_meshopt_compression_mode_invalid;
  cgltf_meshopt_compression_filter filter = cgltf_meshopt_compression_filter_none;
};

/// Gives count times stride bytes. Errors give only the cause.
Result<std::string> decodeMeshopt(std::string_view bytes, const MeshoptLayout& layout);

}  // namespace mirrorball
