// The interface's look. Everything is sized in units of the font, so large text scales it all.
#pragma once

#include <imgui.h>

#include <cstdint>

#include "core/math.hpp"

namespace mirrorball::ui {

inline ImVec2 im(vec2 v) { return {v.x, v.y}; }
inline vec2 vec(ImVec2 v) { return {v.x, v.y}; }
/// Dear ImGui carries GL names as pointers.
inline ImTextureID textureId(std::uintptr_t name) {
  return reinterpret_cast<ImTextureID>(name);  // NOLINT(performance-no-int-to-ptr)
}
inline float em(float count = 1) { return count * ImGui::GetFontSize(); }

struct Look {
  bool dark = true;
  float fontSize = 0;  ///< In points.
  float pixelRatio = 1;

  bool operator==(const Look&) const = default;
};

/// Sets the current context's colours and sizes.
void applyStyle(const Look& look);
bool hasFontFiles();
/// Fills the current context's atlas, at the screen's density.
void loadFonts(const Look& look);

/// Of the current context.
struct Fonts {
  ImFont* regular;
  ImFont* bold;
  ImFont* heading;
  ImFont* mono;
};
Fonts fonts();

struct Palette {
  ImU32 text;
  ImU32 dim;
  ImU32 accent;
  ImU32 panel;
  ImU32 warning;
  ImU32 error;
};
Palette palette();

}  // namespace mirrorball::ui
