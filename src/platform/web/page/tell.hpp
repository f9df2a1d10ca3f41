// The one way from C++ to the page's script. web/element/engine.ts is the other end.
#pragma once

#include <cstddef>
#include <string_view>

#include "core/image.hpp"
#include "core/result.hpp"

namespace mirrorball::web {

/// The script copies the bytes at once, and acts on them when the running export has returned.
void tell(const char* what, std::string_view bytes = {});

/// Copies the next piece of the bytes that the script has offered to the running export.
void takeOffered(void* destination, std::size_t size);

/// What the running export gives back.
inline void answer(std::string_view bytes) { tell("answer", bytes); }

/// The same for a picture's RGBA bytes. Returns its width.
inline int answerWithPixels(const Image& image) {
  answer({reinterpret_cast<const char*>(image.texels.data()), 4 * image.texels.size()});
  return image.width;
}

/// On an error, makes the running export throw in the script.
template <typename T>
bool succeeded(const Result<T>& result) {
  if (!result) tell("error", result.error().message);
  return static_cast<bool>(result);
}

}  // namespace mirrorball::web
