#include "platform/web/page/webgl_context.hpp"

#include <emscripten/html5_webgl.h>

namespace mirrorball::web {

Result<> openContext() {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  // The renderer draws off screen, so the canvas needs nothing but colour.
  attributes.alpha = attributes.depth = attributes.stencil = attributes.antialias = false;
  attributes.enableExtensionsByDefault = false;

  const auto context = emscripten_webgl_create_context("!canvas", &attributes);
  if (context == 0) {
    return failure("This demo needs WebGL2, which this browser lacks or has switched off.");
  }
  emscripten_webgl_make_context_current(context);

  const bool floats = emscripten_webgl_enable_extension(context, "EXT_color_buffer_float");
  const bool halves = emscripten_webgl_enable_extension(context, "EXT_color_buffer_half_float");
  if (!floats && !halves) {
    closeContext();
    return failure("This demo needs half-float render targets, which this device's WebGL2 lacks.");
  }
  emscripten_webgl_enable_extension(context, "EXT_texture_filter_anisotropic");
  emscripten_webgl_enable_extension(context, "KHR_parallel_shader_compile");
  return {};
}

void closeContext() { emscripten_webgl_destroy_context(emscripten_webgl_get_current_context()); }

}  // namespace mirrorball::web
