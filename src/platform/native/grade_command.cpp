#include "platform/native/grade_command.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "app/grader.hpp"
#include "io/files/disk.hpp"
#include "io/files/paths.hpp"
#include "io/image/image_encoding.hpp"
#include "platform/native/disk_host.hpp"
#include "platform/native/headless_context.hpp"
#include "platform/native/isolation.hpp"
#include "platform/native/terminal.hpp"

namespace mirrorball {
namespace {

constexpr int kDeepestFolder = 8;

/// Learning platforms hand over a folder for each student.
void addZipsIn(const std::string& folder, std::vector<std::string>& zips, int depth) {
  std::vector<std::string> names = DiskFiles().list(folder);
  std::ranges::sort(names);
  for (const std::string& name : names) {
    if (name.starts_with('.') || name == "__MACOSX/") continue;
    if (extension(name) == ".zip") zips.push_back(folder + name);
    if (name.ends_with('/') && depth < kDeepestFolder) addZipsIn(folder + name, zips, depth + 1);
  }
}

Result<Lesson> readLesson(const std::string& name) {
  if (isBareName(name)) return builtInLesson(name);
  const Result<Bytes> text = DiskFiles().read(name);
  return text ? parseLesson(**text, name) : failure(text.error());
}

/// Lessons count only if they are named, since one within a folder may be a student's.
Result<std::vector<std::string>> sortInputs(const GradeOptions& options, Grader& grader) {
  std::vector<std::string> zips;
  for (const std::string& input : options.inputs) {
    if (extension(input) == ".md") {
      Result<Lesson> lesson = readLesson(input);
      if (!lesson) return failure(lesson.error());
      grader.lessons.push_back(std::move(*lesson));
    } else if (DiskFiles().list(input).empty()) {
      if (const Result<Bytes> exists = DiskFiles().read(input); !exists)
        return failure(exists.error());
      zips.push_back(input);
    } else {
      addZipsIn(asFolder(input), zips, 0);
    }
  }
  if (zips.empty()) return errorIn(options.inputs.front(), "there is no homework to mark");
  if (options.lesson.empty()) return zips;
  Result<Lesson> lesson = readLesson(options.lesson);
  if (!lesson) return failure(lesson.error());
  grader.onlyLesson = std::move(*lesson);
  return zips;
}

Result<> savePicture(Grader& grader, const Loaded& loaded, const std::string& path) {
  const Result<Image> image = grader.draw(loaded);
  if (!image) return failure(image.error());
  const NamedFile file{std::string(fileName(path)), encodePng(*image)};
  return writeFiles(folderOf(path), {&file, 1});
}

/// It reports before each step that runs a shader, in case that takes the process down.
void markFile(Grader& grader, const std::string& zip, const std::string& picture,
              const Report& report) {
  DiskFiles disk;
  const Result<Loaded> loaded = load(disk, {&zip, 1}, loadOptions({}, {}));
  const auto tell = [&](const Mark& mark) { report(markJson(mark)); };
  Mark mark = grader.mark(zip, loaded, tell);
  tell(mark);
  if (picture.empty() || !loaded || !mark.error.empty()) return;
  const Result<> saved = savePicture(grader, *loaded, picture);
  if (saved) mark.picture = picture;
  if (!saved) mark.remarks.push_back("No picture: " + saved.error().message);
  tell(mark);
}

}  // namespace

Result<std::vector<Mark>> runGrade(GradeOptions options) {
  std::unique_ptr<HeadlessContext> context;  // First, so that it outlives the grader.
  Grader grader;
  const Result<std::vector<std::string>> zips = sortInputs(options, grader);
  if (!zips) return failure(zips.error());
  options.inputs.append_range(*zips);
  options.inputs.push_back(options.lesson);
  if (!options.csv.empty()) {
    if (Result<> free = checkOutput(options.csv, options.inputs); !free)
      return failure(free.error());
    if (options.pictures.empty())
      options.pictures = folderOf(options.csv).append(stem(options.csv)) + "-pictures";
  }

  const auto work = [&](std::size_t job, const Report& report) {
    const std::string& zip = (*zips)[job];
    if (!context) {
      Result<std::unique_ptr<HeadlessContext>> made = HeadlessContext::create();
      if (!made) return report(markJson({.file = zip, .error = made.error().message}));
      context = std::move(*made);
    }
    // Most students leave the file's name as it was, so pictures are numbered as the rows are.
    const std::string name = std::to_string(job + 1) + "-" + std::string(stem(zip)) + ".png";
    markFile(grader, zip, options.pictures.empty() ? "" : asFolder(options.pictures) + name,
             report);
  };
  std::vector<Mark> marks;
  TerminalProgress progress;
  const auto done = [&](std::size_t job, const std::string& report, bool wasCutOff) {
    Mark& mark = marks.emplace_back(readMark(JsonDocument(report, "mark").root()));
    mark.file = (*zips)[job];
    if (wasCutOff) mark.remarks.emplace_back("Stopped: it took too long, or crashed the driver");
    progress(mark.file, static_cast<float>(job + 1) / static_cast<float>(zips->size()));
  };
  runIsolated({zips->size(), std::chrono::seconds(options.seconds), work, done});

  if (options.csv.empty()) return marks;
  if (const Result<> written = writeFile(options.csv, marksCsv(marks), options.inputs); !written)
    return failure(written.error());
  return marks;
}

}  // namespace mirrorball
