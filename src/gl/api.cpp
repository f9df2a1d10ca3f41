#include "gl/api.hpp"

#include <string_view>

namespace mirrorball::gl {

#ifdef MIRRORBALL_DESKTOP_GL

bool loadApi() {
  glewExperimental = GL_TRUE;  // A core context does not list its extensions the old way.
  const GLenum status = glewInit();
  // An EGL context has no GLX display, but its GL functions are loaded by then.
  if (status != GLEW_OK && status != GLEW_ERROR_NO_GLX_DISPLAY) return false;
  if (!GLEW_VERSION_3_3 || !GLEW_ARB_texture_storage || !GLEW_ARB_ES2_compatibility) return false;

  glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);  // In GLES it is always on.
  return true;
}

#else

bool loadApi() { return true; }

#endif

bool hasExtension(std::string_view ending) {
  GLint count = 0;
  glGetIntegerv(GL_NUM_EXTENSIONS, &count);
  for (GLint i = 0; i < count; ++i) {
    const auto* name = reinterpret_cast<const char*>(glGetStringi(GL_EXTENSIONS, i));
    if (name != nullptr && std::string_view(name).ends_with(ending)) return true;
  }
  return false;
}

}  // namespace mirrorball::gl
