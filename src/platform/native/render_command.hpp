// mirrorball render [FILE...] -o OUT: the settled picture, or a sequence of them.
#pragma once

#include <string>

#include "io/image/image_encoding.hpp"
#include "platform/native/disk_host.hpp"

namespace mirrorball {

struct RenderOptions {
  std::string output;
  ImageFileType type = ImageFileType::Png;
  ivec2 size{0};
  int frames = 0;  ///< 0 is one picture, with no number in its name.
  double framesPerSecond = 30;
  bool withDiagram = false;
};

Result<> runRender(const Startup& startup, const RenderOptions& options);

}  // namespace mirrorball
