#include "gpu/allocations.hpp"

#include <imgui.h>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

[[maybe_unused]] const bool kImGuiIsCounted = [] {
  ImGui::SetAllocatorFunctions([](std::size_t size, void*) { return operator new(size); },
                               [](void* memory, void*) { operator delete(memory); });
  return true;
}();

}  // namespace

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
