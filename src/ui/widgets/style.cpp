#include "ui/widgets/style.hpp"

#include <array>
#include <cmath>
#include <cstring>
#include <initializer_list>
#include <string>

#include "core/assets.hpp"

namespace mirrorball::ui {
namespace {

ImVec4 color(unsigned rgb, float alpha = 1) {
  const vec3 channels = vec3(rgb >> 16U, (rgb >> 8U) & 255U, rgb & 255U) / 255.F;
  return {channels.r, channels.g, channels.b, alpha};
}

void applyColors(ImGuiStyle& style, bool dark) {
  const unsigned paper = dark ? 0x15171C : 0xF7F8FA;
  const unsigned ink = dark ? 0xE8EAEF : 0x1B1F27;
  const unsigned accent = dark ? 0x7CB7FF : 0x1660C9;
  const auto paint = [&](ImVec4 value, std::initializer_list<ImGuiCol> slots) {
    for (const ImGuiCol slot : slots) style.Colors[slot] = value;
  };
  paint(color(ink), {ImGuiCol_Text});
  paint(color(dark ? 0x99A1B0 : 0x5B6472), {ImGuiCol_TextDisabled});
  paint(color(paper), {ImGuiCol_WindowBg});
  paint(color(dark ? 0x21242C : 0xFFFFFF), {ImGuiCol_PopupBg});
  paint(color(0, 0), {ImGuiCol_ChildBg, ImGuiCol_BorderShadow, ImGuiCol_ScrollbarBg,
                      ImGuiCol_TableHeaderBg, ImGuiCol_Tab, ImGuiCol_TableRowBg});
  paint(color(ink, 0.03F), {ImGuiCol_TableRowBgAlt});
  paint(color(ink, 0.075F), {ImGuiCol_FrameBg, ImGuiCol_Button});
  paint(color(ink, 0.12F), {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight,
                            ImGuiCol_TableBorderStrong, ImGuiCol_HeaderHovered});
  paint(color(ink, 0.15F), {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_TabHovered});
  paint(color(ink, 0.2F), {ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_ScrollbarGrab});
  paint(color(ink, 0.35F), {ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
  paint(color(accent, 0.2F), {ImGuiCol_Header, ImGuiCol_TabActive});
  paint(color(accent, 0.32F), {ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
  paint(color(accent), {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive,
                        ImGuiCol_PlotHistogram, ImGuiCol_NavHighlight});
  paint(color(0, 0.45F), {ImGuiCol_ModalWindowDimBg});
}

void addFont(const char* asset, float size, float pixelRatio) {
  // The files hold only the characters that are needed.
  static constexpr std::array<ImWchar, 7> kRanges{0x20, 0xFF, 0x391, 0x3C9, 0x2010, 0x2270, 0};
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig config;
  config.SizePixels = std::round(size);
  const Result<std::string> bytes = readAsset(asset);
  if (!bytes) {
    atlas.AddFontDefault(&config);
    return;
  }
  config.RasterizerDensity = pixelRatio;
  config.RasterizerMultiply = 1.1F;
  config.OversampleH = pixelRatio < 2 ? 3 : 1;
  config.OversampleV = pixelRatio == std::floor(pixelRatio) ? 1 : 2;
  void* owned = std::memcpy(IM_ALLOC(bytes->size()), bytes->data(), bytes->size());
  atlas.AddFontFromMemoryTTF(owned, static_cast<int>(bytes->size()), config.SizePixels, &config,
                             kRanges.data());
}

}  // namespace

void applyStyle(const Look& look) {
  ImGuiStyle style;
  applyColors(style, look.dark);
  style.WindowPadding = {16, 14};
  style.FramePadding = {9, 5};
  style.ItemSpacing = {8, 7};
  style.ItemInnerSpacing = {5, 5};
  style.CellPadding = {4, 3};
  style.IndentSpacing = 14;
  style.ScrollbarSize = 11;
  style.GrabMinSize = 12;
  style.WindowRounding = 10;
  style.PopupRounding = 8;
  style.FrameRounding = style.ChildRounding = style.GrabRounding = style.TabRounding = 6;
  style.ScaleAllSizes(look.fontSize / 17);
  style.WindowMinSize = {1, 1};
  style.AntiAliasedLinesUseTex = false;  // That texture is made for one pixel to the point.
  style.CircleTessellationMaxError = 0.2F / look.pixelRatio;
  ImGui::GetStyle() = style;
}

bool hasFontFiles() { return findAsset("assets/fonts/ui.ttf").has_value(); }

void loadFonts(const Look& look) {
  ImGui::GetIO().Fonts->Clear();
  addFont("assets/fonts/ui.ttf", look.fontSize, look.pixelRatio);
  addFont("assets/fonts/ui_bold.ttf", look.fontSize, look.pixelRatio);
  addFont("assets/fonts/ui_bold.ttf", 1.5F * look.fontSize, look.pixelRatio);
  addFont("assets/fonts/mono.ttf", 0.94F * look.fontSize, look.pixelRatio);
}

Fonts fonts() {
  const ImVector<ImFont*>& all = ImGui::GetIO().Fonts->Fonts;
  return {all[0], all[1], all[2], all[3]};
}

Palette palette() {
  const bool dark = ImGui::GetStyleColorVec4(ImGuiCol_Text).x > 0.5F;
  return {.text = ImGui::GetColorU32(ImGuiCol_Text),
          .dim = ImGui::GetColorU32(ImGuiCol_TextDisabled),
          .accent = ImGui::GetColorU32(ImGuiCol_CheckMark),
          .panel = ImGui::GetColorU32(ImGuiCol_WindowBg),
          .warning = ImGui::GetColorU32(color(dark ? 0xFFC766 : 0x9A5B00)),
          .error = ImGui::GetColorU32(color(dark ? 0xFF8F8A : 0xC0271F))};
}

}  // namespace mirrorball::ui
