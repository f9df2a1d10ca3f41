#include "gpu/allocations.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

std::size_t& mirrorball::test::allocationCount() {
  static thread_local std::size_t count = 0;
  return count;
}

void* operator new(std::size_t size) {
  ++mirrorball::test::allocationCount();
  void* memory = std::malloc(std::max<std::size_t>(size, 1));
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
