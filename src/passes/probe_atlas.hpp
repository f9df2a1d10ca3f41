// Decides which reflectors get a probe, how large, and where in the atlas its faces lie.
// shaders/lib/probe.glsl says what a probe holds.
#pragma once

#include "passes/blocks.hpp"
#include "passes/cube_capture.hpp"

namespace mirrorball {

struct ProbeSlot {
  int reflector = 0;  ///< Index into GpuScene::reflectors.
  ivec2 corner{0};    ///< Of its three by two faces, in the atlas.
  CubeCapture capture;
  bool blank = true;  ///< Its place holds nothing of it yet.
  std::array<int, kCubeFaces> framesWaited{};

  ivec4 faceViewport(int face) const {
    return {corner + capture.size() * ivec2(face / 2, face % 2), ivec2(capture.size())};
  }
};

class ProbeAtlas {
 public:
  /// Gives probes to the reflectors that are largest from `view`, or to none if not `wanted`.
  void arrange(GpuScene& scene, const Scene& source, const RenderSettings& settings,
               const View& view, bool wanted);

  /// The defines of shaders/lib/environment.glsl, for a reflector with this probe (-1 for none).
  void define(gl::Variant& variant, ReflectionMode mode, int probe) const;
  /// Those that a probe's contents need, whatever the mode.
  void defineNeighbours(gl::Variant& variant) const;
  void bind(gl::Program& program, int probe) const;

  const gl::Target& target() const { return target_; }
  /// Whether other probes leave this item out, because shaders meet it exactly.
  static bool isMetExactly(const Batch& batch, const Item& item) {
    return item.probe >= 0 && batch.exactSphere && batch.isSharpReflector();
  }

  std::vector<ProbeSlot> slots;

 private:
  struct Wish {
    int reflector = 0;
    float pixels = 0;
    int size = 0;
    ivec2 corner{0};
  };

  void choose(const GpuScene& scene, const RenderSettings& settings, const View& view);
  ivec2 pack();
  void describe(const GpuScene& scene, const Scene& source, bool withRooms);

  std::vector<Wish> wishes_;
  gl::Target target_;
  gl::Buffer buffer_;
  bool hasMarks_ = false;
  bool hasGlass_ = false;
  bool hasNeighbours_ = false;
};

}  // namespace mirrorball
