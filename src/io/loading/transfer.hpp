// What was loaded, as flat bytes, for the trip between a worker and the page. Both ends are the
// same build: this is no file format, and it is never read from anywhere else.
#pragma once

#include <string>
#include <string_view>

#include "io/loading/load_request.hpp"

namespace mirrorball {

std::string pack(LoadAnswer answer);
LoadAnswer unpack(std::string_view bytes);

}  // namespace mirrorball
