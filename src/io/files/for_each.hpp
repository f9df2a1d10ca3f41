// How long work is shared among threads by a platform that has them. The page has none.
#pragma once

#include <functional>

namespace mirrorball {

/// Calls `work` once with each number below `count`, in any order and perhaps at the same time.
using ForEach = void (*)(int count, const std::function<void(int)>& work);

inline void forEachInTurn(int count, const std::function<void(int)>& work) {
  for (int number = 0; number < count; ++number) work(number);
}

}  // namespace mirrorball
