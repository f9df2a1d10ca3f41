// The small pictures of textures that the interface shows. It asks for the same ones in the same
// order frame after frame, so each is drawn again only when it would differ.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>

#include "frame/frame.hpp"
#include "render/texture_viewer.hpp"

namespace mirrorball {

class Previews {
 public:
  /// Those of the last frame may now be drawn over.
  void restart() { inUse_ = 0; }

  const gl::Texture& next(Frame& frame, const ViewedTexture& viewed, const Look& look, ivec2 size) {
    if (inUse_ == previews_.size()) previews_.emplace_back();
    Preview& preview = previews_[inUse_++];
    const Subject subject{viewed, look, frame.drawings};
    if (preview.target.ensure(size, gl::kRgba8) || preview.subject != subject) {
      drawPreview(frame.device, viewed, look, frame.lighting.sky, preview.target);
      preview.subject = frame.device.programs.isWaiting() ? Subject() : subject;
    }
    return preview.target.color;
  }

 private:
  struct Subject {
    ViewedTexture viewed;
    Look look;
    std::uint64_t drawings = 0;

    bool operator==(const Subject&) const = default;
  };

  struct Preview {
    gl::Target target;
    Subject subject;
  };

  std::deque<Preview> previews_;
  std::size_t inUse_ = 0;
};

}  // namespace mirrorball
