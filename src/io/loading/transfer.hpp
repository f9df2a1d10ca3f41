// What was loaded, as flat bytes, for the trip between a worker and the page. Both ends are the
// same build: this is no file format, and it is never read from anywhere else.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "io/loading/load_request.hpp"

namespace mirrorball {

std::string pack(LoadAnswer answer);
/// The same without holding the bytes: `begin` gets their count, and `write` each piece in turn.
/// The answer is not changed.
void packTo(LoadAnswer& answer, const std::function<void(std::size_t)>& begin,
            const std::function<void(const void*, std::size_t)>& write);
LoadAnswer unpack(std::string_view bytes);
/// The same without holding the bytes: `read` puts each piece in its place.
LoadAnswer unpackFrom(const std::function<void(void*, std::size_t)>& read);

}  // namespace mirrorball
