// The native program's ForEach.
#pragma once

#include <functional>

#include "io/files/for_each.hpp"

namespace mirrorball {

void forEachOnAllCores(int count, const std::function<void(int)>& work);

}  // namespace mirrorball
