// make_course CHECKOUT FOLDER: writes the built-in course into the folder. Each lesson gets the C++
// that it quotes, and is opened once, so that a quotation which has drifted fails the build.
#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

#include "core/assets.hpp"
#include "core/text_scan.hpp"
#include "course/lesson.hpp"
#include "io/files/disk.hpp"
#include "io/files/paths.hpp"
#include "scene/file/json.hpp"

namespace mirrorball {
namespace {

Result<std::string> withQuotations(const std::string& path) {
  constexpr std::string_view kFence = "```cpp quote ";
  Result<std::string> lesson = readAsset(path);
  if (!lesson) return lesson;
  std::string filled;
  for (std::string_view rest = *lesson; !rest.empty();) {
    const std::string_view line = takeLine(rest);
    filled.append(line) += '\n';
    if (!line.starts_with(kFence)) continue;
    const CodePlace place = CodePlace::read(line.substr(kFence.size()));
    const Result<std::string> file = readAsset("src/" + place.path);
    if (!file) return errorIn(path, file.error().message);
    const Result<std::string> code = quoteFunction(*file, place.function);
    if (!code) return errorIn(path, place.path + " " + code.error().message);
    filled += *code;
  }
  return filled;
}

Result<> makeCourse(const std::string& folder) {
  const std::string list = "assets/course.json";
  Result<Course> course = parseCourse(readAsset(list).value_or(""), list, nullptr);
  if (!course) return failure(course.error());
  std::vector<NamedFile> files;
  for (CourseEntry& entry : course->lessons) {
    const Result<std::string> text = withQuotations("assets/lessons/" + entry.name + ".md");
    const Result<Lesson> lesson = text ? parseLesson(*text, entry.name) : failure(text.error());
    if (!lesson) return failure(lesson.error());
    entry = {entry.name, lesson->title, lesson->summary, entry.part, lesson->shaders};
    files.push_back({entry.name + ".md", *text});
  }
  files.push_back({"index.json", compactJson(courseJson(*course))});
  return writeFiles(folder, files);
}

}  // namespace
}  // namespace mirrorball

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  mirrorball::setAssetRoots({argv[1]});
  const mirrorball::Result<> made = mirrorball::makeCourse(argv[2]);
  if (!made) std::fprintf(stderr, "%s\n", made.error().message.c_str());
  return made ? 0 : 1;
}
