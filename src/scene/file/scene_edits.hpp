// What was done to a scene's objects and lights, as JSON that is short enough for a link:
//
//   {"of": 60, "objects": [[0, 4], [5, {"shape": "box", ...}], {"shape": "torus", ...}], "lights":
//   [...]}
//
// "of" counts the objects of the original. The new list of objects is made of runs of the
// original's, first to last; of objects that take their model and maps from one of the original's;
// and of objects that need none. A list that did not change is left out.
#pragma once

#include <string>
#include <string_view>

#include "scene/scene.hpp"

namespace mirrorball {

struct SceneEdits {
  std::string json;  ///< Empty if nothing changed.
  /// False if objects were left out, because the original lacks their model or maps.
  bool isWhole = true;
};

SceneEdits describeEdits(const Scene& original, const Scene& edited);

Result<Scene> withEdits(const Scene& original, std::string_view json);

}  // namespace mirrorball
