#include "platform/web/page/tell.hpp"

#include <emscripten/em_js.h>

#include <cstddef>
#include <string_view>

EM_JS(void, tellScript, (const char* what, const char* data, std::size_t size),
      { Module["tell"](what, data, size); })
EM_JS(void, takeFromScript, (void* destination, std::size_t size),
      { Module["take"](destination, size); })

namespace mirrorball::web {

void takeOffered(void* destination, std::size_t size) { takeFromScript(destination, size); }

void tell(const char* what, std::string_view bytes) {
  tellScript(what, bytes.data(), bytes.size());
}

}  // namespace mirrorball::web
