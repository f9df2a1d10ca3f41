#include "gpu/lessons/reader.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "gl/api.hpp"

namespace mirrorball::test {
namespace {

vec3 meanOver(const Image& image, ivec2 center, int reach,
              const std::function<vec3(ivec2)>& value) {
  const ivec2 low = glm::max(center - reach, 0);
  const ivec2 high = glm::min(center + reach, ivec2(image.width, image.height) - 2);
  EXPECT_TRUE(low.x <= high.x && low.y <= high.y) << "that is outside the picture";
  vec3 sum(0);
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) sum += value({x, y});
  }
  return sum / static_cast<float>((high.x - low.x + 1) * (high.y - low.y + 1));
}

}  // namespace

vec3 Sight::color(ivec2 pixel) const {
  const unsigned texel = image.texels[image.index(pixel.x, pixel.y)];
  return vec3(texel & 255U, texel >> 8U & 255U, texel >> 16U & 255U) / 255.F;
}

vec3 Sight::mean(ivec2 pixel, int reach) const {
  return meanOver(image, pixel, reach, [&](ivec2 it) { return color(it); });
}

float Sight::share(const std::function<bool(vec3)>& holds, ivec2 pixel, int reach) const {
  return meanOver(image, pixel, reach, [&](ivec2 it) { return vec3(holds(color(it)) ? 1 : 0); }).x;
}

float Sight::grain(ivec2 pixel, int reach) const {
  const auto step = [&](ivec2 it) {
    return vec3(difference(color(it), color(it + ivec2(1, 0))) +
                difference(color(it), color(it + ivec2(0, 1))));
  };
  return meanOver(image, pixel, reach, step).x / 2;
}

float Sight::differs(const Sight& other, ivec2 pixel, int reach) const {
  const auto isOther = [&](ivec2 it) {
    return vec3(difference(color(it), other.color(it)) > 0.05F ? 1 : 0);
  };
  return meanOver(image, pixel, reach, isOther).x;
}

float Sight::light(vec3 point, int reach) const {
  const vec3 sum =
      meanOver(image, pixelOf(point), reach, [&](ivec2 it) { return image.linear(it.x, it.y); });
  return (sum.r + sum.g + sum.b) / 3;
}

bool isRed(vec3 color) { return color.r > 0.25F && color.r > 1.7F * std::max(color.g, color.b); }

bool isBlack(vec3 color) { return maxComponent(color) < 0.04F; }

std::map<std::string, std::string> linksIn(const TextNode& node) {
  std::map<std::string, std::string> links;
  if (node.kind == TextNode::Kind::Link && node.target.starts_with('?') &&
      !node.target.contains("lesson="))
    links[wordsOf(node)] = node.target;
  for (const TextNode& child : node.children) links.merge(linksIn(child));
  return links;
}

void LessonReader::SetUp() {
  if (gl::kDesktopGl) GTEST_SKIP() << "What the lessons say does not depend on the kind of GL.";
  Studio::SetUp();
  app().display.resize({vec2(kSize), kSize});
}

Sight LessonReader::open(const std::string& lesson) {
  host_.open({.link = {.lesson = lesson, .paused = true}});
  EXPECT_TRUE(host_.wait());
  return look();
}

void LessonReader::go(const std::string& query) {
  EXPECT_TRUE(app().loader.followLink(query));
  const Result<> loaded = host_.wait();
  EXPECT_TRUE(loaded) << loaded.error().message;
}

Sight LessonReader::look() {
  FrameRequest frame = app().display.request();
  frame.settle = true;
  Renderer& gpu = app().display.renderer();
  Sight sight{gpu.renderImage(frame).value(), app().display.view(), gpu.wrongShare()};
  return sight;
}

Sight TryThis::follow(const std::string& words, const std::string& more) {
  const auto links = linksIn({.children = app().document().lesson->text});
  const auto link = links.lower_bound(words);
  if (link == links.end() || !link->first.starts_with(words)) {
    ADD_FAILURE() << "no link starts with " << words;
  } else {
    followed_.insert(link->first);
    go(link->second + more);
  }
  return look();
}

void LessonReader::TearDown() {
  if (IsSkipped()) return;
  app().display.releaseGpu();
  // This context has no default framebuffer, so what is drawn to the screen is refused.
  for (GLenum error = glGetError(); error != GL_NO_ERROR; error = glGetError())
    EXPECT_EQ(error, GL_INVALID_FRAMEBUFFER_OPERATION);
}

void TryThis::TearDown() {
  if (!app().document().lesson) return;
  bool isInSection = false;
  for (const TextNode& block : app().document().lesson->text) {
    if (block.kind == TextNode::Kind::Heading) isInSection = wordsOf(block) == "Try this";
    for (const auto& [words, query] : linksIn(block))
      EXPECT_TRUE(!isInSection || followed_.contains(words)) << "nothing is said of: " << words;
  }
  LessonReader::TearDown();
}

}  // namespace mirrorball::test
