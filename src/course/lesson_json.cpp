// A lesson as the page gets it.
#include <array>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "course/lesson.hpp"
#include "scene/file/json.hpp"

namespace mirrorball {
namespace {

/// In the order of TextNode::Kind.
constexpr std::array kKindNames{"heading",  "paragraph", "list",     "item", "listing",  "quote",
                                "rule",     "table",     "row",      "cell", "question", "choice",
                                "answer",   "quotation", "exercise", "text", "entity",   "break",
                                "emphasis", "strong",    "struck",   "code", "link",     "picture",
                                "formula",  "equation"};
static_assert(kKindNames.size() == static_cast<std::size_t>(TextNode::Kind::Equation) + 1);

std::string nodesJson(const std::vector<TextNode>& nodes) {
  std::vector<std::string> items;
  items.reserve(nodes.size());
  for (const TextNode& node : nodes) {
    items.push_back(jsonObject({{"kind", jsonText(kKindNames[std::to_underlying(node.kind)])},
                                {"text", jsonText(node.text)},
                                {"target", jsonText(node.target)},
                                {"children", nodesJson(node.children)}}));
  }
  return compactJson(jsonArray(items));
}

}  // namespace

std::string lessonJson(const Lesson& lesson) {
  JsonMembers starters;
  for (const auto& [path, code] : lesson.starters) starters.emplace_back(path, jsonText(code));
  return jsonObject({{"name", jsonText(lesson.name)},
                     {"title", jsonText(lesson.title)},
                     {"summary", jsonText(lesson.summary)},
                     {"controls", jsonTexts(lesson.controls)},
                     {"shaders", jsonTexts(lesson.shaders)},
                     {"starters", jsonObject(starters)},
                     {"text", nodesJson(lesson.text)}});
}

}  // namespace mirrorball
