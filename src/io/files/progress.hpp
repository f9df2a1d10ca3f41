// How long work reports where it is, and learns that it should stop.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/result.hpp"

namespace mirrorball {

/// Gets the file being worked on and the share of it that is done. Returning false cancels.
using Progress = std::function<bool(std::string_view file, float share)>;

inline Result<> report(const Progress& progress, std::string_view file, float share) {
  if (!progress || progress(file, share)) return {};
  return failure(std::string(file) + ": cancelled");
}

}  // namespace mirrorball
