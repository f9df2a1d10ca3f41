#include "ui/panels/shader_interface.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/text_scan.hpp"
#include "gl/glsl_text.hpp"
#include "io/files/plain_text.hpp"

namespace mirrorball::ui {
namespace {

/// The conditions around declarations only ever ask whether one of some switches is on.
bool holds(std::string_view condition, const gl::Variant& variant, bool isVertex) {
  bool isOn = isVertex && condition.contains("VERTEX");
  for (std::size_t index = 0; index < gl::kSwitchNames.size(); ++index)
    isOn = isOn || (variant.switches[index] != 0 && condition.contains(gl::kSwitchNames[index]));
  return isOn != condition.starts_with("#ifndef");
}

void readStage(const Result<gl::ExpandedShader>& shader, const gl::Variant& variant, bool isVertex,
               std::string& inputs, std::string& outputs) {
  const std::string code = shader ? gl::withoutComments(shader->text) : "";
  std::vector<bool> conditions;
  for (std::string_view rest = code; !rest.empty();) {
    std::string_view line = takeLine(rest);
    if (line.starts_with("#if")) conditions.push_back(holds(line, variant, isVertex));
    if (line.starts_with("#else") && !conditions.empty()) conditions.back().flip();
    if (line.starts_with("#endif") && !conditions.empty()) conditions.pop_back();
    if (std::ranges::contains(conditions, false)) continue;

    if (line.starts_with("layout")) line = trimmed(line.substr(line.find(')') + 1));
    const std::string_view word = line.substr(0, line.find(' '));
    const bool isOutput = word == "out" || (word == "VARYING" && isVertex);
    if (!isOutput && word != "in" && word != "VARYING") continue;
    std::string& list = isOutput ? outputs : inputs;
    list.append(list.empty() ? "" : "\n") +=
        trimmed(line.substr(0, line.find(';')).substr(word.size()));
  }
}

}  // namespace

ShaderInterface interfaceOf(const gl::Variant& variant, const gl::ShaderSources& sources) {
  ShaderInterface found;
  readStage(sources.expand(std::string(variant.vertex)), variant, true, found.vertexInputs,
            found.vertexOutputs);
  readStage(sources.expand(std::string(variant.fragment), std::string(variant.library)), variant,
            false, found.fragmentInputs, found.fragmentOutputs);
  return found;
}

}  // namespace mirrorball::ui
