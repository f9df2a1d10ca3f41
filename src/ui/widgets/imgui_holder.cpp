#include "ui/widgets/imgui_holder.hpp"

#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cfloat>
#include <string_view>
#include <utility>
#include <variant>

#include "gl/api.hpp"
#include "ui/widgets/widgets.hpp"

namespace mirrorball::ui {
namespace {

// A window that fits its contents takes two frames to find its size.
constexpr int kFramesToSettle = 3;
constexpr double kTooltipSeconds = 0.8;

ImGuiKey imguiKey(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, ImGuiKey>, 14> kNamed{{
      {"Tab", ImGuiKey_Tab},
      {"ArrowLeft", ImGuiKey_LeftArrow},
      {"ArrowRight", ImGuiKey_RightArrow},
      {"ArrowUp", ImGuiKey_UpArrow},
      {"ArrowDown", ImGuiKey_DownArrow},
      {"PageUp", ImGuiKey_PageUp},
      {"PageDown", ImGuiKey_PageDown},
      {"Home", ImGuiKey_Home},
      {"End", ImGuiKey_End},
      {"Delete", ImGuiKey_Delete},
      {"Backspace", ImGuiKey_Backspace},
      {" ", ImGuiKey_Space},
      {"Enter", ImGuiKey_Enter},
      {"Escape", ImGuiKey_Escape},
  }};
  for (const auto& [known, key] : kNamed) {
    if (known == name) return key;
  }
  const int letter = name.size() == 1 ? std::tolower(static_cast<unsigned char>(name[0])) : 0;
  return letter >= 'a' && letter <= 'z' ? static_cast<ImGuiKey>(ImGuiKey_A + letter - 'a')
                                        : ImGuiKey_None;
}

void addModifiers(ImGuiIO& io, Modifiers modifiers) {
  io.AddKeyEvent(ImGuiMod_Shift, modifiers.shift);
  io.AddKeyEvent(ImGuiMod_Ctrl, modifiers.control);
  io.AddKeyEvent(ImGuiMod_Alt, modifiers.alt);
}

}  // namespace

ImGuiHolder::ImGuiHolder(Host& host, bool takesTab)
    : context_(ImGui::CreateContext()), takesTab_(takesTab) {
  ImGui::SetCurrentContext(context_);
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = io.LogFilename = nullptr;
  io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
  io.ConfigInputTextCursorBlink = false;  // Blinking would need frames.
  io.ConfigDragClickToInputText = true;
  io.ConfigMacOSXBehaviors = false;  // Command arrives as Control.
  io.ClipboardUserData = &host;
  io.GetClipboardTextFn = [](void* owner) { return static_cast<Host*>(owner)->pastedText(); };
  io.SetClipboardTextFn = [](void* owner, const char* words) {
    static_cast<Host*>(owner)->copyText(words);
  };
  ImGui_ImplOpenGL3_Init(gl::kGlslVersion);
  framesOwed_ = kFramesToSettle;
}

ImGuiHolder::~ImGuiHolder() {
  ImGui::SetCurrentContext(context_);
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext(context_);
}

void ImGuiHolder::wake() {
  framesOwed_ = kFramesToSettle;
  woken_ = true;
}

bool ImGuiHolder::needsFrame() const {
  return framesOwed_ > 0 || !context_->InputEventsQueue.empty() || now_ < awakeUntil_;
}

bool ImGuiHolder::inUse() const { return captured_ || !context_->OpenPopupStack.empty(); }

/// A dialog's field asks for text only some frames after it opens.
bool ImGuiHolder::holdsKeyboard() const {
  return context_->IO.WantTextInput || !context_->OpenPopupStack.empty();
}

/// Dear ImGui itself knows only after a frame of hovering, which a finger never gives it.
bool ImGuiHolder::covers(vec2 position) const {
  const auto isUnder = [&](const ImGuiWindow* window) {
    return window->Active && (window->Flags & ImGuiWindowFlags_NoMouseInputs) == 0 &&
           !window->IsFallbackWindow && window->OuterRectClipped.Contains(im(position));
  };
  return !context_->OpenPopupStack.empty() || std::ranges::any_of(context_->Windows, isUnder);
}

bool ImGuiHolder::input(const InputEvent& event) {
  ImGui::SetCurrentContext(context_);
  ImGuiIO& io = context_->IO;
  if (const auto* moved = std::get_if<PointerEvent>(&event)) return pointer(*moved);
  if (const auto* pressed = std::get_if<KeyEvent>(&event)) return key(*pressed);
  if (const auto* wheel = std::get_if<WheelEvent>(&event); wheel != nullptr && hovering_) {
    io.AddMouseWheelEvent(wheel->notches.x, wheel->notches.y);
    wake();
    return true;
  }
  if (const auto* typed = std::get_if<TextEvent>(&event); typed != nullptr && holdsKeyboard()) {
    io.AddInputCharacter(typed->character);
    wake();
    return true;
  }
  if (std::holds_alternative<BlurEvent>(event)) {
    io.ClearInputKeys();
    if (captured_) wake();
    captured_.reset();
    othersDown_ = 0;
  }
  return false;
}

bool ImGuiHolder::pointer(const PointerEvent& event) {
  ImGuiIO& io = context_->IO;
  const bool ends = event.phase == PointerPhase::Up || event.phase == PointerPhase::Cancel;
  if (captured_ && *captured_ != event.id) return true;
  const bool aimed = captured_ || (othersDown_ == 0 && event.phase != PointerPhase::Leave &&
                                   covers(event.position));
  if (!aimed) {
    if (event.phase == PointerPhase::Down) ++othersDown_;
    if (ends) othersDown_ = event.touch ? std::max(othersDown_ - 1, 0) : 0;
    if (std::exchange(hovering_, false)) {
      io.AddMousePosEvent(-FLT_MAX, -FLT_MAX);
      wake();
    }
    // A click on the picture takes the keyboard back.
    if (event.phase == PointerPhase::Down &&
        (std::exchange(navigating_, false) || io.WantTextInput)) {
      ImGui::ClearActiveID();
      ImGui::FocusWindow(nullptr);
      wake();
    }
    return false;
  }
  if (event.phase == PointerPhase::Leave) return true;

  hovering_ = true;
  addModifiers(io, event.modifiers);
  io.AddMouseSourceEvent(event.touch ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
  // A cancelled pointer has no position, and must not count as a click where it was.
  const vec2 position = event.phase == PointerPhase::Cancel ? vec2(-FLT_MAX) : event.position;
  io.AddMousePosEvent(position.x, position.y);
  if (event.phase == PointerPhase::Down) {
    captured_ = event.id;
    navigating_ = false;
    io.AddMouseButtonEvent(static_cast<int>(event.button), true);
  } else if (ends) {
    captured_.reset();
    for (int button = 0; button < 3; ++button) io.AddMouseButtonEvent(button, false);
  }
  wake();
  return true;
}

bool ImGuiHolder::key(const KeyEvent& event) {
  ImGuiIO& io = context_->IO;
  const bool busy = holdsKeyboard();
  if (event.down && event.key == "Tab" && takesTab_) navigating_ = true;
  const bool isUndo =
      event.modifiers.control && (event.key == "z" || event.key == "Z" || event.key == "y");
  const bool aimed = busy || (navigating_ && !isUndo);
  const ImGuiKey pressed = imguiKey(event.key);
  // A release always reaches both sides, so that neither is left with a key held.
  if (!aimed && (event.down || pressed == ImGuiKey_None || !ImGui::IsKeyDown(pressed)))
    return false;

  addModifiers(io, event.modifiers);
  if (pressed != ImGuiKey_None) io.AddKeyEvent(pressed, event.down);
  if (event.down && event.key == "Escape" && !busy) navigating_ = false;
  wake();
  return event.down;
}

void ImGuiHolder::beginFrame(const Look& look, const Surface& surface, double now) {
  ImGui::SetCurrentContext(context_);
  if (look.fontSize != look_.fontSize || look.pixelRatio != look_.pixelRatio) {
    loadFonts(look);
    if (look_.fontSize > 0) {
      ImGui_ImplOpenGL3_DestroyFontsTexture();
      ImGui_ImplOpenGL3_CreateFontsTexture();
    }
  }
  if (look != look_) applyStyle(look);
  look_ = look;
  pixels_ = surface.pixels;

  ImGuiIO& io = context_->IO;
  io.DisplaySize = im(surface.points);
  // The backend truncates the product of the two.
  io.DisplayFramebufferScale = im((vec2(surface.pixels) + 0.01F) / surface.points);
  io.DeltaTime = static_cast<float>(std::clamp(now - now_, 1e-3, 0.25));
  if (std::exchange(woken_, false)) awakeUntil_ = hovering_ ? now + kTooltipSeconds : now;
  now_ = now;
  framesOwed_ = std::max(framesOwed_ - 1, 0);

  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
  // Fading in would need frames.
  if (ImGui::GetTopMostPopupModal() != nullptr) context_->DimBgRatio = 1;
  sharpen(*ImGui::GetBackgroundDrawList());
}

void ImGuiHolder::endFrame(unsigned framebuffer) {
  ImGui::Render();
  // A window takes its size from the last frame's contents, so a change of them needs another.
  for (const ImGuiWindow* window : context_->Windows) {
    const vec2 contents = vec(window->DC.CursorMaxPos) - vec(window->DC.CursorStartPos);
    const vec2 growth = glm::abs(contents - vec(window->ContentSize));
    const bool fits = (window->Flags & ImGuiWindowFlags_AlwaysAutoResize) != 0;
    if (window->Active && (window->Appearing || (fits && std::max(growth.x, growth.y) > 2))) {
      framesOwed_ = std::max(framesOwed_, 2);
    }
  }
  const bool keyHeld =
      std::any_of(std::begin(context_->IO.KeysData), std::end(context_->IO.KeysData),
                  [](const ImGuiKeyData& key) { return key.Down; });
  // Held keys repeat.
  if (keyHeld && (navigating_ || context_->IO.WantTextInput)) framesOwed_ = kFramesToSettle;

  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glViewport(0, 0, pixels_.x, pixels_.y);
  if (ImGui::GetDrawData()->TotalVtxCount > 0)
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace mirrorball::ui
