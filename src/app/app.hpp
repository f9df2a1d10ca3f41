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

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/adaptive_quality.hpp"
#include "app/clock.hpp"
#include "app/controls.hpp"
#include "app/host.hpp"
#include "app/input.hpp"
#include "app/layered_settings.hpp"
#include "app/link.hpp"
#include "app/live_shaders.hpp"
#include "app/navigator.hpp"
#include "app/overlay.hpp"
#include "app/view.hpp"
#include "renderer/renderer.hpp"

namespace mirrorball {

struct Lesson;
struct Loaded;

struct Loading {
  std::string name;
  float fraction = -1;  ///< Negative while unknown.
};

struct Message {
  enum class Kind : std::uint8_t { Notice, Warning, Error };

  std::string text;
  Kind kind = Kind::Notice;
};

class App {
 public:
  explicit App(Host& host) : host_(host) {}

  // Loading (app_loading.cpp). Only the newest load counts, and until it succeeds nothing changes.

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
  const std::optional<Loading>& loading() const { return loading_; }
  /// False until the first load succeeds.
  bool hasScene() const { return hasScene_; }

  // Frames (app_frame.cpp). These alone need the GL context to be current.

  void resize(const Surface& surface);
  /// While false, nothing need be called, and so no GL call is made.
  bool needsFrame() const;
  /// The last call that needed the GPU did nothing, because programs are still linking. The surface
  /// keeps its last picture. Make the call again later.
  bool isWaiting() const { return renderer_ && renderer_->isWaiting(); }
  /// Shader edits have been made that are neither in effect nor found to be wrong.
  bool isCompilingEdits() const { return shaders_.isPending(); }
  /// Advances the clock to `now`, in seconds, and draws to the default framebuffer.
  Result<> frame(double now);
  /// Pauses at a scene time and draws one frame as playback would, with the exact field of view.
  Result<> renderAt(double seconds);
  /// Draws a frame with each pass timed, for `inspection`.
  Result<> measure();
  /// The current frame at full resolution, without the overlay. If time stands still, it is what
  /// the picture settles to.
  Result<Image> snapshot();
  /// Explains the pixel at a position in points and keeps it on show. Nothing if no reflector is
  /// there.
  const std::optional<Explanation>& explain(vec2 position);
  /// Drops every GL object, before giving up the context or after losing it. The next frame makes
  /// them again.
  void releaseGpu();

  // Input (app_input.cpp).

  /// True if the event was used, so that the page should not also act on it.
  bool input(const InputEvent& event);
  /// The overlay must outlive its use here.
  void setOverlay(Overlay* overlay) { overlay_ = overlay; }

  // State (app.cpp).

  const Settings& settings() const { return settings_.values(); }
  /// Without the user's changes.
  const Settings& baseSettings() const { return settings_.base(); }
  /// All or nothing. The changes also hold in scenes that are loaded later.
  Result<> set(std::span<const SettingChange> changes);
  /// For a control. The change holds until another scene is loaded.
  void set(const SettingInfo& info, double value);
  /// The same for whichever settings differ.
  void set(const Settings& settings);

  const Scene& scene() const { return scene_; }
  /// For one change, made at once.
  Scene& editScene();
  /// For controls, which mostly change nothing: `edit` gets the scene and says whether it did.
  template <typename Edit>
  void maybeEditScene(Edit edit) {
    if (edit(scene_)) editScene();
  }
  bool sceneIsEdited() const { return edited_; }
  /// Whether a load replaced a scene that had been edited. The last such scene can come back.
  bool canRestoreScene() const { return replaced_.has_value(); }
  void restoreScene();
  /// An index into the scene's objects.
  std::optional<int> selection() const { return selection_; }
  void select(std::optional<int> object);

  /// Null if there is none.
  const Lesson* lesson() const { return lesson_.get(); }
  Link link() const;
  /// What a link can name of the present scene.
  const Sources& sources() const { return sources_; }
  /// Back to how the lesson or scene opens: settings, camera, time and the explained pixel.
  void reset();
  /// Makes `reset` come back to the present state, as a demo set up by its page should.
  void markStart() { start_ = link(); }

  const Camera& camera() const { return camera_; }
  void setCamera(const Camera& camera);
  const Surface& surface() const { return surface_; }
  View view() const;

  const Clock& clock() const { return clock_; }
  /// Not paused, and something in the scene moves.
  bool playing() const { return !clock_.paused && animated_; }
  void setPaused(bool paused);
  void setTime(double seconds);
  /// Pauses, and moves by whole steps.
  void step(int steps);

  const std::optional<Explanation>& explanation() const { return explanation_; }
  void clearExplanation();

  Controls controls() const { return controls_; }
  void setControls(Controls controls);

  /// The edits, and the text of any file: shaders().text("lib/brdf.glsl").
  const gl::ShaderSources& shaders() const { return shaders_.sources(); }
  /// Replaces all edits. They are compiled in the next frame, which raises the event Shaders.
  void setShaderEdits(gl::ShaderSources::Edits edits);
  /// With no text, goes back to the shipped file.
  void editShader(const std::string& path, std::optional<std::string> text);
  /// "lib/brdf.glsl:12: ...", or empty. The last good programs stay in use.
  const std::string& shaderError() const { return shaders_.error(); }

  const std::vector<Message>& messages() const { return messages_; }
  void say(std::string text, Message::Kind kind = Message::Kind::Notice);
  void dismiss(std::size_t message);
  /// Shows the message and raises the event Failed.
  void fail(const Error& error);

  // For the overlay and for commands.

  Host& host() { return host_; }
  /// Made on first use.
  Renderer& renderer();
  /// Puts new edits into effect, or else looks for errors in those that a frame has just used.
  void compileShaders();
  /// The present state as the renderer takes it, at full resolution.
  FrameRequest request() const;
  /// Asks for another frame.
  void invalidate() { redraw_ = true; }
  void inspectNextFrame() { inspect_ = redraw_ = true; }
  /// The last frame that was timed.
  const gl::FrameLog& inspection() const { return inspection_; }
  /// Grows whenever the picture changes.
  std::uint64_t pictureCount() const { return pictureCount_; }

 private:
  /// What takes effect if the running load succeeds.
  struct Pending {
    std::optional<Link> link;
    std::shared_ptr<const Lesson> lesson;
    std::optional<Sources> sources;  ///< Nothing for files that no link can name.
  };

  Result<> commit(Pending pending, const Loaded& loaded);
  void rememberSources(const Pending& pending, const Loaded& loaded);
  void applyLink(const Link& link);

  /// More pictures will follow by themselves.
  bool pictureWillChange() const { return playing() || unfinished_ || navigator_.isSteered(); }
  ivec4 viewport() const;
  Result<> draw(float scale);
  Result<> drawPicture(float scale);
  void refreshExplanation();

  bool shortcut(const KeyEvent& event);
  void tap(vec2 position);

  /// The picture must be drawn anew, and the host told.
  void changed(AppEvent event);
  /// The scene, its settings or its shaders did, not just the view of them.
  void contentChanged();
  void settingsChangedFrom(const Settings& before);

  Host& host_;
  Overlay* overlay_ = nullptr;

  Scene scene_;
  bool hasScene_ = false;
  bool animated_ = false;
  bool edited_ = false;
  std::optional<Scene> replaced_;
  std::optional<int> selection_;
  std::shared_ptr<const Lesson> lesson_;
  Sources sources_;
  bool holdsOwnWork_ = false;  ///< The scene is no longer what `sources_` would load.
  Link start_;

  int ticket_ = 0;
  Pending pending_;
  std::optional<Loading> loading_;

  LayeredSettings settings_;
  Controls controls_ = Controls::Lesson;
  LiveShaders shaders_;
  std::vector<Message> messages_;

  Camera camera_;
  bool exactFieldOfView_ = false;
  Navigator navigator_;
  Clock clock_;
  bool prefersPaused_ = false;  ///< What a link that does not say goes back to.

  std::optional<Ray> explainedRay_;
  std::optional<Explanation> explanation_;
  bool explanationStale_ = false;
  double explainedAt_ = 0;

  Surface surface_;
  std::unique_ptr<Renderer> renderer_;
  AdaptiveQuality quality_;
  double now_ = 0;
  bool continuous_ = false;  ///< The last frame wanted another at once.
  bool redraw_ = false;
  bool pictureChanged_ = false;
  bool unfinished_ = false;  ///< The last picture was reduced, or not yet settled.
  bool inspect_ = false;
  std::uint64_t pictureCount_ = 0;
  std::string drawError_;
  gl::FrameLog inspection_;
};

}  // namespace mirrorball
