// The application that both platforms drive. It owns all the state; the renderer is a cache of it.
//
//   App app(host);
//   app.resize(surface);
//   app.open(link);                      // Calls host.load, which answers with finishLoad.
//   for (;;) {
//     app.input(event);                  // As events come.
//     if (app.needsFrame()) app.frame(now);
//   }
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/clock.hpp"
#include "app/controls.hpp"
#include "app/host.hpp"
#include "app/input.hpp"
#include "app/layered_settings.hpp"
#include "app/link.hpp"
#include "app/overlay.hpp"
#include "app/view.hpp"
#include "renderer/renderer.hpp"

namespace mirrorball {

struct Lesson;
struct Loaded;

struct Progress {
  std::string name;
  float fraction = -1;  ///< Negative while unknown.
};

struct Message {
  std::string text;
  bool error = false;  ///< It stays until it is dismissed.
};

class App {
 public:
  explicit App(Host& host);
  ~App();

  // Loading. Only the newest load counts, and until it succeeds nothing changes.

  /// Replaces the whole state but the shader edits. `lesson` is for one that is not built in, which
  /// the platform has fetched and parsed. It ends in the event Loaded or Failed.
  void open(const Link& link, std::shared_ptr<const Lesson> lesson = nullptr);
  /// Opens a link from a lesson's text. Unless it names another, it stays in this lesson.
  Result<> followLink(std::string_view query);
  /// Changes only what is named: a sky or model goes into the present scene.
  void load(const Sources& sources);
  /// For files that the platform came by itself. Returns the ticket.
  int beginLoad(std::string name);
  void setProgress(int ticket, float fraction);
  void finishLoad(int ticket, Result<Loaded> loaded);
  void cancelLoad();
  const std::optional<Progress>& loading() const;
  /// False until the first load succeeds. Until then no frame is needed.
  bool hasScene() const;

  // Frames. These alone need the GL context to be current.

  void resize(const Surface& surface);
  /// While false, nothing need be called, and so no GL call is made.
  bool needsFrame() const;
  /// Advances the clock to `now`, in seconds, and draws to the default framebuffer.
  Result<> frame(double now);
  /// Draws one frame at a scene time as playback would, with the camera's exact field of view.
  Result<> renderAt(double seconds);
  /// The current frame at full resolution, without the overlay.
  Result<Image> snapshot();
  /// Explains the pixel at a position in points and keeps it on show. Nothing if no reflector is
  /// there.
  const std::optional<Explanation>& explain(vec2 position);
  /// Drops every GL object, before giving up the context or after losing it. The next frame makes
  /// them again.
  void releaseGpu();

  /// True if the event was used, so that the page should not also act on it.
  bool input(const InputEvent& event);
  /// The overlay must outlive its use here.
  void setOverlay(Overlay* overlay);

  // State.

  const Settings& settings() const;
  /// Without the user's changes.
  const Settings& baseSettings() const;
  /// All or nothing.
  Result<> set(std::span<const SettingChange> changes);
  void set(const SettingInfo& info, double value);

  const Scene& scene() const;
  /// Null if there is none.
  const Lesson* lesson() const;
  Link link() const;
  /// Back to how the lesson or scene opens: settings, camera, time and the explained pixel.
  void reset();

  const Camera& camera() const;
  void setCamera(const Camera& camera);
  /// As the last frame was drawn.
  const View& view() const;

  const Clock& clock() const;
  void setPaused(bool paused);
  void setTime(double seconds);
  /// Pauses, and moves by whole steps.
  void step(int steps);

  const std::optional<Explanation>& explanation() const;
  void clearExplanation();

  const Controls& controls() const;
  void setControls(Controls controls);

  /// The edits, and the text of any file: shaders().text("lib/brdf.glsl").
  const gl::ShaderSources& shaders() const;
  /// Replaces all edits. They are compiled in the next frame, which raises the event Shaders.
  void setShaderEdits(gl::ShaderSources::Edits edits);
  /// With no text, goes back to the shipped file.
  void editShader(const std::string& path, std::optional<std::string> text);
  /// "lib/brdf.glsl:12: ...", or empty. The last good programs stay in use.
  const std::string& shaderError() const;

  const std::vector<Message>& messages() const;
  void say(std::string text);
  /// Shows the message and raises the event Failed.
  void fail(const Error& error);

  // For the overlay.

  Host& host();
  /// Made on first use.
  Renderer& renderer();
  /// What the last frame asked for.
  FrameRequest request() const;
  /// Asks for another frame.
  void invalidate();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace mirrorball
