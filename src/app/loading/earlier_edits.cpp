#include "app/loading/earlier_edits.hpp"

#include <string>
#include <string_view>

#include "scene/file/json.hpp"

namespace mirrorball {

void migrateEdits(Link& link, std::string_view scene) {
  if (link.edits.empty()) return;
  const float objects = JsonDocument(link.edits, "edit").root()["of"].number();

  // The chessboard was once the default scene. The models of a link count among its objects.
  constexpr float kChessboardObjects = 56;
  if (scene == "default" && objects >= kChessboardObjects) link.sources.scene = "chessboard";

  // This lesson has gained a ninth object, after the others.
  const std::string eight = R"({"of":8,)";
  if (link.lesson == "pbr-ibl" && link.edits.starts_with(eight))
    link.edits.replace(0, eight.size(), R"({"of":9,)");
}

}  // namespace mirrorball
