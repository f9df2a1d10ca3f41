// The GL functions. The renderer is written against GLES 3.0, which is what WebGL2 offers. Windows
// and macOS have no GLES, so there the same calls go to desktop GL 3.3 core, loaded by GLEW.
#pragma once

#include <string_view>

#ifdef MIRRORBALL_DESKTOP_GL
#include <GL/glew.h>
#else
#include <GLES3/gl3.h>
#endif

namespace mirrorball::gl {

#ifdef MIRRORBALL_DESKTOP_GL
inline constexpr bool kDesktopGl = true;
inline constexpr const char* kGlslVersion = "#version 330 core";
#else
inline constexpr bool kDesktopGl = false;
inline constexpr const char* kGlslVersion = "#version 300 es";
#endif

// Call once a new context is current and before any other GL call. False if the driver is too old.
[[nodiscard]] bool loadApi();

/// For an extension whose name ends like this, whichever vendor's prefix it has.
bool hasExtension(std::string_view ending);

}  // namespace mirrorball::gl
