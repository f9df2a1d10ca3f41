// The folder in which the window keeps the user's work between runs, one file to an entry. Several
// windows may share it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <utility>

#include "app/app.hpp"

namespace mirrorball {

class StateFolder {
 public:
  StateFolder();

  /// Tells the application of the entries that have appeared, changed or gone since the last call.
  void readChanges(App& app);
  /// Hands over the first release's shader-edits.json, and renames it. A damaged one is left alone.
  void readFirstReleaseEdits(App& app);

  /// An empty text removes the entry.
  Result<> store(const std::string& key, const std::string& text);
  /// The folder is made if need be.
  std::string pathOf(const std::string& fileName) const;

 private:
  using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

  static Stamp stampOf(const std::filesystem::path& file);

  std::filesystem::path folder_;
  std::map<std::string, Stamp> seen_;
  bool hasFailed_ = false;
};

}  // namespace mirrorball
