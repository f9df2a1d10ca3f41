// Reads a built-in lesson as a student does: opens it, follows its links, and looks at the picture.
#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "course/lesson.hpp"
#include "gpu/studio.hpp"
#include "platform/native/disk_host.hpp"

namespace mirrorball::test {

/// What the screen shows, without the diagram. Colours run from 0 to 1, as they are encoded.
struct Sight {
  Image image;
  View view;
  std::optional<float> wrongShare;

  /// The pixel that shows a point of the world.
  ivec2 pixelOf(vec3 point) const { return ivec2(view.project(point).value_or(vec2(-1))); }
  vec3 color(ivec2 pixel) const;
  // Each of these is over the pixels within `reach` of one, or else over all.
  vec3 mean(ivec2 pixel = ivec2(0), int reach = 1000) const;
  float share(const std::function<bool(vec3)>& holds, ivec2 pixel = ivec2(0),
              int reach = 1000) const;
  /// The mean step from one pixel to the next, which noise raises and blur lowers.
  float grain(ivec2 pixel = ivec2(0), int reach = 1000) const;
  /// The share of pixels that differ visibly.
  float differs(const Sight& other, ivec2 pixel = ivec2(0), int reach = 1000) const;

  vec3 at(vec3 point, int reach = 1) const { return mean(pixelOf(point), reach); }
  /// The same with the encoding undone, and the channels averaged.
  float light(vec3 point, int reach = 1) const;
};

class LessonReader : public Studio {
 protected:
  static constexpr ivec2 kSize{256, 144};

  void SetUp() override;
  void TearDown() override;

  App& app() { return host_.app(); }
  Sight open(const std::string& lesson);
  void go(const std::string& query);
  Sight look();

 private:
  DiskHost host_;
};

/// Fails unless the test follows every link under "Try this".
class TryThis : public LessonReader {
 protected:
  void TearDown() override;
  /// The link whose words start like this. `more` is added to its query.
  Sight follow(const std::string& words, const std::string& more = "");

 private:
  std::set<std::string> followed_;
};

/// The queries of those that set the demo up, by their words.
std::map<std::string, std::string> linksIn(const TextNode& node);

bool isRed(vec3 color);
bool isBlack(vec3 color);

}  // namespace mirrorball::test
