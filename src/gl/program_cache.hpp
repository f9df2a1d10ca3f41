// Builds each variant when it is first needed, and again when its source changes.
#pragma once

#include <deque>
#include <optional>

#include "gl/program.hpp"

namespace mirrorball::gl {

class ProgramCache {
 public:
  explicit ProgramCache(const ShaderSources& sources) : sources_(sources), lastGood_(sources) {}

  Program& get(const Variant& variant);
  /// Why a program that was asked for since the last call cannot be had.
  std::optional<Error> takeError() { return std::exchange(error_, std::nullopt); }

  /// Replaces all the programs whose source changed, or none. Returns their fragment shaders.
  Result<std::vector<std::string_view>> reload();

 private:
  struct Entry {
    Variant variant;
    Program program;
    std::optional<Error> error;
  };

  const ShaderSources& sources_;
  ShaderSources lastGood_;
  std::deque<Entry> entries_;
  std::optional<Error> error_;
};

}  // namespace mirrorball::gl
