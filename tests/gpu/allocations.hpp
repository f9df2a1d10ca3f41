// Counts what C++ code and Dear ImGui take from the heap on this thread, by replacing operator new.
#pragma once

#include <cstddef>

namespace mirrorball::test {

std::size_t& allocationCount();

}  // namespace mirrorball::test
