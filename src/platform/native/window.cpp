#include "platform/native/window.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "app/document/sharing.hpp"
#include "app/exports.hpp"
#include "course/lesson.hpp"
#include "io/files/disk.hpp"
#include "io/files/signals.hpp"
#include "platform/native/all_cores.hpp"
#include "platform/native/file_dialog.hpp"
#include "platform/native/gl_window.hpp"
#include "platform/native/keeping_host.hpp"
#include "platform/native/shader_watcher.hpp"
#include "platform/native/terminal.hpp"
#include "platform/native/window_input.hpp"
#include "ui/interface.hpp"
#include "ui/lessons/course_dock.hpp"
#include "ui/panels/message_card.hpp"
#include "ui/panels/shader_editor.hpp"

namespace mirrorball {
namespace {

/// How often a sleeping window looks at the shader files, and at work on other threads.
constexpr double kWatchInterval = 0.25;
constexpr double kJobInterval = 0.01;

class Window final : public KeepingHost, public ui::WindowParts {
 public:
  Result<> run(const Startup& startup, ivec2 points);

  void chooseFiles() override;
  void save(const std::string& name, std::string_view bytes) override;
  void exportFile(Export what) override { export_ = what; }
  void share(Share what) override;
  void copyText(const char* text) override { glfwSetClipboardString(window_.get(), text); }
  const char* pastedText() override { return glfwGetClipboardString(window_.get()); }
  void notify(AppEvent event, std::string_view detail) override;

  void drawLesson() override { dock_.draw(app()); }
  void drawShaderEditor() override { editor_.draw(app()); }
  void drawOnTop() override;

 private:
  using Encode = std::function<Result<std::string>(const Progress&)>;

  void loop();
  void input(const InputEvent& event);
  void toggleFullScreen();
  void watchFiles();
  void finishExport(Export what);
  void askWhereToSave(const std::string& name, const Encode& encode);

  GlWindow window_;
  ivec4 windowedPlace_{0};
  GLFWcursor* cursor_ = nullptr;
  ImGuiMouseCursor cursorShape_ = ImGuiMouseCursor_Arrow;

  ShaderWatcher shaders_;
  double watchedAt_ = 0;
  ui::ShaderEditor editor_{shaders_.files()};
  ui::CourseDock dock_;
  ui::MessageCard messages_;
  int shownMessages_ = 0;
  FileDialog dialog_;
  std::optional<Export> export_;  ///< It may render, so it waits for the end of the frame.
};

Result<> Window::run(const Startup& startup, ivec2 points) {
  const HeldSignals held;
  readKeptWork();
  open(startup);
  Result<GlWindow> opened = busy() ? openGlWindow(points, true) : failure("");
  if (!opened) {
    if (Result<> loaded = wait(); !loaded) return loaded;
    return failure("cannot open a window: " + opened.error().message +
                   " (`mirrorball render` needs none)");
  }
  window_ = std::move(*opened);
  glfwSwapInterval(1);
  WindowListener listener{[&](const InputEvent& event) { input(event); },
                          [&](std::vector<std::string> paths) { openFiles(std::move(paths)); },
                          [&] { app().display.invalidate(); }};
  listenTo(window_.get(), listener);
  ui::Interface overlay(app(), this);
  overlay.setControls(Controls::Full);
  loop();

  app().loader.cancel();
  app().keeper.keepPresent();
  app().display.releaseGpu();
  dock_ = {};
  window_.reset();
  const Result<> ended = wait();  // Files that are being saved get finished.
  if (app().document().holdsWork())
    printMessage("your changes are kept: see Your work, in the Scene panel");
  return app().document().hasScene() ? Result<>() : ended;
}

void Window::loop() {
  while (glfwWindowShouldClose(window_.get()) == GLFW_FALSE && !HeldSignals::arrived()) {
    poll();
    if (!app().document().hasScene() && !app().loader.loading()) return;
    watchFiles();
    if (std::exchange(shownMessages_, app().messages.version()) != app().messages.version())
      app().display.invalidate();
    app().display.resize(surfaceOf(window_.get()));
    const bool visible = glfwGetWindowAttrib(window_.get(), GLFW_ICONIFIED) == GLFW_FALSE;
    if (!visible || !app().display.needsFrame()) {
      glfwWaitEventsTimeout(busy() ? kJobInterval : kWatchInterval);
      continue;
    }
    (void)app().display.frame(glfwGetTime());  // The window shows the error.
    glfwSwapBuffers(window_.get());
    if (const std::optional<Export> what = std::exchange(export_, std::nullopt))
      finishExport(*what);
    glfwPollEvents();
  }
}

void Window::input(const InputEvent& event) {
  const bool used = app().input(event);
  const auto* key = std::get_if<KeyEvent>(&event);
  if (key == nullptr || !key->down) return;
  if (key->key == "F11") toggleFullScreen();
  if (key->modifiers.control && key->key == "q") glfwSetWindowShouldClose(window_.get(), GLFW_TRUE);
  if (used || !app().document().hasScene()) return;
  if (key->key == "PageDown" || key->key == "PageUp") {
    ui::turnLesson(app(), key->key == "PageUp" ? -1 : 1);
  }
  if (!key->modifiers.control) return;
  if (key->key == "o") chooseFiles();
  if (key->key == "s") exportFile(key->modifiers.shift ? Export::Homework : Export::Scene);
  if (key->key == "c") share(Share::Link);
  app().display.invalidate();
}

void Window::toggleFullScreen() {
  ivec4& place = windowedPlace_;
  if (glfwGetWindowMonitor(window_.get()) != nullptr) {
    return glfwSetWindowMonitor(window_.get(), nullptr, place.x, place.y, place.z, place.w, 0);
  }
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  if (monitor == nullptr) return;
  glfwGetWindowPos(window_.get(), &place.x, &place.y);
  glfwGetWindowSize(window_.get(), &place.z, &place.w);
  const GLFWvidmode& mode = *glfwGetVideoMode(monitor);
  glfwSetWindowMonitor(window_.get(), monitor, 0, 0, mode.width, mode.height, mode.refreshRate);
}

void Window::drawOnTop() {
  messages_.draw(app());
  dialog_.draw();

  if (std::exchange(cursorShape_, ImGui::GetMouseCursor()) == cursorShape_) return;
  int shape = GLFW_ARROW_CURSOR;
  if (cursorShape_ == ImGuiMouseCursor_TextInput) shape = GLFW_IBEAM_CURSOR;
  if (cursorShape_ == ImGuiMouseCursor_ResizeEW) shape = GLFW_HRESIZE_CURSOR;
  if (cursorShape_ == ImGuiMouseCursor_Hand) shape = GLFW_HAND_CURSOR;
  glfwDestroyCursor(std::exchange(cursor_, glfwCreateStandardCursor(shape)));
  glfwSetCursor(window_.get(), cursor_);
}

void Window::watchFiles() {
  if (glfwGetTime() < watchedAt_ + kWatchInterval) return;
  watchedAt_ = glfwGetTime();
  keepInStep();
  const std::string* saved = shaders_.saved();
  if (saved == nullptr) return;
  app().display.recompileShaders();
  editor_.reread();
  if (app().document().shaderEdits().contains(*saved)) {
    app().messages.warn(*saved + " was saved, but your edit in the Shaders panel hides it");
  }
}

void Window::notify(AppEvent event, std::string_view detail) {
  KeepingHost::notify(event, detail);
  const bool complains =
      event == AppEvent::Failed || (event == AppEvent::Shaders && !detail.empty());
  const Document& document = app().document();
  if (complains && document.hasScene()) printMessage(detail);
  if (event != AppEvent::Loaded || !window_) return;
  std::string title = "Mirrorball";
  if (document.lesson) title.insert(0, document.lesson->title + " - ");
  if (document.homework) title.insert(0, "Homework " + document.homework->fileName + " - ");
  glfwSetWindowTitle(window_.get(), title.c_str());
}

void Window::chooseFiles() {
  dialog_.askToOpen([this](std::vector<std::string> paths) { openFiles(std::move(paths)); });
}

void Window::save(const std::string& name, std::string_view bytes) {
  askWhereToSave(name, [copy = std::string(bytes)](const Progress&) { return copy; });
}

void Window::finishExport(Export what) {
  keepInStep();
  app().display.compileShaders();
  const Result<Loaded> input = gatherExport(app(), what);
  if (!input) return app().messages.fail(input.error());
  askWhereToSave(exportFileName(what, *input), [what, input = *input](const Progress& progress) {
    return encodeExport(what, input, 0, progress, forEachOnAllCores);
  });
}

void Window::askWhereToSave(const std::string& name, const Encode& encode) {
  app().display.invalidate();
  dialog_.askToSave(name, [this, encode](const std::vector<std::string>& paths) {
    app().messages.say("Saving…");
    start(0, paths.front(),
          [this, encode, path = paths.front()](const Progress& progress) -> BackgroundJob::Finish {
            const Result<std::string> bytes = encode(progress);
            const Result<> written = bytes ? writeFile(path, *bytes) : failure(bytes.error());
            return [this, written, path] {
              written ? app().messages.say("Saved " + path) : app().messages.fail(written.error());
            };
          });
  });
}

void Window::share(Share what) {
  const SharedLink shared = shareAsLink(app().document());
  const std::string query = linkQuery(shared.link);
  if (what == Share::Link) {
    copyText(("?" + query).c_str());
    app().messages.say("Copied. Add it to the page's address, or give it to --link.");
  } else {
    copyText(("<iframe src=\"embed.html?" + query +
              "\" width=\"800\" height=\"450\" title=\"Mirrorball\" "
              "allow=\"fullscreen; clipboard-write\"></iframe>")
                 .c_str());
    app().messages.say("Copied. Put the address of your copy of the site before embed.html.");
  }
  if (!shared.leftOut.empty()) app().messages.warn(leftOutSentence(shared), shared.wholeFile);
}

}  // namespace

Result<> runWindow(const Startup& startup, ivec2 points) { return Window().run(startup, points); }

}  // namespace mirrorball
