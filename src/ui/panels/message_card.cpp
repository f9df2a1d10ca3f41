#include "ui/panels/message_card.hpp"

#include <algorithm>
#include <cfloat>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "ui/widgets/widgets.hpp"

namespace mirrorball::ui {
namespace {

constexpr double kQuickLoad = 0.3;
constexpr double kNoticeSeconds = 3;

/// Seconds for which the condition has held.
double duration(std::optional<double>& since, bool holds) {
  since = holds ? std::optional(since.value_or(ImGui::GetTime())) : std::nullopt;
  return holds ? ImGui::GetTime() - *since : 0;
}

void drawWords(std::string_view words, ImU32 color, float width) {
  ImGui::AlignTextToFramePadding();
  ImGui::PushTextWrapPos(width);
  text(words, color);
  ImGui::PopTextWrapPos();
}

bool buttonBeside(const char* label) {
  ImGui::SameLine();
  return ImGui::Button(label);
}

bool crossBeside(const char* help) {
  ImGui::SameLine();
  return iconButton("cross", Icon::Close, help);
}

void drawBanners(App& app, float width) {
  for (std::size_t i = 0; i < app.banners().size(); ++i) {
    const Banner& banner = app.banners()[i];
    ImGui::PushID(&banner);
    drawWords(banner.text, banner.isError ? palette().error : 0, width);
    const bool pressed = !banner.button.empty() && buttonBeside(banner.button.c_str());
    const bool dismissed = banner.canBeDismissed && crossBeside("Dismiss");
    ImGui::PopID();
    if (pressed) app.pressBanner(i);
    if (dismissed) app.dismissBanner();
  }
}

void drawMessages(App& app, float width) {
  for (std::size_t i = 0; i < app.messages.all().size(); ++i) {
    const Message& message = app.messages.all()[i];
    if (message.kind == Message::Kind::Notice) {
      drawWords(message.text, 0, width);
      continue;
    }
    ImGui::PushID(static_cast<int>(i));
    drawWords(message.text,
              message.kind == Message::Kind::Error ? palette().error : palette().warning, width);
    const bool accepted = message.offer && buttonBeside("Save it all…");
    if (accepted) app.host.exportFile(*message.offer);
    if (crossBeside("Dismiss") || accepted) app.messages.dismiss(i);
    ImGui::PopID();
  }
}

}  // namespace

void MessageCard::draw(App& app) {
  const std::vector<Message>& messages = app.messages.all();
  const auto notice = std::ranges::find(messages, Message::Kind::Notice, &Message::kind);
  const std::optional<Loading>& load = app.loader.loading();
  if (notice != messages.end() || load) app.display.invalidate();
  if (duration(noticeSince_, notice != messages.end()) > kNoticeSeconds) {
    app.messages.dismiss(notice - messages.begin());
    noticeSince_.reset();
  }
  const bool isSlow = duration(loadingSince_, load.has_value()) > kQuickLoad;
  if (messages.empty() && app.banners().empty() && !isSlow) return;

  const View view = app.display.view();
  const float width = std::clamp(view.size.x - em(13), em(8), em(34));
  // Above the toolbar, since a lesson's diagram is at the top.
  beginCard("messages", view.origin + view.size - vec2(em(0.7F), em(3.9F)), {1, 1}, em(0.6F));
  drawBanners(app, width);
  drawMessages(app, width);
  if (isSlow && load) {
    drawWords(load->name, 0, width);
    const float fraction = std::max(load->fraction, 0.F);
    if (crossBeside("Cancel (Escape)")) app.loader.cancel();
    ImGui::ProgressBar(fraction, {-FLT_MIN, em(0.25F)}, "");
  }
  ImGui::End();
}

}  // namespace mirrorball::ui
