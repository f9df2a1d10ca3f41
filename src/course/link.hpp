// A demo's whole state as a URL query, which is also what a lesson's "try this" holds:
//   v=1&lesson=parallax&camera=0,1,5,0,0,0,45&time=2.5&paused=true&reflection.mode=box
// It never carries shader code.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/loading/load_request.hpp"
#include "scene/graph/camera.hpp"
#include "scene/settings/settings.hpp"

namespace mirrorball {

struct Link {
  std::string lesson;
  /// `scene`, `sky`, `model`, and `also` for each further model. They override the lesson's.
  Sources sources;
  std::string edits;             ///< `edit`: see scene/file/scene_edits.hpp.
  std::optional<Camera> camera;  ///< Position, target, field of view; 0 keeps the scene's.
  std::optional<double> time;
  std::optional<bool> paused;
  /// `explain`: the ray through the explained pixel, so that it is the same on every screen.
  std::optional<Ray> explained;
  /// `explain` with two numbers: right and down from the picture's centre, in picture heights.
  std::optional<vec2> explainedOffset;
  std::vector<SettingChange> settings;  ///< Every other key.
};

/// For what an author wrote: any fault is an error. The leading "?" is optional, and so is `v`.
Result<Link> parseLink(std::string_view query);

/// For an address that has been through mail or a learning platform. It ignores the parameters that
/// those add. A damaged value, or a near miss of a real key, is left out and added to `problems`.
Result<Link> salvageLink(std::string_view query, std::vector<std::string>& problems);

/// "a%20b" and "a+b" both give "a b".
std::string percentDecoded(std::string_view text);

/// Without a leading "?".
std::string linkQuery(const Link& link);

}  // namespace mirrorball
