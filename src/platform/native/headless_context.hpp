// A GL context with no display: EGL where there is one, else a window that is never shown.
#pragma once

#include <memory>

#include "core/result.hpp"

namespace mirrorball {

/// It is current on the thread that made it for as long as it lives. It may have no default
/// framebuffer.
class HeadlessContext {
 public:
  static Result<std::unique_ptr<HeadlessContext>> create();
  virtual ~HeadlessContext() = default;
};

}  // namespace mirrorball
