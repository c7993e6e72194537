#include "runtime/cpu.hpp"

#ifdef __x86_64__
#include <cpuid.h>
#endif

namespace pairlock {
namespace {

#ifdef __x86_64__

bool has_all(unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; }

// Intel's Software Developer's Manual, volume 1, section 15.2.
unsigned saved_register_sets(unsigned basic_features) {
  unsigned unused = 0;
  unsigned sets = 0;
  if (has_all(basic_features, bit_OSXSAVE)) {
    __asm__ volatile("xgetbv" : "=a"(sets), "=d"(unused) : "c"(0));
  }
  return sets;
}

Cpu detect() {
  constexpr unsigned kXmmAndYmm = 0x06;
  constexpr unsigned kMasksAndZmm = 0xe0;
  unsigned unused = 0;
  unsigned basic_features = 0;
  __get_cpuid(1, &unused, &unused, &basic_features, &unused);
  const unsigned saved = saved_register_sets(basic_features);
  unsigned features = 0;
  __get_cpuid_count(7, 0, &unused, &features, &unused, &unused);

  Cpu cpu;
  cpu.adx = has_all(features, bit_BMI2 | bit_ADX);
  cpu.avx = has_all(saved, kXmmAndYmm);
  cpu.avx512 = cpu.avx && has_all(saved, kMasksAndZmm) &&
               has_all(features, bit_AVX512F | bit_AVX512DQ | bit_AVX512VL);
  cpu.ifma = cpu.adx && cpu.avx512 && has_all(features, bit_AVX512IFMA);
  cpu.sha = has_all(features, bit_SHA);
  cpu.clmul = has_all(basic_features, bit_PCLMUL);
  return cpu;
}

#else

Cpu detect() { return {}; }

#endif

const Cpu kCurrent = detect();

}  // namespace

const Cpu& Cpu::current() { return kCurrent; }

// Callers expect nothing of these registers, so no clobbers are declared. On Windows they expect
// some to last, and the header's ABI has them save those.
[[gnu::noinline]] void Cpu::wipe_vector_registers() const {
#ifdef __x86_64__
  if (avx512) {
    __asm__ volatile(
        ".irp n, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31\n"
        "vpxord %xmm\\n, %xmm\\n, %xmm\\n\n"
        ".endr\n"
        ".irp n, 0, 1, 2, 3, 4, 5, 6, 7\n"
        "kxorw %k\\n, %k\\n, %k\\n\n"
        ".endr");
  }
  if (avx) {
    __asm__ volatile("vzeroall");
  } else {
    __asm__ volatile(
        ".irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n"
        "pxor %xmm\\n, %xmm\\n\n"
        ".endr");
  }
#endif
}

}  // namespace pairlock
