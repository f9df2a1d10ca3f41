#include "platform/native/window.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "app/exports.hpp"
#include "app/lesson.hpp"
#include "io/disk.hpp"
#include "platform/native/export_files.hpp"
#include "platform/native/file_dialog.hpp"
#include "platform/native/gl_window.hpp"
#include "platform/native/kept_work.hpp"
#include "platform/native/shader_watcher.hpp"
#include "platform/native/terminal.hpp"
#include "platform/native/window_input.hpp"
#include "ui/course_dock.hpp"
#include "ui/interface.hpp"
#include "ui/messages.hpp"
#include "ui/shader_editor.hpp"

namespace mirrorball {
namespace {

/// How often a sleeping window looks at the shader files, and at work on other threads.
constexpr double kWatchInterval = 0.25;
constexpr double kJobInterval = 0.01;

class Window final : public DiskHost, public ui::WindowParts {
 public:
  Result<> run(const Startup& startup, ivec2 points);

  void chooseFiles() override;
  void save(const std::string& name, std::string_view bytes) override;
  void exportFile(Export what) override { export_ = what; }
  void share(Share what) override;
  void copyText(const char* text) override { glfwSetClipboardString(window_.get(), text); }
  const char* pastedText() override { return glfwGetClipboardString(window_.get()); }
  void notify(AppEvent event, std::string_view detail) override;

  void drawLesson() override { ui::drawCourseDock(app()); }
  void drawShaderEditor() override { editor_.draw(app()); }
  void drawOnTop() override;

 private:
  void loop();
  void input(const InputEvent& event);
  void toggleFullScreen();
  void watchShaders();
  void restoreEdits();
  void keepOwnEdits();
  void askWhereToSave(const PreparedExport& file);
  void write(const PreparedExport& file, const std::string& path);

  GlWindow window_;
  ivec4 windowedPlace_{0};
  GLFWcursor* cursor_ = nullptr;
  ImGuiMouseCursor cursorShape_ = ImGuiMouseCursor_Arrow;

  ShaderWatcher shaders_;
  double watchedAt_ = 0;
  gl::ShaderSources::Edits knownEdits_;
  ui::ShaderEditor editor_{shaders_.files()};
  ui::Messages messages_;
  FileDialog dialog_;
  std::uint64_t savedRevision_ = 0;
  std::optional<Export> export_;  ///< It may render, so it waits for the end of the frame.
};

Result<> Window::run(const Startup& startup, ivec2 points) {
  app().setControls(Controls::Full);
  restoreEdits();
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
                          [&] { app().invalidate(); }};
  listenTo(window_.get(), listener);
  ui::Interface overlay(app(), this);
  loop();

  editor_.flush(app(), true);
  keepOwnEdits();
  app().cancelLoad();
  app().releaseGpu();
  window_.reset();
  const Result<> ended = wait();  // Files that are being saved get finished.
  if (app().sceneIsEdited() && app().scene().revision() != savedRevision_) {
    const Result<std::string> kept = keepUnsavedScene(sceneToSave(app()));
    printMessage(kept ? "the changed scene was not saved, so it is kept in " + *kept
                      : kept.error().message);
  }
  return app().hasScene() ? Result<>() : ended;
}

void Window::loop() {
  while (glfwWindowShouldClose(window_.get()) == GLFW_FALSE) {
    poll();
    if (!app().hasScene() && !app().loading()) return;
    watchShaders();
    app().resize(surfaceOf(window_.get()));
    const bool visible = glfwGetWindowAttrib(window_.get(), GLFW_ICONIFIED) == GLFW_FALSE;
    if (!visible || !app().needsFrame()) {
      glfwWaitEventsTimeout(busy() ? kJobInterval : kWatchInterval);
      continue;
    }
    (void)app().frame(glfwGetTime());  // The window shows the error.
    glfwSwapBuffers(window_.get());
    if (const std::optional<Export> what = std::exchange(export_, std::nullopt)) {
      const Result<PreparedExport> file = prepareExport(app(), *what);
      file ? askWhereToSave(*file) : app().fail(file.error());
    }
    glfwPollEvents();
  }
}

void Window::input(const InputEvent& event) {
  const bool used = app().input(event);
  const auto* key = std::get_if<KeyEvent>(&event);
  if (key == nullptr || !key->down) return;
  if (key->key == "F11") toggleFullScreen();
  if (key->modifiers.control && key->key == "q") glfwSetWindowShouldClose(window_.get(), GLFW_TRUE);
  if (used || !app().hasScene()) return;
  if (key->key == "PageDown" || key->key == "PageUp") {
    ui::turnLesson(app(), key->key == "PageUp" ? -1 : 1);
  }
  if (!key->modifiers.control) return;
  if (key->key == "o") chooseFiles();
  if (key->key == "s") exportFile(key->modifiers.shift ? Export::Homework : Export::Scene);
  if (key->key == "c") share(Share::Link);
  app().invalidate();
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
  editor_.flush(app(), false);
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

void Window::watchShaders() {
  if (glfwGetTime() < watchedAt_ + kWatchInterval) return;
  watchedAt_ = glfwGetTime();
  const std::string* saved = shaders_.saved();
  if (saved == nullptr) return;
  app().setShaderEdits(app().shaders().edits);
  editor_.reread();
  if (app().shaders().edits.contains(*saved)) {
    app().say(*saved + " was saved, but your edit in the Shaders panel hides it",
              Message::Kind::Warning);
  }
}

void Window::restoreEdits() {
  Result<gl::ShaderSources::Edits> kept = readKeptEdits();
  if (!kept) return printMessage(kept.error().message);
  knownEdits_ = *kept;
  if (!kept->empty()) app().setShaderEdits(std::move(*kept));
}

void Window::keepOwnEdits() {
  if (app().shaders().edits == knownEdits_) return;
  knownEdits_ = app().shaders().edits;
  if (const Result<> kept = keepEdits(knownEdits_); !kept) app().fail(kept.error());
}

void Window::notify(AppEvent event, std::string_view detail) {
  DiskHost::notify(event, detail);
  const bool complains =
      event == AppEvent::Failed || (event == AppEvent::Shaders && !detail.empty());
  if (complains && app().hasScene()) printMessage(detail);
  if (event == AppEvent::Shaders) keepOwnEdits();
  if (event != AppEvent::Loaded) return;
  // Just opening someone's homework does not replace the edits that are kept.
  knownEdits_ = app().shaders().edits;
  if (!knownEdits_.empty()) app().say("Edited shaders are in use. The Shaders panel shows them.");
  if (!window_) return;
  const Lesson* lesson = app().lesson();
  glfwSetWindowTitle(window_.get(),
                     ((lesson != nullptr ? lesson->title + " - " : "") + "Mirrorball").c_str());
}

void Window::chooseFiles() {
  dialog_.askToOpen([this](std::vector<std::string> paths) { openFiles(std::move(paths)); });
}

void Window::save(const std::string& name, std::string_view bytes) {
  askWhereToSave({name, [copy = std::string(bytes)](const Progress&) { return copy; }});
}

void Window::askWhereToSave(const PreparedExport& file) {
  app().invalidate();
  dialog_.askToSave(file.name, [this, file](const std::vector<std::string>& paths) {
    app().say("Saving…");
    write(file, paths.front());
  });
}

void Window::write(const PreparedExport& file, const std::string& path) {
  start(0, path, [this, file, path](const Progress& progress) -> BackgroundJob::Finish {
    const Result<std::string> bytes = file.encode(progress);
    const Result<> written = bytes ? writeFile(path, *bytes) : failure(bytes.error());
    return [this, written, path, revision = file.sceneRevision] {
      if (!written) return app().fail(written.error());
      app().say("Saved " + path);
      if (revision != 0) savedRevision_ = revision;
    };
  });
}

void Window::share(Share what) {
  const std::string query = linkQuery(app().link());
  if (what == Share::Link) {
    copyText(("?" + query).c_str());
    app().say("Copied. Add it to the page's address, or give it to --link.");
  } else {
    copyText(("<iframe src=\"embed.html?" + query +
              "\" width=\"800\" height=\"450\" title=\"Mirrorball\" "
              "allow=\"fullscreen; clipboard-write\"></iframe>")
                 .c_str());
    app().say("Copied. Put the address of your copy of the site before embed.html.");
  }
}

}  // namespace

Result<> runWindow(const Startup& startup, ivec2 points) { return Window().run(startup, points); }

}  // namespace mirrorball
