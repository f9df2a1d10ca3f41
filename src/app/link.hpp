// A demo's whole state as a URL query, which is also what a lesson's "try this" holds:
//   v=1&lesson=parallax&camera=0,1,5,0,0,0,45&time=2.5&paused=true&reflection.mode=box
// It never carries shader code.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/host.hpp"
#include "scene/camera.hpp"
#include "scene/settings.hpp"

namespace mirrorball {

struct Link {
  std::string lesson;
  Sources sources;               ///< `scene`, `sky` and `model`. They override the lesson's.
  std::optional<Camera> camera;  ///< Position, target, field of view; 0 keeps the scene's.
  std::optional<double> time;
  std::optional<bool> paused;
  /// `explain`: the ray through the explained pixel, so that it is the same on every screen.
  std::optional<Ray> explained;
  /// `explain` with two numbers: right and down from the picture's centre, in picture heights.
  std::optional<vec2> explainedOffset;
  std::vector<SettingChange> settings;  ///< Every other key.
};

/// The leading "?" is optional, and so is `v`. Settings are checked against the table.
Result<Link> parseLink(std::string_view query);

/// Without a leading "?".
std::string linkQuery(const Link& link);

}  // namespace mirrorball
