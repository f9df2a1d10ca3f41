// hide_solutions CHECKOUT FOLDER LESSON...: writes, under the folder, copies of the shaders that
// have these lessons' starters in place of their solutions. A site that has them shows them
// instead.
#include <cstdio>
#include <span>
#include <string>

#include "core/assets.hpp"
#include "course/lesson.hpp"
#include "io/files/disk.hpp"
#include "io/files/paths.hpp"

namespace mirrorball {
namespace {

Result<Lesson> readLesson(const std::string& name) {
  if (!isBareName(name)) {
    const Result<Bytes> text = DiskFiles().read(name);
    return text ? parseLesson(**text, name) : failure(text.error());
  }
  const Result<std::string> text = readAsset("assets/lessons/" + name + ".md");
  return text ? parseLesson(*text, name) : errorIn(name, "no built-in lesson has this name");
}

Result<> hideSolutions(const std::string& folder, std::span<char*> names) {
  gl::ShaderSources shown;
  for (const char* name : names) {
    const Result<Lesson> lesson = readLesson(name);
    if (!lesson) return failure(lesson.error());
    if (lesson->exercises.empty()) return errorIn(name, "it has no exercise");
    for (const Exercise& exercise : lesson->exercises) {
      std::string file = shown.text(exercise.place.path).value_or("");
      if (const Result<> laid = exercise.layOver(file); !laid) return laid;
      shown.edits[exercise.place.path] = file;
    }
  }
  for (const auto& [path, text] : shown.edits) {
    const NamedFile file{std::string(fileName(path)), text};
    const std::string place = asFolder(folder).append(kHiddenShaders) + folderOf(path);
    if (const Result<> written = writeFiles(place, {&file, 1}); !written) return written;
  }
  return {};
}

}  // namespace
}  // namespace mirrorball

int main(int argc, char** argv) {
  if (argc < 4) return 2;
  mirrorball::setAssetRoots({argv[1]});
  const auto hidden = mirrorball::hideSolutions(argv[2], std::span(argv, argc).subspan(3));
  if (!hidden) std::fprintf(stderr, "%s\n", hidden.error().message.c_str());
  return hidden ? 0 : 1;
}
