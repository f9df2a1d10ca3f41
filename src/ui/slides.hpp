// The present view with its diagram, as a picture of any size, for a slide or a frame of a video.
#pragma once

#include <memory>

#include "app/app.hpp"

namespace mirrorball::ui {

class ImGuiHolder;

struct Slide {
  ivec2 size{0};
  double time = 0;
  Camera camera;
  /// Otherwise a path-traced picture gets one more slice, and is done once the renderer is settled.
  bool finishesPaths = true;
};

/// Call it outside any frame of Dear ImGui, with the GL context current.
class Slides {
 public:
  explicit Slides(App& app);
  ~Slides();

  Result<Image> draw(const Slide& slide);

 private:
  Result<Image> drawOnSurface(const Slide& slide);

  App& app_;
  std::unique_ptr<ImGuiHolder> imgui_;
};

}  // namespace mirrorball::ui
