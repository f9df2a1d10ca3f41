// What a lesson adds to Markdown: links that set the demo up, questions, and the fences `quote`,
// `starter` and `check`.
#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "course/lesson.hpp"
#include "course/link.hpp"
#include "course/moved_shaders.hpp"
#include "io/files/paths.hpp"

namespace mirrorball {
namespace {

using Kind = TextNode::Kind;

/// Without its version, since a link that has one stands for a whole state.
std::string queryOf(const Link& link) {
  const std::string query = linkQuery(link);
  return "?" + query.substr(query.find('&') + 1);
}

/// Also checks it, so that a slip in a link is found by its author and not by a student.
Result<> resolveQuery(std::string& target, const std::string& lesson) {
  Result<Link> link = parseLink(target);
  if (!link) return failure("in the link " + target.substr(0, 80) + ", " + link.error().message);
  const std::string asWritten = queryOf(*link);
  for (std::string* source : {&link->lesson, &link->sources.scene, &link->sources.sky})
    *source = besideFile(lesson, *source);
  for (std::string& model : link->sources.models) model = besideFile(lesson, model);
  if (queryOf(*link) != asWritten) target = queryOf(*link);
  return {};
}

/// Empty for any other scheme than the web's and `otherScheme`, since it might run a script.
std::string safeAddress(const std::string& target, std::string_view otherScheme,
                        const std::string& lesson) {
  if (isWebAddress(target) || target.starts_with(otherScheme)) return target;
  return target.contains(':') || target.starts_with('#') ? "" : besideFile(lesson, target);
}

Result<> resolveLink(std::string& target, const std::string& lesson) {
  if (target.starts_with('?')) return resolveQuery(target, lesson);
  const std::string file = target.substr(0, target.find('#'));
  const bool isLesson = !target.contains(':') && extension(file) == ".md";
  target = isLesson ? queryOf({.lesson = besideFile(lesson, file)})
                    : safeAddress(target, "mailto:", lesson);
  return {};
}

Result<> readQuotation(TextNode& block, const CodePlace& place, bool isShader) {
  block.kind = Kind::Quotation;
  block.target = (isShader ? "shaders/" : "src/") + place.path;
  if (!isShader) return {};  // The build has filled it in.
  const Result<std::string> file = shownShader(place.path);
  if (!file) return failure("in a quote, " + file.error().message);
  const Result<std::string> code = quoteFunction(*file, place.function);
  if (!code) return failure("in a quote, " + place.path + " " + code.error().message);
  block.text = *code;
  return {};
}

Result<> readStarter(TextNode& block, const CodePlace& place, Lesson& lesson) {
  const std::string path = lesson.addShader(place.path);
  if (path != place.path) {
    lesson.warnings.push_back("The starter for " + place.path +
                              " is shown as text, since it would not fit " + path + ".");
    block.target = "glsl";
    return {};
  }
  const Result<std::string> shown = shownShader(path);
  if (!shown) return failure("in a starter, " + shown.error().message);
  const Exercise& exercise = lesson.exercises.emplace_back(place, std::move(block.text));
  block = {Kind::Exercise, place.function, path};
  const Result<> laid = exercise.layOver(lesson.starters.try_emplace(path, *shown).first->second);
  return laid ? laid : failure("in a starter, " + laid.error().message);
}

Result<> readChecks(const TextNode& block, const CodePlace& place, Lesson& lesson) {
  const auto exercise = std::ranges::find(lesson.exercises, place, &Exercise::place);
  if (exercise == lesson.exercises.end())
    return failure("```" + block.target.substr(0, 80) + " must follow a starter of the same name");
  const Result<std::vector<Check>> checks = parseChecks(block.text);
  if (!checks) return failure(checks.error());
  exercise->checks.append_range(*checks);
  return {};
}

std::optional<CodePlace> placeAfter(std::string_view fence, const TextNode& block) {
  if (block.kind != Kind::Listing || !block.target.starts_with(fence)) return std::nullopt;
  return CodePlace::read(std::string_view(block.target).substr(fence.size()));
}

Result<> readNode(TextNode& node, Lesson& lesson) {
  if (node.kind == Kind::Link) return resolveLink(node.target, lesson.name);
  if (node.kind == Kind::Picture)
    node.target = safeAddress(node.target, "data:image/", lesson.name);
  if (node.kind == Kind::Quote) readQuestion(node);
  if (node.kind == Kind::Listing && node.target == "math")
    node = {Kind::Paragraph, {}, {}, {{Kind::Equation, node.text}}};
  if (const auto place = placeAfter("glsl quote ", node)) return readQuotation(node, *place, true);
  if (const auto place = placeAfter("cpp quote ", node)) return readQuotation(node, *place, false);
  if (const auto place = placeAfter("glsl starter ", node))
    return readStarter(node, *place, lesson);
  if (const auto place = placeAfter("check ", node)) return readChecks(node, *place, lesson);
  return {};
}

}  // namespace

Result<> readBlocks(std::vector<TextNode>& blocks, Lesson& lesson) {
  for (TextNode& node : blocks) {
    if (Result<> read = readNode(node, lesson); !read) return read;
    if (Result<> read = readBlocks(node.children, lesson); !read) return read;
  }
  std::erase_if(blocks, [](const TextNode& it) { return placeAfter("check ", it).has_value(); });
  return {};
}

}  // namespace mirrorball
