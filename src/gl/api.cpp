#include "gl/api.hpp"

namespace mirrorball::gl {

#ifdef MIRRORBALL_DESKTOP_GL

namespace {

void GLAPIENTRY keepFramebuffer(GLenum /*target*/, GLsizei /*count*/, const GLenum* /*names*/) {}

}  // namespace

bool loadApi() {
  glewExperimental = GL_TRUE;  // A core context does not list its extensions the old way.
  const GLenum status = glewInit();
  // An EGL context has no GLX display, but its GL functions are loaded by then.
  if (status != GLEW_OK && status != GLEW_ERROR_NO_GLX_DISPLAY) return false;
  if (!GLEW_VERSION_3_3 || !GLEW_ARB_texture_storage || !GLEW_ARB_ES2_compatibility) return false;

  // Invalidation is only a hint, and macOS lacks it.
  if (!GLEW_ARB_invalidate_subdata) glInvalidateFramebuffer = keepFramebuffer;

  // In GLES these are always on.
  glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
  glEnable(GL_PROGRAM_POINT_SIZE);
  return true;
}

#else

bool loadApi() { return true; }

#endif

}  // namespace mirrorball::gl
