// All the fixed-function state of a pass, stated in one place. Nothing is inherited from the last.
#pragma once

#include <cstdint>

namespace mirrorball::gl {

enum class DepthTest : std::uint8_t { Off, Less, LessEqual };
enum class Cull : std::uint8_t { None, Back, Front };
enum class Blend : std::uint8_t { Off, Over };

struct PassState {
  DepthTest depthTest = DepthTest::Off;
  bool depthWrite = false;
  Cull cull = Cull::None;
  Blend blend = Blend::Off;
};

/// The state in which solid meshes are drawn.
inline constexpr PassState kOpaque{DepthTest::Less, true, Cull::Back};

}  // namespace mirrorball::gl
