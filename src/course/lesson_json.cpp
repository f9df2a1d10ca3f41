// Lessons as the page gets them.
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "course/lesson.hpp"
#include "scene/file/json.hpp"

namespace mirrorball {
namespace {

/// In the order of TextNode::Kind.
constexpr std::array kKindNames{"heading",   "paragraph",   "list",     "item",     "listing",
                                "equation",  "text",        "emphasis", "strong",   "code",
                                "link",      "formula",     "row",      "variable", "name",
                                "number",    "operator",    "space",    "fraction", "root",
                                "subscript", "superscript", "scripts"};
static_assert(kKindNames.size() == static_cast<std::size_t>(TextNode::Kind::Scripts) + 1);

std::string nodesJson(const std::vector<TextNode>& nodes) {
  std::vector<std::string> items;
  items.reserve(nodes.size());
  for (const TextNode& node : nodes) {
    items.push_back(jsonObject({{"kind", jsonText(kKindNames[std::to_underlying(node.kind)])},
                                {"text", jsonText(node.text)},
                                {"target", jsonText(node.target)},
                                {"children", nodesJson(node.children)}}));
  }
  return jsonArray(items);
}

JsonMembers summaryMembers(const Lesson& lesson) {
  return {{"name", jsonText(lesson.name)},
          {"title", jsonText(lesson.title)},
          {"summary", jsonText(lesson.summary)}};
}

}  // namespace

std::string lessonJson(const Lesson& lesson) {
  JsonMembers starters;
  for (const auto& [path, code] : lesson.starters) starters.emplace_back(path, jsonText(code));
  JsonMembers members = summaryMembers(lesson);
  members.emplace_back("controls", jsonTexts(lesson.controls));
  members.emplace_back("shaders", jsonTexts(lesson.shaders));
  members.emplace_back("starters", jsonObject(starters));
  members.emplace_back("text", nodesJson(lesson.text));
  return jsonObject(members);
}

std::string lessonListJson() {
  std::vector<std::string> items;
  for (const std::string_view name : kLessonNames) {
    if (const Result<Lesson> lesson = builtInLesson(name)) {
      items.push_back(jsonObject(summaryMembers(*lesson)));
    }
  }
  return jsonArray(items);
}

}  // namespace mirrorball
