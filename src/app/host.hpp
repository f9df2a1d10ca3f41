// What the application asks of the platform that it runs on.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "io/export/export_file.hpp"
#include "io/loading/load_request.hpp"

namespace mirrorball {

enum class AppEvent : std::uint8_t {
  Loaded,    ///< Another lesson, scene, sky or model is in place. The detail has a line for each
             ///< warning.
  Failed,    ///< The detail is the message.
  Warned,    ///< The same.
  Settings,  ///< A setting changed.
  View,      ///< The camera, pause, time or the explained pixel did.
  Shaders,   ///< It is now known whether the shader edits compile. The detail is the error.
  Work,      ///< The history, the shelf or the banners may have changed.
};

enum class Share : std::uint8_t { Link, EmbedCode };

/// The defaults suit a program with no user in front of it. An answer may come at once or later.
class Host {
 public:
  virtual ~Host() = default;

  /// Answer with Loader::finish.
  virtual void load(int ticket, const LoadRequest& request) = 0;
  /// For a lesson that is not built in. Answer with Loader::finishReading.
  virtual void readLesson(int ticket, const std::string& path) = 0;
  /// A page fetches lessons, and the code that reads them, only when one is opened. `text` is empty
  /// for a built-in one. If this returns true, answer with Loader::finishFetching.
  virtual bool fetchForLesson(int /*ticket*/, const std::string& /*name*/,
                              const std::string& /*text*/) {
    return false;
  }
  /// The answer is no longer wanted.
  virtual void cancelLoad(int /*ticket*/) {}
  /// Let the user choose files, and give them to Loader::openFiles.
  virtual void chooseFiles() {}

  /// Keep a text for later runs and other windows. An empty one removes the entry.
  virtual void store(const std::string& /*key*/, const std::string& /*text*/) {}
  /// The same for a scene and its files, which takes time. Answer with Keeper::zipWasKept.
  virtual void keepZip(const std::string& /*key*/, const Scene& /*scene*/) {}
  virtual void dropZip(const std::string& /*key*/) {}
  /// The name by which `load` opens it.
  virtual std::string pathOfZip(const std::string& key) const { return key + ".zip"; }

  /// Hand the user a file. `name` is a suggestion.
  virtual void save(const std::string& /*name*/, std::string_view /*bytes*/) {}
  virtual void exportFile(Export /*what*/) {}
  /// Put the document's link on the clipboard, in the form that suits the platform.
  virtual void share(Share /*what*/) {}
  virtual void copyText(const char* /*text*/) {}
  virtual const char* pastedText() { return ""; }

  /// Whether the GL context can link programs without being waited for.
  virtual bool linksInBackground() const { return false; }
  virtual void notify(AppEvent /*event*/, std::string_view /*detail*/) {}
};

}  // namespace mirrorball
