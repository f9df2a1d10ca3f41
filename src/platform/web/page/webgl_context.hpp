// A WebGL2 context on the canvas that the script has registered as "!canvas".
#pragma once

#include "core/result.hpp"

namespace mirrorball::web {

/// Makes it current. For a context that was restored, this enables its extensions again.
Result<> openContext();

/// Forgets the current context. The script gives it back to the browser.
void closeContext();

}  // namespace mirrorball::web
