// The general tier is a shared library of its own, so that users of the tuned curves do not load
// it.
#include "runtime/cpu.hpp"
#include "runtime/program.hpp"
#include "runtime/system.hpp"

namespace pairlock {

// The only symbol that the library exports.
PAIRLOCK_EXPORT Machine* pairlock_machine([[maybe_unused]] bool in_lanes) {
#ifdef __x86_64__
  if (in_lanes && Cpu::current().ifma) return general_ifma::run_vartime;
#endif
  return general_portable::run_vartime;
}

}  // namespace pairlock
