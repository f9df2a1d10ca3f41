#include "ui/panels/inspector.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "ui/widgets/widgets.hpp"
#include "ui/widgets/words.hpp"

namespace mirrorball::ui {
namespace {

// In the order of their enumerations.
constexpr std::array kDepthTests{"off", "less", "less or equal"};
constexpr std::array<const char*, 3> kCulls{"none", "back faces", "front faces"};
constexpr std::array<const char*, 2> kBlends{"off", "over"};

void fact(std::string_view name) {
  ImGui::TableNextColumn();
  note(name);
  ImGui::TableNextColumn();
}

void drawDetails(const gl::PassRecord& pass) {
  if (!ImGui::BeginTable("facts", 2, ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX)) return;
  fact("Target");
  ImGui::Text("%d × %d", pass.size.x, pass.size.y);
  fact("Triangles");
  ImGui::Text("%lld", static_cast<long long>(pass.triangles));
  fact("Depth test");
  text(kDepthTests[std::to_underlying(pass.state.depthTest)]);
  fact("Depth write");
  text(pass.state.depthWrite ? "on" : "off");
  fact("Cull");
  text(kCulls[std::to_underlying(pass.state.cull)]);
  fact("Blend");
  text(kBlends[std::to_underlying(pass.state.blend)]);
  fact("Shader");
  ImGui::TextWrapped("%s", pass.shader.empty() ? "none" : pass.shader.c_str());
  ImGui::PushFont(fonts().mono);
  for (const gl::UniformRecord& uniform : pass.uniforms) {
    fact(uniform.name);
    ImGui::TextWrapped("%s", uniform.value.c_str());
  }
  ImGui::PopFont();
  ImGui::EndTable();
}

/// Right-aligned, ending `fromRight` ems from the panel's edge.
void column(float fromRight, const Words& words, ImU32 color = 0) {
  ImGui::SameLine(ImGui::GetContentRegionMax().x - em(fromRight) -
                  ImGui::CalcTextSize(words.c_str()).x);
  text(words, color);
}

void drawPass(const gl::PassRecord& pass, double slowest) {
  const vec2 corner = vec(ImGui::GetCursorScreenPos()) - vec2(0, em(0.12F));
  const vec2 bar(ImGui::GetContentRegionAvail().x * pass.milliseconds / slowest, em(1.24F));
  ImGui::GetWindowDrawList()->AddRectFilled(im(corner), im(corner + bar),
                                            ImGui::GetColorU32(ImGuiCol_Header), em(0.2F));
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID id = ImGui::GetID(pass.label);
  if (ImGui::Selectable("##pass")) storage.SetBool(id, !storage.GetBool(id));
  drawIcon(storage.GetBool(id) ? Icon::Down : Icon::Right, corner + em(0.62F), palette().dim);
  ImGui::SameLine(0, em(1.3F));
  text(pass.label);
  column(4.8F, formatted("%d %s", pass.draws, pass.draws == 1 ? "draw" : "draws"), palette().dim);
  column(0.3F, formatted("%.2f ms", pass.milliseconds));
  if (storage.GetBool(id)) drawDetails(pass);
}

void drawPasses(const gl::FrameLog& log) {
  double total = 0;
  double slowest = 1e-9;
  int draws = 0;
  for (const gl::PassRecord& pass : log.passes) {
    total += pass.milliseconds;
    slowest = std::max(slowest, pass.milliseconds);
    draws += pass.draws;
  }
  ImGui::PushFont(fonts().heading);
  ImGui::Text("%.1f ms", total);
  ImGui::PopFont();
  ImGui::TextDisabled("%d draws · %d probe faces · %d shadow faces", draws, log.probeFaces,
                      log.shadowFaces);
  ImGui::Separator();
  for (auto pass = log.passes.begin(); pass != log.passes.end(); ++pass) {
    // A row stays open while passes before it come and go.
    const auto namesakes = std::count_if(
        log.passes.begin(), pass,
        [&](const gl::PassRecord& other) { return std::string_view(other.label) == pass->label; });
    ImGui::PushID(pass->label);
    ImGui::PushID(static_cast<int>(namesakes));
    drawPass(*pass, slowest);
    ImGui::PopID();
    ImGui::PopID();
  }
  ImGui::Separator();
  note(
      "The GPU is waited for after each pass, so the sum is more than an ordinary frame takes. "
      "A pass whose result could be kept does not run.");
}

}  // namespace

void Inspector::draw(App& app) {
  if (tab("Passes", !showsTextures_)) showsTextures_ = false;
  ImGui::SameLine();
  if (tab("Textures", showsTextures_)) showsTextures_ = true;
  if (showsTextures_) {
    textures_.draw(app);
  } else {
    drawPasses(app.display.inspection());
  }
}

}  // namespace mirrorball::ui
