// Draws the document on a surface, when there is something new to draw. The renderer is a cache of
// the document. Only the calls that draw need the GL context to be current.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "app/adaptive_quality.hpp"
#include "app/document/document.hpp"
#include "app/live_shaders.hpp"
#include "app/navigator.hpp"
#include "app/overlay.hpp"
#include "app/view.hpp"
#include "frame/renderer.hpp"

namespace mirrorball {

class App;

class Display {
 public:
  explicit Display(App& app) : app_(app) {}

  void resize(const Surface& surface);
  const Surface& surface() const { return surface_; }
  View view() const;
  /// The overlay must outlive its use here.
  void setOverlay(Overlay* overlay) { overlay_ = overlay; }
  Overlay* overlay() const { return overlay_; }
  bool overlayTakes(const InputEvent& event) {
    return overlay_ != nullptr && overlay_->input(event);
  }

  /// For App, after every change of the document.
  void follow(const Document& before, bool isTyping);
  /// Asks for another frame.
  void invalidate() { redraw_ = true; }
  /// While false, nothing need be called, and so no GL call is made.
  bool needsFrame() const;
  /// Not paused, and something in the scene moves.
  bool playing() const;
  /// Grows whenever the picture changes.
  std::uint64_t pictureCount() const { return pictureCount_; }

  /// Advances the clock to `now`, in seconds, and draws to the default framebuffer.
  Result<> frame(double now);
  /// Pauses at a scene time and draws one frame as playback would, with the exact field of view.
  Result<> renderAt(double seconds);
  /// The current frame at full resolution, without the overlay. If time stands still, it is what
  /// the picture settles to.
  Result<Image> snapshot();
  /// The last call that needed the GPU did nothing, because programs are still linking. The surface
  /// keeps its last picture. Make the call again later.
  bool isWaiting() const { return renderer_ && renderer_->isWaiting(); }
  /// Drops every GL object, before giving up the context or after losing it. The next frame makes
  /// them again.
  void releaseGpu();
  /// Made on first use.
  Renderer& renderer();
  /// The document as the renderer takes it, at full resolution.
  FrameRequest request() const;

  /// Draws a frame with each pass timed, for `inspection`.
  Result<> measure();
  void inspectNextFrame() { inspect_ = redraw_ = true; }
  const gl::FrameLog& inspection() const { return inspection_; }

  /// Explains the pixel at a position in points, and keeps it on show. Nothing if no reflector is
  /// there.
  const std::optional<Explanation>& explain(vec2 position);
  const std::optional<Explanation>& explanation() const { return explanation_; }

  /// Puts new edits into effect, or else looks for errors in those that a frame has just used.
  void compileShaders();
  /// For when a file under shaders/ has changed on disk.
  void recompileShaders();
  /// Edits have been made that are neither in effect nor found to be wrong.
  bool isCompilingEdits() const { return shaders_.isPending(); }
  /// "lib/brdf.glsl:12: ...", or empty. The last good programs stay in use.
  const std::string& shaderError() const { return shaders_.error(); }
  /// Homework gets no picture from any shaders but its own.
  bool withholdsPicture() const;
  /// With compare.view=error. Nothing while other shaders than the user's are drawing.
  std::optional<float> wrongShare();
  /// The path tracer's samples for each pixel so far, or -1 if it is not in use.
  int pathSamples() const { return pathSamples_; }
  /// The path tracer has more to add to the picture.
  bool isTracingPaths() const { return pathSamples_ >= 0 && unfinished_ && drawError_.empty(); }

  Navigator navigator;

 private:
  ivec4 viewport() const;
  Result<> draw(float scale);
  Result<> drawPicture(float scale);
  void refreshExplanation();
  /// True once it is known whether they work.
  bool compileEdits();
  void announceShaders();
  void announcePaths(int samples);

  App& app_;
  Overlay* overlay_ = nullptr;
  Surface surface_;
  LiveShaders shaders_;
  std::unique_ptr<Renderer> renderer_;
  AdaptiveQuality quality_;

  double now_ = 0;
  bool animated_ = false;
  bool continuous_ = false;  ///< The last frame wanted another at once.
  bool redraw_ = false;
  bool pictureChanged_ = false;
  bool unfinished_ = false;  ///< The last picture was reduced, or not yet settled.
  std::uint64_t pictureCount_ = 0;
  int pathSamples_ = -1;
  std::string drawError_;

  bool inspect_ = false;
  gl::FrameLog inspection_;

  std::optional<Explanation> explanation_;
  bool explanationStale_ = false;
  double explainedAt_ = 0;
};

}  // namespace mirrorball
