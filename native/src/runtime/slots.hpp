// The memory behind Exchange.java, through which one small item comes from Java and goes back.
#pragma once

#include <span>

#include "runtime/call.hpp"

namespace pairlock {

struct alignas(kAlignment) Slot {
  static constexpr int kItemBytes = 640;

  char a[kItemBytes];
  char b[kItemBytes];
  char result[kItemBytes];

  static bool fits(const Operation& operation) {
    return !operation.folds &&
           std::max({operation.a_size, operation.b_size, operation.result_size}) <= kItemBytes;
  }

  // Wipes the inputs. Java wipes the result once it has read it.
  [[nodiscard]] CallResult call(const Operation& operation) {
    const CallResult outcome = guarded(operation.single_stack, [&] {
      return operation.run(result, a, b, 1, false, operation.field);
    });
    std::memset(a, 0, operation.a_size);
    if (operation.b_size > 0) std::memset(b, 0, operation.b_size);
    return outcome;
  }
};

inline std::span<Slot> all_slots() {
  static Slot slots[256];  // Java masks a thread's number, so this is a power of two.
  return slots;
}

}  // namespace pairlock
