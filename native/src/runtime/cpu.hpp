// What this CPU, and the operating system on it, can run.
#pragma once

namespace pairlock {

struct Cpu {
  bool adx = false;     // with BMI2
  bool avx = false;     // with a system that saves its registers
  bool avx512 = false;  // likewise, with DQ and VL
  bool ifma = false;    // with all of the above
  bool sha = false;
  bool clmul = false;

  // Asks only once: in a virtual machine, cpuid is slow.
  static const Cpu& current();

  // Secrets stay in vector registers, from memcpy too, until a signal writes them to the stack.
#ifdef _WIN32
  [[gnu::sysv_abi]]
#endif
  void
  wipe_vector_registers() const;
};

}  // namespace pairlock
