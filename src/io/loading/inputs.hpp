// Sorts what the user handed over into kinds, opening folders on the way.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "io/files/files.hpp"

namespace mirrorball {

enum class InputKind : std::uint8_t { Scene, Model, Library, Picture, Zip, BuiltInSky, Other };

struct Input {
  std::string path;
  InputKind kind = InputKind::Other;
  /// Given by itself and not as part of a folder, so the user expects something to come of it.
  bool chosen = true;
};

/// A known extension decides the kind. Only a chosen file without one is read, to look at its
/// start.
Result<std::vector<Input>> sortInputs(Files& files, std::span<const std::string> paths);

}  // namespace mirrorball
