// mirrorball bench [FILE...]: the median time of a frame of playback, and of each of its passes.
#pragma once

#include <string>

#include "platform/native/disk_host.hpp"

namespace mirrorball {

struct BenchOptions {
  ivec2 size{0};
  int frames = 0;
  bool orbit = false;
  bool json = false;
};

/// The text for standard output.
Result<std::string> runBench(const Startup& startup, const BenchOptions& options);

}  // namespace mirrorball
