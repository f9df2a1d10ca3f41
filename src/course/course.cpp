#include "course/course.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/assets.hpp"
#include "core/text.hpp"
#include "io/files/paths.hpp"
#include "scene/file/json.hpp"

namespace mirrorball {
namespace {

CourseEntry readEntry(const Json& item, const std::string& path, const Course* known) {
  const std::string name = (item.isObject() ? item.required("lesson") : item).text();
  CourseEntry entry{besideFile(path, name), std::string(stem(name))};
  if (known != nullptr && isBareName(name)) {
    if (const Result<> exists = checkLessonName(name, *known); !exists) {
      item.fail(exists.error().message);
    } else {
      entry = *known->find(name);
    }
  }
  if (!item.isObject()) return entry;
  item.allowKeys({"lesson", "title", "summary", "shaders"});
  entry.title = item["title"].text(entry.title);
  entry.summary = item["summary"].text(entry.summary);
  entry.shaders = item["shaders"].texts();
  return entry;
}

}  // namespace

const CourseEntry* Course::find(std::string_view name) const {
  const auto found = std::ranges::find(lessons, name, &CourseEntry::name);
  return found != lessons.end() ? &*found : nullptr;
}

Result<Course> parseCourse(std::string_view json, const std::string& path, const Course* known) {
  const JsonDocument document(json, path);
  const Json root = document.root();
  if (const Json version = root.required("version"); version.number(1) != 1)
    version.fail("this release reads courses of version 1");
  root.allowKeys({"version", "title", "summary", "parts"});
  Course course{root.required("title").text(), root["summary"].text()};
  for (const Json& part : root.required("parts").items()) {
    part.allowKeys({"title", "lessons"});
    for (const Json& item : part.required("lessons").items()) {
      course.lessons.push_back(readEntry(item, path, known));
      course.lessons.back().part = part["title"].text();
    }
  }
  if (course.lessons.empty()) root["parts"].fail("a course needs a lesson");
  if (const Result<> status = document.status(); !status) return failure(status.error());
  return course;
}

std::string courseJson(const Course& course) {
  std::vector<std::string> parts;
  std::vector<std::string> lessons;
  for (const CourseEntry& entry : course.lessons) {
    lessons.push_back(jsonObject({{"lesson", jsonText(entry.name)},
                                  {"title", jsonText(entry.title)},
                                  {"summary", jsonText(entry.summary)},
                                  {"shaders", jsonTexts(entry.shaders)}}));
    if (&entry != &course.lessons.back() && (&entry + 1)->part == entry.part) continue;
    parts.push_back(jsonObject({{"title", jsonText(entry.part)}, {"lessons", jsonArray(lessons)}}));
    lessons.clear();
  }
  return jsonObject({{"version", "1"},
                     {"title", jsonText(course.title)},
                     {"summary", jsonText(course.summary)},
                     {"parts", jsonArray(parts)}});
}

const Course& builtInCourse() {
  static Course course;
  if (course.lessons.empty()) {
    const std::string index = readAsset(std::string(kBuiltCourse) + "index.json").value_or("");
    course = parseCourse(index, "", nullptr).value_or(Course());
  }
  return course;
}

Result<> checkLessonName(std::string_view name, const Course& course) {
  if (course.find(name) != nullptr) return {};
  std::vector<std::string_view> names;
  names.reserve(course.lessons.size());
  for (const CourseEntry& entry : course.lessons) names.emplace_back(entry.name);
  return unknownName("lesson", name, names);
}

std::string besideFile(const std::string& file, const std::string& path) {
  if (isBareName(path) || isBareName(file) || path.contains(':')) return path;
  const std::size_t rootEnd = isWebAddress(file) ? file.find('/', file.find("//") + 2) : 0;
  if (path.starts_with("//")) return path;
  if (path.starts_with('/')) return file.substr(0, rootEnd) + path;
  std::string beside = normalPath(folderOf(file) + path) + (path.ends_with('/') ? "/" : "");
  return isBareName(beside) ? "./" + beside : beside;
}

}  // namespace mirrorball
