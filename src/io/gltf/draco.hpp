// KHR_draco_mesh_compression, through Draco. The loader reaches decodeDraco only by LoadOptions, so
// that the page can build it as a program of its own.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/result.hpp"

namespace mirrorball {

struct DracoAttribute {
  std::uint32_t id = 0;
  std::uint32_t width = 1;  ///< The numbers for one vertex.
  bool wasInteger = false;  ///< If so, they have not been normalised.
  std::vector<float> values;
};

struct DracoMesh {
  std::vector<std::uint32_t> indices;
  std::vector<DracoAttribute> attributes;
};

/// Errors give only the cause.
Result<DracoMesh> decodeDraco(std::string_view bytes);

}  // namespace mirrorball
