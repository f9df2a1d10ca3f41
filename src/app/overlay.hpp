// What is drawn over the picture. The application works without one.
#pragma once

#include "app/input.hpp"

namespace mirrorball {

class Overlay {
 public:
  virtual ~Overlay() = default;

  /// True if the event was the overlay's, so that the camera must not have it.
  virtual bool input(const InputEvent& event) = 0;
  virtual bool needsFrame() const = 0;
  /// The points that docked panels take from the surface's left, top, right and bottom.
  virtual vec4 insets() const = 0;
  /// Called with the frame's picture drawn and the default framebuffer to draw on.
  virtual void draw(double now) = 0;
  /// Forget every GL object.
  virtual void releaseGpu() = 0;
};

}  // namespace mirrorball
