// What differs between operating systems.
#pragma once

#include <cstddef>
#include <cstdint>

#ifdef _WIN32
#define PAIRLOCK_EXPORT extern "C" [[gnu::dllexport]]
#else
#define PAIRLOCK_EXPORT extern "C" [[gnu::visibility("default")]]
#endif

namespace pairlock::system {

// The lowest address of the calling thread's stack, or zero if the system does not say.
std::uintptr_t stack_end();
std::size_t page_size();

// The size is a multiple of the alignment. Gives null if there is no memory.
void* allocate_aligned(std::size_t alignment, std::size_t bytes);
void free_aligned(void* memory);

// These give null on failure. On Windows the path is in UTF-8.
void* open_library(const char* path);
void* find_symbol(void* library, const char* name);
void close_library(void* library);

// Why the last of those failed on this thread.
const char* library_error();

}  // namespace pairlock::system
