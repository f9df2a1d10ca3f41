// Turns the items that some views can see into few instanced draws, nearest first. A pass adds all
// its views, uploads once, and then draws.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "gl/device.hpp"
#include "passes/gpu_scene.hpp"
#include "passes/view.hpp"

namespace mirrorball {

struct Draw {
  int batch = 0;
  int level = 0;   ///< Of a built-in shape's detail.
  int probe = -1;  ///< Of the one item, if it is a reflector that has one.
  int firstInstance = 0;
  int instances = 0;
};

struct DrawRange {
  std::size_t first = 0;
  std::size_t end = 0;
};

struct Selection {
  std::optional<ViewRect> within = ViewRect::whole();  ///< Nothing: do not cull.
  bool instanced = true;
};

class DrawList {
 public:
  void clear();

  template <typename Wanted>
  DrawRange add(const GpuScene& scene, const View& view, const Selection& selection,
                Wanted wanted) {
    keys_.clear();
    for (const Item& item : scene.items) {
      if (wanted(item)) consider(scene, view, selection, item);
    }
    return group(selection.instanced);
  }

  void upload();
  std::span<const Draw> operator[](DrawRange range) const {
    return std::span(draws_).subspan(range.first, range.end - range.first);
  }

  /// Draws with the program in use, after giving it the view, the items and the batch's maps.
  void submit(gl::Device& device, GpuScene& scene, const View& view, const Draw& draw,
              gl::Program& program, gl::Cull cull = gl::Cull::Back) const;

 private:
  void consider(const GpuScene& scene, const View& view, const Selection& selection,
                const Item& item);
  DrawRange group(bool instanced);

  std::vector<std::uint64_t> keys_;
  std::vector<Draw> draws_;
  std::vector<float> instances_;
  gl::Buffer instanceBuffer_;
};

}  // namespace mirrorball
