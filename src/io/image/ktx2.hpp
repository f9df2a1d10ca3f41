// KTX2, the file that holds a texture just as a GPU takes it, with its faces and mip levels.
// Reference: Khronos, "KTX File Format Specification", version 2.0.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/image.hpp"
#include "core/result.hpp"

namespace mirrorball {

inline constexpr std::string_view kKtx2Signature = "\xABKTX 20\xBB\r\n\x1A\n";

/// A key among the file's metadata. KTX2's cube maps are left-handed, like faces in six files. This
/// marks one whose directions are the right-handed world's instead.
inline constexpr std::string_view kKtx2WorldAxesKey = "MirrorballAxes";

enum class Ktx2Faces : std::uint8_t { One, Cube, CubeInWorldAxes };

/// One, too, for a file that is not KTX2.
Ktx2Faces ktx2Faces(std::string_view bytes);

/// The largest level of an uncompressed texture, with a cube's faces one below another. Gives
/// Srgba8 for sRGB, and otherwise Rgb9e5. Errors give only the cause.
Result<Image> decodeKtx2(std::string_view bytes);

}  // namespace mirrorball
