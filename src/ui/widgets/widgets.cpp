#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <string_view>

namespace mirrorball::ui {
namespace {

constexpr ImGuiWindowFlags kBare = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing;
constexpr float kLabelShare = 0.47F;

vec2 itemCenter() { return 0.5F * (vec(ImGui::GetItemRectMin()) + vec(ImGui::GetItemRectMax())); }

bool flatButton(const char* label, vec2 size, ImU32 fill) {
  ImGui::PushStyleColor(ImGuiCol_Button, fill);
  const bool pressed = ImGui::Button(label, im(size));
  ImGui::PopStyleColor();
  return pressed;
}

/// A button that draws nothing but the keyboard's focus ring.
bool blankButton(const char* id, vec2 size) {
  ImGui::PushID(id);
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, 0);
  ImGui::PushStyleColor(ImGuiCol_ButtonActive, 0);
  const bool pressed = flatButton("##", size, 0);
  ImGui::PopStyleColor(2);
  ImGui::PopID();
  return pressed;
}

/// A finger that has not yet moved sideways may have come down on a slider only to scroll.
bool mayBeScrolling() {
  const ImGuiIO& io = ImGui::GetIO();
  const vec2 reach = glm::abs(vec(io.MousePos) - vec(io.MouseClickedPos[0]));
  return io.MouseSource == ImGuiMouseSource_TouchScreen && io.MouseDown[0] &&
         reach.x <= std::max(reach.y, em(0.3F));
}

}  // namespace

void sharpen(ImDrawList& list) { list._FringeScale = 1 / ImGui::GetIO().DisplayFramebufferScale.y; }

void beginCard(const char* id, vec2 position, vec2 pivot, float padding) {
  ImGui::SetNextWindowPos(im(position), ImGuiCond_Always, im(pivot));
  ImGui::SetNextWindowBgAlpha(0.93F);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(glm::round(vec2(padding))));
  ImGui::Begin(id, nullptr, kBare | ImGuiWindowFlags_AlwaysAutoResize);
  ImGui::PopStyleVar();
  sharpen(*ImGui::GetWindowDrawList());
}

bool handle(const char* id, vec2 corner, vec2 size, ImGuiMouseCursor cursor) {
  ImGui::SetNextWindowPos(im(corner));
  ImGui::SetNextWindowSize(im(size));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin(id, nullptr,
               kBare | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar |
                   ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar();
  ImGui::InvisibleButton("handle", im(size));
  const bool held = ImGui::IsItemActive();
  if (held || ImGui::IsItemHovered()) ImGui::SetMouseCursor(cursor);
  ImGui::End();
  return held && ImGui::IsMousePosValid();
}

void text(std::string_view words, ImU32 color, ImFont* font) {
  ImGui::PushFont(font != nullptr ? font : ImGui::GetFont());
  ImGui::PushStyleColor(ImGuiCol_Text, color != 0 ? color : palette().text);
  ImGui::TextUnformatted(words.empty() ? "" : words.data(),
                         words.empty() ? nullptr : words.data() + words.size());
  ImGui::PopStyleColor();
  ImGui::PopFont();
}

void note(std::string_view words) {
  ImGui::PushTextWrapPos();
  text(words, palette().dim);
  ImGui::PopTextWrapPos();
}

void tooltip(std::string_view words, std::string_view code) {
  if (!ImGui::BeginItemTooltip()) return;
  ImGui::PushTextWrapPos(std::min(em(20), ImGui::GetIO().DisplaySize.x - em(2)));
  text(words);
  if (!code.empty()) text(code, palette().dim, fonts().mono);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

bool section(const char* title, bool openAtFirst) {
  ImGui::Separator();
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID id = ImGui::GetID(title);
  const vec2 corner = vec(ImGui::GetCursorScreenPos());
  const vec2 size(ImGui::GetContentRegionAvail().x, em(1.4F));
  bool open = storage.GetBool(id, openAtFirst);
  if (blankButton(title, size)) storage.SetBool(id, open = !open);

  const ImU32 color = ImGui::IsItemHovered() ? palette().accent : palette().text;
  ImGui::GetWindowDrawList()->AddText(fonts().bold, em(), im(corner + vec2(0, em(0.2F))), color,
                                      title);
  drawIcon(open ? Icon::Down : Icon::Right, corner + vec2(size.x - em(0.5F), size.y / 2),
           palette().dim);
  return open;
}

bool iconButton(const char* id, Icon icon, const char* help) {
  ImGui::PushID(id);
  const bool pressed = flatButton("##", vec2(ImGui::GetFrameHeight()) + vec2(em(0.2F), 0), 0);
  ImGui::PopID();
  drawIcon(icon, itemCenter(), ImGui::GetColorU32(palette().text));  // Dim while disabled.
  tooltip(help);
  return pressed;
}

bool tab(const char* label, bool chosen, vec2 size) {
  ImGui::PushStyleColor(ImGuiCol_Text, chosen ? palette().accent : palette().text);
  const bool pressed = flatButton(label, size, chosen ? ImGui::GetColorU32(ImGuiCol_Header) : 0);
  ImGui::PopStyleColor();
  return pressed;
}

bool toggle(const char* id, bool& on) {
  const vec2 half(em(0.95F), em(0.54F));
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - 2 * half.x);
  const bool pressed = blankButton(id, {2 * half.x, ImGui::GetFrameHeight()});
  if (pressed) on = !on;

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const vec2 center = itemCenter();
  const ImU32 track = on ? palette().accent : ImGui::GetColorU32(ImGuiCol_FrameBgActive);
  list.AddRectFilled(im(center - half), im(center + half), track, half.y);
  list.AddCircleFilled(im(center + vec2((on ? 1.F : -1.F) * (half.x - half.y), 0)),
                       half.y - em(0.14F), on ? palette().panel : palette().dim);
  return pressed;
}

bool slider(const char* id, float& share, float width, int steps) {
  // Dear ImGui's slider, made invisible, supplies the behaviour.
  for (const ImGuiCol part : {ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive,
                              ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive}) {
    ImGui::PushStyleColor(part, 0);
  }
  ImGui::SetNextItemWidth(width);
  ImGui::PushID(id);
  const int last = steps > 0 ? steps : 1000;
  auto notch = static_cast<int>(std::lround(share * static_cast<float>(last)));
  const bool moved =
      ImGui::SliderInt("##", &notch, 0, last, "", ImGuiSliderFlags_NoInput) && !mayBeScrolling();
  if (moved) share = static_cast<float>(notch) / static_cast<float>(last);
  ImGui::PopID();
  ImGui::PopStyleColor(5);

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float radius = em(ImGui::IsItemHovered() || ImGui::IsItemActive() ? 0.43F : 0.36F);
  const vec2 reach(width / 2 - em(0.43F), 0);
  const vec2 thickness(0, em(0.11F));
  const vec2 start = itemCenter() - reach;
  const vec2 knob = start + 2 * std::clamp(share, 0.F, 1.F) * reach;
  list.AddRectFilled(im(start - thickness), im(start + 2.F * reach + thickness),
                     ImGui::GetColorU32(ImGuiCol_FrameBgActive), thickness.y);
  list.AddRectFilled(im(start - thickness), im(knob + thickness), palette().accent, thickness.y);
  list.AddCircleFilled(im(knob), radius, palette().accent);
  return moved;
}

bool beginChooser(const char* id, const char* shown) {
  const vec2 corner = vec(ImGui::GetCursorScreenPos());
  drawIcon(Icon::Down,
           corner + vec2(ImGui::CalcItemWidth() - em(0.8F), ImGui::GetFrameHeight() / 2),
           palette().dim);
  return ImGui::BeginCombo(id, shown, ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLarge);
}

bool option(const char* label, bool chosen) {
  const bool pressed = ImGui::Selectable(label, chosen);
  if (chosen) ImGui::SetItemDefaultFocus();
  return pressed;
}

bool chooser(const char* id, int& index, std::span<const char* const> labels) {
  if (!beginChooser(id, labels[index])) return false;
  const int before = index;
  for (int i = 0; i < static_cast<int>(labels.size()); ++i) {
    if (option(labels[i], i == before)) index = i;
  }
  ImGui::EndCombo();
  return index != before;
}

void rowLabel(std::string_view label, ImU32 color) {
  const float left = ImGui::GetCursorPosX();
  const float width = std::round(kLabelShare * ImGui::GetContentRegionAvail().x);
  ImGui::AlignTextToFramePadding();
  text(label, color);
  ImGui::SameLine();
  ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), left + width));
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
}

bool switchRow(const char* label, bool& value) {
  rowLabel(label);
  return toggle(label, value);
}

}  // namespace mirrorball::ui
