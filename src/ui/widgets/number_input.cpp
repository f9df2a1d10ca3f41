#include "ui/widgets/number_input.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "ui/widgets/widgets.hpp"

namespace mirrorball::ui {
namespace {

/// How a slider's length is spread over a range.
struct Scale {
  double low;
  double high;
  bool whole;

  /// Sizes in texels go by powers of two, with a notch below them for a lowest value such as 0.
  bool doubles() const { return whole && high >= 1024; }
  /// Wide ranges from zero are mostly used near it.
  double exponent() const { return !whole && low >= 0 && high - low > 3 ? 2 : 1; }
  int steps() const {
    if (doubles()) return static_cast<int>(std::log2(high / std::max(low, 8.0)));
    return whole ? static_cast<int>(high - low) : 0;
  }

  double shareOf(double value) const {
    if (doubles()) return 1 - std::log2(high / std::max(value, 1.0)) / steps();
    return std::pow(std::max(value - low, 0.0) / (high - low), 1 / exponent());
  }

  double valueAt(double share) const {
    if (doubles()) return share == 0 ? low : high / std::exp2(std::round((1 - share) * steps()));
    const double value = low + (high - low) * std::pow(share, exponent());
    // Round numbers make short links.
    const double span = exponent() == 1 ? high - low : std::max(value, 0.1);
    const double unit = whole ? 1 : std::pow(10, std::floor(std::log10(span / 40)));
    return std::round(value / unit) * unit + 0.0;  // Adding zero turns -0 into 0.
  }
};

}  // namespace

void selectAllOnDoubleClick() {
  if (!ImGui::IsItemActive() || ImGui::GetMouseClickedCount(ImGuiMouseButton_Left) < 2) return;
  if (ImGuiInputTextState* field = ImGui::GetInputTextState(ImGui::GetActiveID())) {
    field->SelectAll();
    field->SelectedAllMouseLock = true;
  }
}

bool numberInput(double& value, double low, double high, bool whole) {
  const Scale scale{low, high, whole};
  const float fieldWidth = em(2.9F);
  const float gap = em(0.25F);
  auto share = static_cast<float>(std::clamp(scale.shareOf(value), 0.0, 1.0));
  bool changed =
      slider("slider", share, ImGui::GetContentRegionAvail().x - fieldWidth - gap, scale.steps());
  if (changed) value = scale.valueAt(share);

  ImGui::SameLine(0, gap);
  ImGui::SetNextItemWidth(fieldWidth);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.3F), ImGui::GetStyle().FramePadding.y});
  changed |= ImGui::InputDouble("##number", &value, 0, 0, whole ? "%.0f" : "%.3g");
  selectAllOnDoubleClick();
  ImGui::PopStyleVar();
  value = std::clamp(value, low, high);
  return changed;
}

bool numberRow(const char* label, float& value, double low, double high, bool whole) {
  rowLabel(label);
  ImGui::PushID(label);
  double number = value;
  const bool changed = numberInput(number, low, high, whole);
  if (changed) value = static_cast<float>(number);
  ImGui::PopID();
  return changed;
}

}  // namespace mirrorball::ui
