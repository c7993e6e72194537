#include "runtime/system.hpp"

#include <cstdlib>

#ifdef _WIN32
#include <malloc.h>
#include <windows.h>
#else
#include <dlfcn.h>
#include <pthread.h>
#include <unistd.h>
#endif

namespace pairlock::system {

#ifdef _WIN32

std::uintptr_t stack_end() {
  ULONG_PTR end = 0;
  ULONG_PTR start = 0;
  GetCurrentThreadStackLimits(&end, &start);
  return end;
}

std::size_t page_size() {
  SYSTEM_INFO info;
  GetSystemInfo(&info);
  return info.dwPageSize;
}

void* allocate_aligned(std::size_t alignment, std::size_t bytes) {
  return _aligned_malloc(bytes, alignment);
}

void free_aligned(void* memory) { _aligned_free(memory); }

void* open_library(const char* path) {
  constexpr int kMostChars = 4096;
  wchar_t wide[kMostChars];
  if (MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, kMostChars) == 0) return nullptr;
  return LoadLibraryExW(wide, nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
}

void* find_symbol(void* library, const char* name) {
  return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(library), name));
}

void close_library(void* library) { FreeLibrary(static_cast<HMODULE>(library)); }

// JNI takes only modified UTF-8, and the system's own text is in the user's code page.
const char* library_error() {
  thread_local char text[] = "Windows error 00000";
  DWORD code = GetLastError();
  for (char* digit = text + sizeof text - 2; *digit != ' '; --digit, code /= 10) {
    *digit = static_cast<char>('0' + code % 10);
  }
  return text;
}

#else

std::uintptr_t stack_end() {
#ifdef __APPLE__
  return reinterpret_cast<std::uintptr_t>(pthread_get_stackaddr_np(pthread_self())) -
         pthread_get_stacksize_np(pthread_self());
#else
  pthread_attr_t attributes;
  void* end = nullptr;
  std::size_t size = 0;
  if (pthread_getattr_np(pthread_self(), &attributes) == 0) {
    pthread_attr_getstack(&attributes, &end, &size);
    pthread_attr_destroy(&attributes);
  }
  return reinterpret_cast<std::uintptr_t>(end);
#endif
}

std::size_t page_size() { return getpagesize(); }

void* allocate_aligned(std::size_t alignment, std::size_t bytes) {
  return std::aligned_alloc(alignment, bytes);
}

void free_aligned(void* memory) { std::free(memory); }

void* open_library(const char* path) { return dlopen(path, RTLD_NOW | RTLD_LOCAL); }
void* find_symbol(void* library, const char* name) { return dlsym(library, name); }
void close_library(void* library) { dlclose(library); }
const char* library_error() { return dlerror(); }

#endif

}  // namespace pairlock::system
