// What was loaded, as flat bytes, for the trip between a worker and the page. Both ends are the
// same build: this is no file format, and it is never read from anywhere else.
#pragma once

#include "io/load.hpp"

namespace mirrorball {

/// Both stream, so a large array crosses in one call, straight from or into its own memory.
void pack(const Loaded& loaded, const std::function<void(const void*, std::size_t)>& write);
Loaded unpack(const std::function<void(void*, std::size_t)>& read);

}  // namespace mirrorball
