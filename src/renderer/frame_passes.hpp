// All the passes, and the order in which a frame runs them.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "passes/bloom.hpp"
#include "passes/deferred.hpp"
#include "passes/forward.hpp"
#include "renderer/frame.hpp"
#include "renderer/frame_plan.hpp"

namespace mirrorball {

class FramePasses {
 public:
  FramePasses(const gl::ShaderSources& sources, gl::Linking linking) : device(sources, linking) {}

  /// Leaves the finished picture in `display`, drawing nothing if it is already there. If the
  /// device is then waiting for programs, there is no picture, and the next call starts over.
  Result<> draw(const FrameRequest& request, bool linear);
  void present(const Destination& destination);
  bool settled() const;
  /// Makes the next frame draw everything again, and the sky and its lighting too if asked.
  void forget(bool skyToo);

  Stage stage() { return {device, settings, scene, sky, lighting, lights, probes}; }

  gl::Device device;
  RenderSettings settings;
  FramePlan plan;
  View view;
  FrameBlock frame{};
  std::optional<float> wrongShare;
  std::uint64_t drawings = 0;  ///< Counts the frames that changed any texture.

  GpuScene scene;
  SkyCube sky;
  ImageLighting lighting;
  Lights lights;
  ProbeAtlas probes;
  ProbeCapture probeCapture;
  ProbeFilter probeFilter;
  SphereMaps sphereMaps;
  RayTracer rayTracer;
  Ssao ssao;
  DeferredPass deferred;
  ForwardPass forward;
  Bloom bloom;
  gl::Target radiance;
  gl::Target display;

 private:
  /// What differs from the last frame.
  struct Changes {
    bool lighting = false;  ///< Something that captures show, other than movement.
    bool rays = false;      ///< Or anything else that a ray tracer would see.
    bool picture = false;   ///< Anything at all.
  };

  Changes prepare(const FrameRequest& request, bool linear);
  void uploadFrameBlock();
  void findReflectorsOnScreen();
  void drawScene(const FrameRequest& request);
  void finishPicture();
  void countWrongPixels();

  gl::Buffer frameBuffer_;
  gl::MultisampleTarget multisampled_;
  std::vector<ViewRect> smoothed_;
  ViewRect reflectorsOnScreen_;
  std::optional<Camera> camera_;  ///< Of the last frame; nothing if there is none to build on.
  bool linear_ = false;
};

}  // namespace mirrorball
