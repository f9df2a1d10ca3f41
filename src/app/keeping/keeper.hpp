// Sees to it that no work is lost. Shader edits are stored as they are typed. A changed scene goes
// on the shelf when it is left, and whenever the platform finds a quiet moment.
#pragma once

#include <string>
#include <vector>

#include "app/document/commands.hpp"
#include "app/keeping/kept_shaders.hpp"
#include "app/keeping/shelf.hpp"
#include "app/keeping/unsaved_work.hpp"

namespace mirrorball {

class App;

class Keeper {
 public:
  /// A row of the list "Your work".
  struct Entry {
    std::string key;
    std::string title;
    bool isStored = true;  ///< Work that was undone lasts only as long as the program.
  };

  Keeper(App& app, Host& host) : shelf(storage_, host), app_(app), storage_(host) {}

  /// For App, after every change of the document.
  void follow(const Document& before, Command::Kind kind);
  /// Puts the present scene on the shelf, if it holds work.
  void keepPresent();

  /// What can be brought back, but for the present scene. The newest comes first.
  const std::vector<Entry>& entries() const { return entries_; }
  void bringBack(const std::string& key);
  void discard(const std::string& key);

  /// What homework is signed with.
  std::string studentName() const;
  void setStudentName(const std::string& name);

  // For the platform.

  /// For each entry at the start, and later for those that another window writes or removes.
  void storageChanged(const std::string& key, const std::string& text);
  void zipWasKept(const std::string& key, const Result<>& kept);
  /// Call it before anything is opened.
  void adoptFirstReleaseEdits(const ShaderEdits& edits);

  Shelf shelf;
  UnsavedWork unsaved;

 private:
  void shelveReplacedShaders(const Document& before);
  void listEntries();

  App& app_;
  Storage storage_;
  KeptShaders shaders_{storage_};
  std::vector<Entry> entries_;
};

}  // namespace mirrorball
