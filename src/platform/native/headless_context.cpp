#include "platform/native/headless_context.hpp"

#include "gl/api.hpp"
#include "platform/native/gl_window.hpp"

#ifdef MIRRORBALL_HAS_EGL
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <memory>
#include <utility>
#include <vector>
#endif

namespace mirrorball {
namespace {

struct HiddenWindow final : HeadlessContext {
  GlWindow window;
};

#ifdef MIRRORBALL_HAS_EGL

class EglContext final : public HeadlessContext {
 public:
  explicit EglContext(EGLDisplay display) : display_(display) {}
  EglContext(const EglContext&) = delete;
  EglContext& operator=(const EglContext&) = delete;
  ~EglContext() override {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglTerminate(display_);
  }

  bool start() {
    constexpr std::array<EGLint, 3> kGles{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    constexpr std::array<EGLint, 5> kDesktop{EGL_CONTEXT_MAJOR_VERSION, 3,
                                             EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    if (eglInitialize(display_, nullptr, nullptr) == EGL_FALSE) return false;
    eglBindAPI(gl::kDesktopGl ? EGL_OPENGL_API : EGL_OPENGL_ES_API);
    EGLContext context = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT,
                                          gl::kDesktopGl ? kDesktop.data() : kGles.data());
    return context != EGL_NO_CONTEXT &&
           eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE &&
           gl::loadApi();
  }

 private:
  EGLDisplay display_;
};

/// Mesa has a platform without surfaces. Other drivers offer their GPUs as devices.
std::vector<EGLDisplay> displaysWithoutScreen() {
  std::vector<EGLDisplay> displays{
      eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr)};
  const auto queryDevices =
      reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
  EGLDeviceEXT device = nullptr;
  EGLint count = 0;
  if (queryDevices != nullptr && queryDevices(1, &device, &count) == EGL_TRUE && count > 0) {
    displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr));
  }
  return displays;
}

#endif

}  // namespace

Result<std::unique_ptr<HeadlessContext>> HeadlessContext::create() {
#ifdef MIRRORBALL_HAS_EGL
  for (EGLDisplay display : displaysWithoutScreen()) {
    auto context = std::make_unique<EglContext>(display);
    if (context->start()) return std::unique_ptr<HeadlessContext>(std::move(context));
  }
#endif
  Result<GlWindow> window = openGlWindow({16, 16}, false);
  if (!window) return failure("found no OpenGL driver to draw with: " + window.error().message);
  auto context = std::make_unique<HiddenWindow>();
  context->window = std::move(*window);
  return std::unique_ptr<HeadlessContext>(std::move(context));
}

}  // namespace mirrorball
