#include "gl/shader_sources.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "core/assets.hpp"
#include "core/text_scan.hpp"
#include "gl/glsl_text.hpp"

namespace mirrorball::gl {
namespace {

// GLSL can number files too, but Mesa loses that number in some messages.
constexpr std::size_t kLinesPerFile = 10000;

/// Each file comes once, where it is first named, so includes belong outside any #if.
Result<> append(const ShaderSources& sources, const std::string& path, ExpandedShader& shader) {
  if (std::ranges::contains(shader.files, path)) return {};
  Result<std::string> text = sources.text(path);
  if (!text) return failure(text.error());
  if (sources.mostSteps > 0 && sources.edits.contains(path))
    text = withLoopCondition(*text, "--gStepsLeft >= 0");
  const std::size_t lineZero = shader.files.size() * kLinesPerFile;
  shader.files.push_back(path);
  shader.text += "#line " + std::to_string(lineZero + 1) + "\n";

  constexpr std::string_view kInclude = "#include \"";
  std::string_view rest = *text;
  for (int number = 1; !rest.empty(); ++number) {
    std::string_view line = takeLine(rest);
    if (!line.starts_with(kInclude)) {
      shader.text.append(line).push_back('\n');
      continue;
    }
    line.remove_prefix(kInclude.size());
    const Result<> included = append(sources, std::string(line.substr(0, line.find('"'))), shader);
    if (!included) {
      return failure(path + ":" + std::to_string(number) + ": " + included.error().message);
    }
    shader.text += "#line " + std::to_string(lineZero + number + 1) + "\n";
  }
  return {};
}

}  // namespace

Result<std::string> ShaderSources::text(const std::string& path) const {
  if (const auto edit = edits.find(path); edit != edits.end()) return edit->second;
  if (path.contains("..")) return failure(path + ": lies outside shaders/");
  return readAsset("shaders/" + path);
}

Result<ExpandedShader> ShaderSources::expand(const std::string& path,
                                             const std::string& library) const {
  ExpandedShader shader;
  if (mostSteps > 0) shader.text = "int gStepsLeft = " + std::to_string(mostSteps) + ";\n";
  Result<> appended = append(*this, path, shader);
  if (appended && !library.empty()) appended = append(*this, library, shader);
  if (!appended) return failure(appended.error());
  return shader;
}

// Browsers and Apple write "ERROR: 0:12: ...", Mesa "0:12(5): ..." and NVIDIA "0(12) : ...".
std::string nameFilesInLog(const std::string& log, const std::vector<std::string>& files) {
  std::string named;
  for (std::string_view rest = log; !rest.empty();) {
    std::string line(takeLine(rest));
    if (line.empty() || line.starts_with("WARNING: ")) continue;
    if (line.contains("): warning")) continue;
    const char* start = line.c_str() + (line.starts_with("ERROR: ") ? 7 : 0);
    char* end = nullptr;
    if (start[0] == '0' && (start[1] == ':' || start[1] == '(')) {
      const std::size_t number = std::strtoul(start + 2, &end, 10);
      const std::size_t message = line.find(": ", static_cast<std::size_t>(end - line.c_str()));
      if (message != std::string::npos && number / kLinesPerFile < files.size()) {
        line = files[number / kLinesPerFile] + ":" + std::to_string(number % kLinesPerFile) +
               line.substr(message);
      }
    }
    named += (named.empty() ? "" : "\n") + line;
  }
  return named;
}

}  // namespace mirrorball::gl
