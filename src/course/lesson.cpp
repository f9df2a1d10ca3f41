#include "course/lesson.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/assets.hpp"
#include "core/text.hpp"
#include "course/link.hpp"
#include "course/moved_shaders.hpp"
#include "io/files/paths.hpp"
#include "scene/file/scene_file.hpp"

namespace mirrorball {
namespace {

constexpr int kLessonVersion = 1;
constexpr std::size_t kMaxLessonBytes = std::size_t{1} << 20U;
constexpr std::string_view kStarterFence = "glsl starter ";
constexpr std::size_t kNone = std::string_view::npos;

std::string_view withoutByteOrderMark(std::string_view source) {
  return source.substr(source.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

Result<std::string> shippedShader(const std::string& path) {
  if (path.ends_with(".glsl") && path.find("..") == kNone) {
    if (Result<std::string> text = readAsset("shaders/" + path)) return text;
  }
  return failure("there is no shader \"" + path.substr(0, 80) + '"');
}

/// Returns where the file is now.
std::string addShader(const std::string& path, Lesson& lesson) {
  const std::optional<std::string> moved = newPlaceOfShader(path);
  const std::string place = moved.value_or(path);
  if (std::ranges::contains(lesson.shaders, place)) return place;
  lesson.shaders.push_back(place);
  if (moved)
    lesson.warnings.push_back("This lesson names " + path + ", which has moved to " + place + ".");
  return place;
}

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
    const Result<std::string> text = shippedShader(addShader(shader.text(), lesson));
    if (!text) shader.fail(text.error().message);
  }
}

/// A path in a lesson is relative to the lesson, wherever the page that shows it may be.
std::string besideLesson(const std::string& lesson, const std::string& source) {
  if (isBareName(source) || isBareName(lesson) || source.contains(':')) return source;
  const std::size_t rootEnd = isWebAddress(lesson) ? lesson.find('/', lesson.find("//") + 2) : 0;
  if (source.starts_with("//")) return source;
  if (source.starts_with('/')) return lesson.substr(0, rootEnd) + source;
  std::string path = normalPath(folderOf(lesson) + source) + (source.ends_with('/') ? "/" : "");
  return isBareName(path) ? "./" + path : path;
}

/// Also checks them, so that a slip in a link is found by its author and not by a student.
Result<> resolveLinks(TextNode& node, const std::string& lesson) {
  if (node.kind == TextNode::Kind::Link && node.target.starts_with('?')) {
    Result<Link> link = parseLink(node.target);
    if (!link)
      return failure("in the link " + node.target.substr(0, 80) + ", " + link.error().message);
    const std::string asWritten = linkQuery(*link);
    for (std::string* source : {&link->lesson, &link->sources.scene, &link->sources.sky}) {
      *source = besideLesson(lesson, *source);
    }
    for (std::string& model : link->sources.models) model = besideLesson(lesson, model);
    // Without its version, since a link that has one stands for a whole state.
    const std::string resolved = linkQuery(*link);
    if (resolved != asWritten) node.target = "?" + resolved.substr(resolved.find('&') + 1);
  }
  for (TextNode& child : node.children) {
    if (Result<> resolved = resolveLinks(child, lesson); !resolved) return resolved;
  }
  return {};
}

/// Where a definition lies: it starts at the left margin, and ends where its braces balance.
std::optional<std::pair<std::size_t, std::size_t>> findFunction(std::string_view glsl,
                                                                const std::string& name) {
  const std::string opening = " " + name + "(";
  for (std::size_t at = glsl.find(opening); at != kNone; at = glsl.find(opening, at + 1)) {
    const std::size_t start = glsl.rfind('\n', at) + 1;
    if (glsl.find(' ', start) != at) continue;
    int depth = 0;
    for (std::size_t end = at; end < glsl.size(); ++end) {
      if (glsl[end] == '{') ++depth;
      if (glsl[end] == '}' && --depth == 0) return std::pair{start, end + 1};
    }
  }
  return {};
}

/// "lib/reflect.glsl" stands for that whole file, and "lib/reflect.glsl NAME" for one function.
Result<> addStarter(const std::string& place, const std::string& code, Lesson& lesson) {
  const std::size_t space = place.find(' ');
  const std::string path = place.substr(0, space);
  const Result<std::string> shipped = shippedShader(path);
  if (!shipped) return failure(shipped.error());
  addShader(path, lesson);
  std::string& starter = lesson.starters.try_emplace(path, *shipped).first->second;
  if (space == kNone) {
    starter = code;
    return {};
  }
  const std::string name = place.substr(space + 1);
  const auto range = findFunction(starter, name);
  if (!range) return failure(path + " has no function \"" + name.substr(0, 80) + '"');
  starter.replace(range->first, range->second - range->first, code, 0, code.size() - 1);
  return {};
}

}  // namespace

bool looksLikeLesson(std::string_view source) {
  source = withoutByteOrderMark(source);
  return source.substr(std::min(source.find_first_not_of(" \t\r\n"), source.size()))
      .starts_with("```json");
}

Result<Lesson> parseLesson(std::string_view source, const std::string& name) {
  if (source.size() > kMaxLessonBytes) return failure(name + ": a lesson may be at most 1 MB");
  if (!looksLikeLesson(source)) {
    return failure(name + ": a lesson must be UTF-8 text that opens with a ```json block");
  }
  Result<std::vector<TextNode>> blocks = parseMarkdown(withoutByteOrderMark(source));
  if (!blocks) return failure(name + ":" + blocks.error().message);

  Lesson lesson;
  lesson.name = name;
  lesson.source = source;
  // The blank lines stand for those above the JSON, so that an error gives the file's own line.
  const std::string_view above = source.substr(0, source.find('`'));
  const std::string header =
      std::string(std::ranges::count(above, '\n') + 1, '\n') + blocks->front().text;
  const JsonDocument document(header, name);
  readHeader(document.root(), lesson);
  if (const Result<> status = document.status(); !status) return failure(status.error());

  for (TextNode& block : std::span(*blocks).subspan(1)) {
    if (const Result<> links = resolveLinks(block, name); !links)
      return failure(name + ": " + links.error().message);
    if (block.kind != TextNode::Kind::Listing || !block.target.starts_with(kStarterFence)) {
      lesson.text.push_back(std::move(block));
      continue;
    }
    const std::string place = block.target.substr(kStarterFence.size());
    if (const std::string path = place.substr(0, place.find(' ')); newPlaceOfShader(path)) {
      const std::string now = addShader(path, lesson);
      lesson.warnings.push_back("The starter for " + path +
                                " is shown as text, since it would not fit " + now + ".");
      block.target = "glsl";
      lesson.text.push_back(std::move(block));
      continue;
    }
    const Result<> added = addStarter(place, block.text, lesson);
    if (!added) return failure(name + ": in a starter, " + added.error().message);
  }
  return lesson;
}

Result<std::string> builtInLessonText(std::string_view name) {
  if (!std::ranges::contains(kLessonNames, name)) {
    return unknownName("lesson", name, kLessonNames);
  }
  return readAsset("assets/lessons/" + std::string(name) + ".md");
}

Result<Lesson> builtInLesson(std::string_view name) {
  const Result<std::string> source = builtInLessonText(name);
  if (!source) return failure(source.error());
  return parseLesson(*source, std::string(name));
}

}  // namespace mirrorball
