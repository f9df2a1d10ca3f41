// What the script calls for the course: its lessons, their checks, marking, and slides.
// Those named pageLate... are in the second half of the wasm: see scripts/lib/split_page.ts.
#include <emscripten/emscripten.h>

#include <cmath>
#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "app/grader.hpp"
#include "course/checking.hpp"
#include "io/loading/transfer.hpp"
#include "platform/web/page/page.hpp"
#include "platform/web/page/tell.hpp"
#include "ui/slides.hpp"

namespace mirrorball::web {
namespace {

/// The script marks in an instance of the program that does nothing else.
struct Marking {
  Grader grader;
  Loaded homework;
};

Marking& marking() {
  static auto* const instance = new Marking;
  return *instance;
}

std::string resultJson(const ExerciseResult& result) {
  std::vector<std::string> verdicts;
  verdicts.reserve(result.verdicts.size());
  for (const Verdict& verdict : result.verdicts) {
    verdicts.push_back(
        jsonObject({{"passed", jsonBoolean(verdict.passed)}, {"text", jsonText(verdict.text)}}));
  }
  return jsonObject({{"path", jsonText(result.place.path)},
                     {"headline", jsonText(result.headline)},
                     {"passed", std::to_string(result.passed)},
                     {"total", std::to_string(result.total)},
                     {"error", jsonText(result.error)},
                     {"checks", jsonArray(verdicts)}});
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void pageCourse() { answer(courseJson(app().course)); }

EMSCRIPTEN_KEEPALIVE void pageSetCourse(const char* json, const char* address) {
  Result<Course> course = parseCourse(json, address, &builtInCourse());
  if (succeeded(course)) app().course = std::move(*course);
}

EMSCRIPTEN_KEEPALIVE bool pageIsBuiltInLesson(const char* name) {
  return builtInCourse().find(name) != nullptr;
}

EMSCRIPTEN_KEEPALIVE void pageLesson() {
  answer(app().document().lesson != nullptr ? lessonJson(*app().document().lesson) : "null");
}

EMSCRIPTEN_KEEPALIVE void pageStudentName() { answer(app().keeper.studentName()); }

EMSCRIPTEN_KEEPALIVE void pageSetStudentName(const char* name) {
  app().keeper.setStudentName(name);
}

EMSCRIPTEN_KEEPALIVE void pageLateFinishFetching(int ticket) {
  app().loader.finishFetching(ticket);
}

/// Needs the GL context.
EMSCRIPTEN_KEEPALIVE void pageLateCheckExercises() {
  const Document& document = app().document();
  std::vector<std::string> results;
  if (document.lesson) {
    for (const ExerciseResult& result :
         checkExercises(document.lesson->exercises, document.shaderEdits()))
      results.push_back(resultJson(result));
  }
  answer(jsonArray(results));
}

/// Needs the GL context, and answers with RGBA bytes. The camera is turned about its target by
/// `turn` radians. Returns false if the path tracer has more to add.
EMSCRIPTEN_KEEPALIVE bool pageLateSlide(int width, int height, double time, float turn) {
  Camera camera = app().camera();
  const vec3 arm = camera.position - camera.target;
  camera.position = camera.target + vec3(std::cos(turn) * arm.x + std::sin(turn) * arm.z, arm.y,
                                         std::cos(turn) * arm.z - std::sin(turn) * arm.x);
  if (!page().slides) page().slides = std::make_shared<ui::Slides>(app());
  const Result<Image> image = page().slides->draw({{width, height}, time, camera, false});
  if (succeeded(image)) answerWithPixels(*image);
  return !tracesPaths(app().settings()) || app().display.renderer().settled();
}

EMSCRIPTEN_KEEPALIVE void pageLateEndSlides() { page().slides.reset(); }

EMSCRIPTEN_KEEPALIVE void pageLateAddMarkingLesson(const char* name, const char* text) {
  Result<Lesson> lesson = parseLesson(text, name);
  if (succeeded(lesson)) marking().grader.lessons.push_back(std::move(*lesson));
}

/// Takes what the worker made of a zip, and answers with the lesson that it names.
EMSCRIPTEN_KEEPALIVE void pageLateTakeHomework(const char* packed, std::size_t size) {
  marking().homework = unpack({packed, size}).given;
  const auto read = readHomework(marking().homework.extras);
  answer(read && *read ? (*read)->link.lesson : "");
}

EMSCRIPTEN_KEEPALIVE void pageLateMark(const char* file) {
  answer(markJson(marking().grader.mark(file, marking().homework)));
}

/// Of the homework that was marked last. Answers with RGBA bytes and returns the width.
EMSCRIPTEN_KEEPALIVE int pageLateDrawHomework() {
  const Result<Image> image = marking().grader.draw(marking().homework);
  return succeeded(image) ? answerWithPixels(*image) : 0;
}

/// `marks` is a JSON array.
EMSCRIPTEN_KEEPALIVE void pageLateMarksCsv(const char* marks) {
  const JsonDocument document(marks, "marks");
  std::vector<Mark> rows;
  for (const Json& mark : document.root().items()) rows.push_back(readMark(mark));
  answer(marksCsv(rows));
}

}  // extern "C"
}  // namespace mirrorball::web
