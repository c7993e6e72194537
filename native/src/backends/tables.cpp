// A curve's tables. Each curve is a shared library of its own, so that its users load no other.
#include "runtime/operation.hpp"
#include "runtime/system.hpp"

namespace pairlock::PAIRLOCK_CURVE {

extern const Table kIfma, kAdx, kPortable;

// The only symbol that the library exports. The list ends with null.
PAIRLOCK_EXPORT const Table* const* pairlock_tables() {
#ifdef __x86_64__
  static constexpr const Table* kTables[] = {&kIfma, &kAdx, &kPortable, nullptr};
#else
  static constexpr const Table* kTables[] = {&kPortable, nullptr};
#endif
  return kTables;
}

}  // namespace pairlock::PAIRLOCK_CURVE
