#include "platform/native/all_cores.hpp"

#include <algorithm>
#include <atomic>
#include <functional>
#include <future>
#include <thread>
#include <vector>

namespace mirrorball {

void forEachOnAllCores(int count, const std::function<void(int)>& work) {
  static const auto cores = static_cast<int>(std::thread::hardware_concurrency());
  std::atomic<int> next = 0;
  const auto takeWork = [&] {
    for (int number = next++; number < count; number = next++) work(number);
  };
  std::vector<std::future<void>> others;
  // Where no thread can be had, `get` runs the call, which then finds nothing left to do.
  constexpr auto kThreadIfPossible = std::launch::async | std::launch::deferred;
  for (int core = 1; core < std::min(cores, count); ++core) {
    others.push_back(std::async(kThreadIfPossible, takeWork));
  }
  takeWork();
  for (std::future<void>& other : others) other.get();
}

}  // namespace mirrorball
