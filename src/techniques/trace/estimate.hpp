// Each pixel's mean over the paths so far, and the picture that is made of those: see
// shaders/trace/paths/estimate.glsl and denoise.glsl.
#pragma once

#include <array>
#include <cstdint>

#include "gl/device.hpp"

namespace mirrorball {

class Estimate {
 public:
  void resize(ivec2 size);
  ivec2 size() const { return means_.size(); }
  gl::Program& bind(gl::Program& program) const {
    return program.set("uMeans", means_).set("uGuides", guides_);
  }

  /// A texture cannot be read while it is drawn to. So new means go into a strip, whose pass this
  /// begins, and `keepStrip` copies them into place.
  void beginStrip(gl::Device& device, int rows) const;
  void keepStrip(int firstRow, int rows) const;
  int stripRows() const { return strip_[0].size().y; }

  static gl::Variant shader() { return {"trace/paths/denoise.glsl"}; }
  void makePicture(gl::Device& device, int samples, bool denoises);
  const gl::Texture& picture() const { return stages_[0].color; }

 private:
  enum class Stage : std::uint8_t { Copy, Separate, Blur, BlurAndJoin };

  gl::Texture means_;
  gl::Texture guides_;
  std::array<gl::Texture, 2> strip_;
  gl::Framebuffer stripFramebuffer_;
  std::array<gl::Target, 2> stages_;
};

}  // namespace mirrorball
