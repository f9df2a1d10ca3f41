// Counts what C++ code on this thread takes from the heap, by replacing operator new.
#pragma once

#include <cstddef>

namespace mirrorball::test {

std::size_t& allocationCount();

}  // namespace mirrorball::test
