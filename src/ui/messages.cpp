#include "ui/messages.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "ui/widgets.hpp"

namespace mirrorball::ui {
namespace {

constexpr double kQuickLoad = 0.3;
constexpr double kNoticeSeconds = 3;

/// Seconds for which the condition has held.
double duration(std::optional<double>& since, bool holds) {
  since = holds ? std::optional(since.value_or(ImGui::GetTime())) : std::nullopt;
  return holds ? ImGui::GetTime() - *since : 0;
}

/// True if its cross was pressed.
bool drawLine(std::string_view words, ImU32 color, float width, const char* crossHelp) {
  ImGui::AlignTextToFramePadding();
  ImGui::PushTextWrapPos(width);
  text(words, color);
  ImGui::PopTextWrapPos();
  if (crossHelp == nullptr) return false;
  ImGui::SameLine();
  return iconButton("cross", Icon::Close, crossHelp);
}

}  // namespace

void Messages::draw(App& app) {
  const std::vector<Message>& messages = app.messages();
  const auto notice = std::ranges::find_if(
      messages, [](const Message& message) { return message.kind == Message::Kind::Notice; });
  if (notice != messages.end() || app.loading()) app.invalidate();
  if (duration(noticeSince_, notice != messages.end()) > kNoticeSeconds) {
    app.dismiss(notice - messages.begin());
    noticeSince_.reset();
  }
  const bool loading = duration(loadingSince_, app.loading().has_value()) > kQuickLoad;
  const bool shaderBroken =
      !app.shaderError().empty() && app.settings().uiPanel != UiPanel::Shaders;
  if (messages.empty() && !loading && !shaderBroken) return;

  const View view = app.view();
  const float width = std::min(em(34), view.size.x - em(4));
  beginCard("messages", view.origin + vec2(view.size.x - em(0.7F), em(0.7F)), {1, 0}, em(0.6F));
  if (shaderBroken) {
    drawLine(std::string_view(app.shaderError()).substr(0, app.shaderError().find('\n')),
             palette().error, width, nullptr);
  }
  for (std::size_t i = 0; i < messages.size(); ++i) {
    const Message::Kind kind = messages[i].kind;
    const ImU32 color = kind == Message::Kind::Error ? palette().error : palette().warning;
    const bool stays = kind != Message::Kind::Notice;
    ImGui::PushID(static_cast<int>(i));
    if (drawLine(messages[i].text, stays ? color : 0, width, stays ? "Dismiss" : nullptr))
      app.dismiss(i);
    ImGui::PopID();
  }
  if (loading) {
    const float fraction = std::max(app.loading()->fraction, 0.F);
    if (drawLine(app.loading()->name, 0, width, "Cancel (Escape)")) app.cancelLoad();
    ImGui::ProgressBar(fraction, {-FLT_MIN, em(0.25F)}, "");
  }
  ImGui::End();
}

}  // namespace mirrorball::ui
