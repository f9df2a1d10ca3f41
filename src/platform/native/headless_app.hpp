// The application, loaded and with a GL context, for the commands that need no display.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "platform/native/disk_host.hpp"
#include "platform/native/headless_context.hpp"

namespace mirrorball {

class HeadlessApp {
 public:
  /// `size` is that of the frames to come.
  Result<> open(const Startup& startup, ivec2 size);

  App& app() { return host_.app(); }
  const std::vector<std::string>& inputs() const { return host_.inputs(); }
  bool filesGaveSky() const { return host_.filesGaveSky(); }
  /// With the scene's exact field of view, whatever the picture's shape.
  FrameRequest request();

 private:
  std::unique_ptr<HeadlessContext> context_;  // First, so that it outlives the renderer.
  DiskHost host_;
};

}  // namespace mirrorball
