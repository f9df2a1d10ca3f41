#include "app/loading/earlier_edits.hpp"

#include <string>

#include "scene/file/json.hpp"

namespace mirrorball {
namespace {

bool opensDefaultScene(const Link& link, const Lesson* lesson) {
  const bool isLessons = link.sources.scene.empty() && lesson != nullptr;
  if (isLessons && lesson->scene) return false;
  const std::string& name = isLessons ? lesson->scenePath : link.sources.scene;
  return name.empty() || name == "default";
}

}  // namespace

void migrateEdits(Link& link, const Lesson* lesson) {
  if (link.edits.empty()) return;
  const float objects = JsonDocument(link.edits, "edit").root()["of"].number();

  // The chessboard was once the default scene. The models of a link count among its objects.
  constexpr float kChessboardObjects = 56;
  if (opensDefaultScene(link, lesson) && objects >= kChessboardObjects)
    link.sources.scene = "chessboard";

  // This lesson has gained a ninth object, after the others.
  const std::string eight = R"({"of":8,)";
  if (link.lesson == "pbr-ibl" && link.edits.starts_with(eight))
    link.edits.replace(0, eight.size(), R"({"of":9,)");
}

}  // namespace mirrorball
