#include "runtime/stack.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "runtime/system.hpp"

namespace pairlock {

namespace {

// The JVM's three guard zones, a page each at least, then a signal frame and the JNI calls on the
// way.
std::size_t reserve() {
  constexpr std::size_t kKibibyte = 1024;
  return std::max(64 * kKibibyte, 3 * system::page_size()) + 32 * kKibibyte;
}

}  // namespace

bool has_stack(std::size_t bytes) {
  thread_local std::uintptr_t end = 0;
  if (end == 0) end = system::stack_end() + reserve();
  const bool fits = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)) >= end + bytes;
#ifdef _WIN32
  // The stack grows only page by page there, and the assembly's frames would skip some.
  if (fits) wipe_stack(bytes);
#endif
  return fits;
}

[[gnu::noinline]] void wipe_stack(std::size_t bytes) {
  void* used = __builtin_alloca(bytes);
  std::memset(used, 0, bytes);
  __asm__ volatile("" : : "r"(used) : "memory");
}

}  // namespace pairlock
