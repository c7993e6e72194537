#include "runtime/scratch.hpp"

#include <cstring>

#include "runtime/system.hpp"

namespace pairlock {

void* allocate(std::size_t bytes) {
  void* memory = system::allocate_aligned(kAlignment, (bytes / kAlignment + 1) * kAlignment);
  return memory == nullptr ? nullptr : std::memset(memory, 0, bytes);
}

void wipe_and_free(void* memory, std::size_t bytes) {
  if (memory == nullptr) return;
  std::memset(memory, 0, bytes);
  __asm__ volatile("" : : "r"(memory) : "memory");
  system::free_aligned(memory);
}

}  // namespace pairlock
