// The one way from C++ to the page's script. web/element/engine.ts is the other end.
#pragma once

#include <string_view>

#include "core/result.hpp"

namespace mirrorball::web {

/// The script copies the bytes at once, and acts on them when the running export has returned.
void tell(const char* what, std::string_view bytes = {});

/// What the running export gives back.
inline void answer(std::string_view bytes) { tell("answer", bytes); }

/// On an error, makes the running export throw in the script.
template <typename T>
bool succeeded(const Result<T>& result) {
  if (!result) tell("error", result.error().message);
  return static_cast<bool>(result);
}

}  // namespace mirrorball::web
