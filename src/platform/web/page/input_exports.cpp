// The events that web/element/input.ts forwards. Each returns whether it was used.
#include <emscripten/emscripten.h>

#include "platform/web/page/page.hpp"

namespace mirrorball::web {
namespace {

Modifiers modifiersOf(unsigned bits) {
  return {.shift = (bits & 1U) != 0, .control = (bits & 2U) != 0, .alt = (bits & 4U) != 0};
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE bool pagePointer(PointerPhase phase, float x, float y, int id, Button button,
                                      bool touch, unsigned modifiers) {
  return app().input(PointerEvent{phase, {x, y}, id, button, touch, modifiersOf(modifiers)});
}

EMSCRIPTEN_KEEPALIVE bool pageWheel(float x, float y, unsigned modifiers) {
  return app().input(WheelEvent{{x, y}, modifiersOf(modifiers)});
}

EMSCRIPTEN_KEEPALIVE bool pageKey(const char* key, bool down, unsigned modifiers) {
  return app().input(KeyEvent{key, down, modifiersOf(modifiers)});
}

EMSCRIPTEN_KEEPALIVE bool pageText(char32_t character) { return app().input(TextEvent{character}); }

EMSCRIPTEN_KEEPALIVE bool pageBlur() { return app().input(BlurEvent{}); }

}  // extern "C"
}  // namespace mirrorball::web
