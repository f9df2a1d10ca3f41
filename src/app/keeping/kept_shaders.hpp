// The user's shader edits in storage. Each file of each lesson has an entry to itself, so two
// windows that edit different files never write over each other.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "app/document/document.hpp"
#include "app/keeping/storage.hpp"

namespace mirrorball {

class KeptShaders {
 public:
  static constexpr std::string_view kKeyPrefix = "shader-";

  struct Edit {
    std::string lesson;
    std::string path;
    std::optional<std::string> text;  ///< Nothing for the shipped file.

    void applyTo(EditsByLesson& edits) const;
  };

  explicit KeptShaders(Storage& storage) : storage_(storage) {}

  /// Writes what differs.
  void keep(const EditsByLesson& before, const EditsByLesson& now);
  /// What an entry now says, after another window, or an earlier run, wrote or removed it. One that
  /// cannot be read is moved to another key, where nothing will write over it.
  Result<std::optional<Edit>> read(const std::string& key);

 private:
  void write(const Edit& edit);

  Storage& storage_;
  std::map<std::string, Edit> files_;  ///< Which file each key is for.
};

/// The first release had one set of edits for everything. Each now goes to the lessons that teach
/// its file, and stays in use outside any lesson.
EditsByLesson withFirstReleaseEdits(EditsByLesson edits, const ShaderEdits& old);

}  // namespace mirrorball
