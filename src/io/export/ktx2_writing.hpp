// Textures as uncompressed KTX2 files of RGBA half floats.
// Reference: Khronos, "KTX File Format Specification", version 2.0.
#pragma once

#include <span>
#include <string>

#include "core/image.hpp"

namespace mirrorball {

/// One mip level: one square image, or a cube's six faces in GL's order and the world's axes.
using TextureLevel = std::span<const FloatImage>;

/// The largest level comes first. Alpha becomes 1. Light past the largest half float spills into
/// the texels around it, so a sun keeps its energy.
std::string writeKtx2(std::span<const TextureLevel> levels);

}  // namespace mirrorball
