// Builds each variant when it is first needed, and again when its source changes.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gl/program.hpp"

namespace mirrorball::gl {

/// Some drivers take seconds over a program. A page must not stand still meanwhile, so where it can
/// it has them linked in the background, side by side, and tries its frame again when they are
/// done.
enum class Linking : std::uint8_t { Wait, InBackground };

class ProgramCache {
 public:
  /// `constants` is GLSL that every shader starts with.
  ProgramCache(const ShaderSources& sources, std::string constants, Linking linking)
      : sources_(sources),
        lastGood_(sources),
        constants_(std::move(constants)),
        linking_(linking) {}

  /// It may still be linking, or have failed. Then it draws nothing.
  Program& get(Variant variant);
  /// Starts to link it, and says whether that is done. Unlike `get`, it never holds up the frame.
  bool isReady(const Variant& variant) {
    const bool wasWaiting = std::exchange(waiting_, false);
    get(variant);
    return !std::exchange(waiting_, wasWaiting);
  }
  /// Runs `draw`, within which `get` gives programs of the shaders as they ship.
  auto withoutEdits(bool isWanted, const auto& draw) {
    const bool before = std::exchange(ignoresEdits_, isWanted);
    auto result = draw();
    ignoresEdits_ = before;
    return result;
  }
  bool hasEdits() const { return !lastGood_.edits.empty(); }
  /// Whether a program was still linking when it was asked for. It stays so until `resume`.
  bool isWaiting() const { return waiting_; }
  /// Ends the wait, and says so, if all the programs that were asked for are done.
  bool resume();
  /// Why a program that was asked for since the last call cannot be had.
  std::optional<Error> takeError() { return std::exchange(error_, std::nullopt); }

  /// Replaces all the programs whose source changed, or none. Of each shader it links only a few
  /// recently used variants, and leaves the others until they are next needed.
  /// While `isReloading`, it has replaced none and is to be called again.
  Result<> reload();
  bool isReloading() const { return reloading_; }

  /// Changes when a program is replaced or a wait ends, so whatever was drawn before is in doubt.
  int version() const { return version_; }
  /// Changes only when a program whose fragment shader lies in this folder is replaced.
  int versionOf(std::string_view folder) const;

 private:
  struct Entry {
    Variant variant;
    Program program;
    bool mayHoldEdits = false;
    std::optional<Program> replacement;
    int timesReplaced = 0;
    std::uint64_t lastUse = 0;
    bool isOutdated = false;
  };

  bool isLinking(const Program& program) const {
    return linking_ == Linking::InBackground && program.isLinking();
  }
  bool isLinkingReplacements() const;
  /// Gives all the entries whose source changed. Only the recently used ones get a replacement.
  std::vector<Entry*> startReplacements();

  const ShaderSources& sources_;
  ShaderSources lastGood_;
  std::string constants_;
  Linking linking_;
  int version_ = 0;
  std::uint64_t uses_ = 0;
  std::deque<Entry> entries_;
  std::optional<Error> error_;
  bool waiting_ = false;
  bool reloading_ = false;
  bool ignoresEdits_ = false;
};

}  // namespace mirrorball::gl
