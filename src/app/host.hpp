// What the application asks of the platform that it runs on.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace mirrorball {

inline constexpr std::string_view kDefaultScene = "default";

/// Each is a built-in name, a path or URL, or empty. A sky or model goes into the scene.
struct Sources {
  std::string scene;
  std::string sky;
  std::string model;
  /// A lesson's own scene, as text. It stands in for `scene`.
  std::string sceneJson;
  /// If not empty, the lesson that `scene`, or the paths in `sceneJson`, are relative to.
  std::string lessonPath;

  bool operator==(const Sources&) const = default;
};

enum class AppEvent : std::uint8_t {
  Loaded,    ///< A new lesson, scene, sky or model is in place. The next frame shows it.
  Failed,    ///< The detail is the message.
  Settings,  ///< A setting changed.
  View,      ///< Something else in the link did: the camera, pause, time or the explained pixel.
  Shaders,   ///< The shader edits or their error did.
};

enum class Share : std::uint8_t { Link, EmbedCode };

/// app/exports.hpp gathers what each is made from.
enum class Export : std::uint8_t { Scene, Homework, Bake, Equirect, Faces, Cross, Spheremap };

/// The defaults suit a program with no user in front of it.
class Host {
 public:
  virtual ~Host() = default;

  /// Answer with App::finishLoad and this ticket, now or later.
  virtual void load(int ticket, const Sources& sources) = 0;
  /// The answer is no longer wanted.
  virtual void cancelLoad(int /*ticket*/) {}
  /// Let the user choose files, and load them between App::beginLoad and App::finishLoad.
  virtual void chooseFiles() {}
  /// Hand the user a file. `name` is a suggestion.
  virtual void save(const std::string& /*name*/, std::string_view /*bytes*/) {}
  virtual void exportFile(Export /*what*/) {}
  /// Put App::link on the clipboard, in the form that suits the platform.
  virtual void share(Share /*what*/) {}
  virtual void copyText(const char* /*text*/) {}
  virtual const char* pastedText() { return ""; }
  /// Whether the GL context can link programs without being waited for.
  virtual bool linksInBackground() const { return false; }
  virtual void notify(AppEvent /*event*/, std::string_view /*detail*/) {}
};

}  // namespace mirrorball
