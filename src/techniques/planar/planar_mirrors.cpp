#include "techniques/planar/planar_mirrors.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace mirrorball {
namespace {

View mirrored(View view, vec4 plane) {
  const vec3 normal(plane);
  const float height = glm::dot(plane, vec4(view.eye, 1));
  view.eye -= 2 * height * normal;
  const vec3 normalInView = view.viewFromWorld * normal;
  for (int axis = 0; axis < 3; ++axis) view.viewFromWorld[axis] -= 2 * normal[axis] * normalInView;
  // What lies behind the mirror is cut off. The cut is a hair in front, or the mirror would hide
  // the view.
  view.clipPlane = plane - vec4(0, 0, 0, 2e-4F * height);
  return view;
}

}  // namespace

MirroredViews PlanarMirrors::draw(gl::Device& device, const GpuScene& scene, const View& view,
                                  const Inputs& inputs) {
  if (std::exchange(buildVersion_, scene.buildVersion) != scene.buildVersion && pictures())
    levels_ = {};
  return drawLevel(device, scene, view, ViewRect::whole(), 0, inputs);
}

MirroredViews PlanarMirrors::drawLevel(gl::Device& device, const GpuScene& scene, const View& view,
                                       const ViewRect& region, int depth, const Inputs& inputs) {
  if (depth > inputs.bounces || depth == std::ssize(levels_)) return {};
  auto& [mirrors, target] = levels_[depth];
  findFlatMirrors(scene, view, region, mirrors);
  if (mirrors.empty()) return {};

  // Each level gets half the pictures and memory of the last, so mirrors in mirrors cannot multiply
  // without end.
  if (largestSide_ == 0) largestSide_ = gl::maxTextureSize();
  const int count = std::min(
      {static_cast<int>(mirrors.size()), std::max(kMaxFlatMirrors >> depth, 1),
       (inputs.mostTexels >> depth) / (view.size.x * view.size.y), largestSide_ / view.size.y});
  if (count == 0) return {};
  const int rows =
      target.size().x == view.size.x ? std::max(count, target.size().y / view.size.y) : count;
  target.ensure({view.size.x, rows * view.size.y}, gl::kRgba16f, true);

  MirroredViews views{&target.color, view.size.y};
  for (int i = 0; i < count; ++i) {
    const FlatMirror& mirror = mirrors[i];
    views.planes[i] = mirror.plane;
    const View behind = mirrored(view, mirror.plane);
    const MirroredViews within = drawLevel(device, scene, behind, mirror.rect, depth + 1, inputs);
    const ivec4 corner(0, i * view.size.y, 0, 0);
    inputs.drawScene(behind,
                     {"flat mirrors",
                      target.framebuffer.name(),
                      corner + gl::wholeOf(view.size),
                      {gl::DepthTest::Less, true, scene.options().cull},
                      corner + mirror.rect.pixels(view.size, 2),
                      gl::kColorAndDepth},
                     within);
  }
  return views;
}

}  // namespace mirrorball
