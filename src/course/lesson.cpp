#include "course/lesson.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/assets.hpp"
#include "core/text_scan.hpp"
#include "course/moved_shaders.hpp"
#include "io/files/paths.hpp"
#include "io/files/plain_text.hpp"
#include "scene/file/scene_file.hpp"

namespace mirrorball {
namespace {

constexpr int kLessonVersion = 1;
constexpr std::size_t kMaxLessonBytes = std::size_t{1} << 20U;

void readHeader(Json header, Lesson& lesson) {
  const Json version = header.required("version");
  if (version.number(kLessonVersion) != kLessonVersion) {
    version.fail("this release reads lessons of version 1");
  }
  header.allowKeys({"version", "title", "summary", "scene", "settings", "controls", "shaders"});
  lesson.title = header.required("title").text();
  lesson.summary = header["summary"].text();
  if (const Json scene = header["scene"]; scene.isObject()) {
    lesson.scene = readScene(scene);
  } else {
    lesson.scenePath = scene.text();
  }
  lesson.settings = readSettings(header["settings"]);
  for (const Json& control : header["controls"].items()) {
    const Result<const SettingInfo*> info =
        findSetting(lesson.controls.emplace_back(control.text()));
    if (!info) control.fail(info.error().message);
  }
  for (const Json& shader : header["shaders"].items()) {
    const Result<std::string> text = shownShader(lesson.addShader(shader.text()));
    if (!text) shader.fail(text.error().message);
  }
}

/// Removes the YAML that site generators put between two lines of dashes, and gives its title.
std::string takeFrontMatter(std::string_view& text) {
  std::string_view rest = text;
  if (trimmed(takeLine(rest)) != "---" || !rest.substr(0, lineLength(rest)).contains(':'))
    return "";
  std::string_view title;
  while (!rest.empty()) {
    const std::string_view line = takeLine(rest);
    if (line.starts_with("title:")) title = trimmed(line.substr(6));
    if (trimmed(line) != "---") continue;
    text = rest;
    const bool isQuoted = title.size() > 1 && (title[0] == '"' || title[0] == '\'');
    return std::string(isQuoted ? title.substr(1, title.size() - 2) : title);
  }
  return "";
}

/// Notes without a header are named by their first heading, or else by their file.
void takeTitle(std::vector<TextNode>& blocks, Lesson& lesson) {
  const bool opensWithHeading = !blocks.empty() && blocks[0].kind == TextNode::Kind::Heading;
  if (lesson.title.empty())
    lesson.title = opensWithHeading ? wordsOf(blocks[0]) : stem(lesson.name);
  if (opensWithHeading && wordsOf(blocks[0]) == lesson.title) blocks.erase(blocks.begin());
}

}  // namespace

std::string Lesson::addShader(const std::string& path) {
  const std::optional<std::string> moved = newPlaceOfShader(path);
  std::string place = moved.value_or(path);
  if (std::ranges::contains(shaders, place)) return place;
  shaders.push_back(place);
  if (moved)
    warnings.push_back("This lesson names " + path + ", which has moved to " + place + ".");
  return place;
}

bool hasLessonHeader(std::string_view source) {
  source = plainText("", source).value_or("");
  return source.substr(std::min(source.find_first_not_of(" \t\r\n"), source.size()))
      .starts_with("```json");
}

Result<Lesson> parseLesson(std::string_view source, const std::string& name) {
  if (source.size() > kMaxLessonBytes) return errorIn(name, "a lesson may be at most 1 MB");
  Result<std::string_view> text = plainText(name, source);
  if (!text) return failure(text.error());
  const std::size_t start = text->find_first_not_of(" \t\r\n");
  if (start == std::string_view::npos) return errorIn(name, "the file is empty");
  // Many servers answer a wrong address with a page of their own.
  if (lowerCase(text->substr(start, 14)) == "<!doctype html")
    return errorIn(name, "it is a web page, and a lesson is Markdown");

  Lesson lesson{.name = name, .source = std::string(source), .title = takeFrontMatter(*text)};
  const bool hasHeader = hasLessonHeader(*text);
  const std::string_view above = text->substr(0, hasHeader ? text->find('`') : 0);
  Result<std::vector<TextNode>> blocks = parseMarkdown(text->substr(above.size()));
  if (!blocks) return errorIn(name, blocks.error().message);
  if (hasHeader) {
    // The blank lines stand for those above the JSON, so that an error gives the file's own line.
    const std::string header =
        std::string(std::ranges::count(above, '\n') + 1, '\n') + blocks->front().text;
    const JsonDocument document(header, name);
    readHeader(document.root(), lesson);
    if (const Result<> status = document.status(); !status) return failure(status.error());
    blocks->erase(blocks->begin());
  }
  takeTitle(*blocks, lesson);
  if (const Result<> read = readBlocks(*blocks, lesson); !read)
    return errorIn(name, read.error().message);
  lesson.text = std::move(*blocks);
  return lesson;
}

Result<std::string> builtInLessonText(std::string_view name) {
  if (const Result<> known = checkLessonName(name); !known) return failure(known.error());
  return readAsset(std::string(kBuiltCourse).append(name) + ".md");
}

Result<Lesson> builtInLesson(std::string_view name) {
  const Result<std::string> source = builtInLessonText(name);
  if (!source) return failure(source.error());
  return parseLesson(*source, std::string(name));
}

}  // namespace mirrorball
