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

void heading(std::string_view title) {
  ImGui::TableNextColumn();
  text(title, palette().accent);
  ImGui::TableNextColumn();
}

void codeFact(std::string_view name, std::string_view code) {
  fact(name);
  ImGui::PushTextWrapPos();
  text(code.empty() ? "none" : code, 0, fonts().mono);
  ImGui::PopTextWrapPos();
}

void drawState(const gl::PassRecord& pass) {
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
}

/// Of the pass's last draw.
void drawInputs(const gl::PassRecord& pass) {
  heading("Vertex buffers");
  if (pass.buffers.empty()) note("None: the vertex shader makes one triangle of gl_VertexID.");
  for (const gl::BufferRecord& buffer : pass.buffers) {
    fact(buffer.name);
    ImGui::TextWrapped("%zu × %s, %zu bytes", buffer.count, buffer.type, buffer.bytes);
    if (!buffer.firstValues.empty()) text(buffer.firstValues, palette().dim, fonts().mono);
  }
  heading("Uniforms");
  for (const gl::UniformRecord& uniform : pass.uniforms) codeFact(uniform.name, uniform.value);
}

/// Right-aligned, ending `fromRight` ems from the panel's edge.
void column(float fromRight, const Words& words, ImU32 color = 0) {
  ImGui::SameLine(ImGui::GetContentRegionMax().x - em(fromRight) -
                  ImGui::CalcTextSize(words.c_str()).x);
  text(words, color);
}

/// True if it is unfolded.
bool drawPass(const gl::PassRecord& pass, double slowest) {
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
  return storage.GetBool(id);
}

void offerGBuffer(App& app) {
  const auto isGBuffer = [](const TextureInfo& it) { return it.label.starts_with("gbuffer"); };
  if (std::ranges::any_of(app.display.renderer().textures(), isGBuffer)) return;
  ImGui::Separator();
  note("This frame has no G-buffer. Only deferred shading fills one.");
  if (app.settings().pipeline == Pipeline::Deferred || !ImGui::Button("Set Pipeline to deferred"))
    return;
  app.run(command::adjust(**findSetting("pipeline"), std::to_underlying(Pipeline::Deferred)));
}

}  // namespace

void Inspector::drawShaders(const App& app, const gl::Variant& shader) {
  if (sources_.edits != app.document().shaderEdits()) {
    sources_.edits = app.document().shaderEdits();
    interfaces_.clear();
  }
  auto known =
      std::ranges::find_if(interfaces_, [&](const auto& it) { return it.first == shader; });
  if (known == interfaces_.end())
    known = interfaces_.emplace(known, shader, interfaceOf(shader, sources_));
  heading("Vertex shader");
  note(shader.vertex);
  codeFact("in", known->second.vertexInputs);
  codeFact("out", known->second.vertexOutputs);
  heading("Fragment shader");
  note(shader.fragment);
  codeFact("in", known->second.fragmentInputs);
  codeFact("out", known->second.fragmentOutputs);
}

void Inspector::drawPasses(const App& app) {
  const gl::FrameLog& log = app.display.inspection();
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
    if (drawPass(*pass, slowest) &&
        ImGui::BeginTable("facts", 2, ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX)) {
      drawState(*pass);
      if (!pass->shader.fragment.empty()) {
        drawShaders(app, pass->shader);
        drawInputs(*pass);
      }
      ImGui::EndTable();
    }
    ImGui::PopID();
    ImGui::PopID();
  }
  ImGui::Separator();
  note(
      "The GPU is waited for after each pass, so the sum is more than an ordinary frame takes. "
      "A pass whose result could be kept does not run.");
}

void Inspector::draw(App& app) {
  if (tab("Passes", !showsTextures_)) showsTextures_ = false;
  ImGui::SameLine();
  if (tab("Textures", showsTextures_)) showsTextures_ = true;
  if (showsTextures_) {
    textures_.draw(app);
    offerGBuffer(app);
  } else {
    drawPasses(app);
  }
}

}  // namespace mirrorball::ui
