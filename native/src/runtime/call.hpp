// Runs an operation on any number of items, through buffers of its own, and wipes up.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "runtime/cpu.hpp"
#include "runtime/operation.hpp"
#include "runtime/scratch.hpp"
#include "runtime/stack.hpp"

namespace pairlock {

enum class CallResult : std::uint8_t { kDone, kNoStack, kNoMemory };

// The sizes of one call's buffers, each rounded up to keep the next aligned.
struct Buffers {
  int items;
  std::ptrdiff_t a, b, results;

  Buffers(const Operation& operation, int count, bool batch)
      : items(operation.folds ? count
              : batch         ? kMaxItems
                              : 1) {
    const std::ptrdiff_t padded =
        batch ? (std::ptrdiff_t{items} + kMaxItems - 1) & -kMaxItems : items;
    const auto aligned = [](std::ptrdiff_t size) { return (size + kAlignment - 1) & -kAlignment; };
    a = aligned(padded * operation.a_size);
    b = aligned(padded * operation.b_size);
    results = aligned((operation.folds ? 1 : padded) * operation.result_size);
  }

  [[nodiscard]] std::ptrdiff_t size() const { return a + b + results; }
};

// A fold holds all its items at once, and the lines of a prepared point can take megabytes.
inline bool uses_heap(const Operation& operation) {
  constexpr int kMostOnStack = 96 * 1024;
  return operation.folds ||
         operation.a_size + operation.b_size + operation.result_size > kMostOnStack;
}

inline std::size_t stack_needed(const Operation& operation, bool batch) {
  return (uses_heap(operation) ? 0 : Buffers(operation, 0, batch).size()) +
         (batch ? operation.batch_stack : operation.single_stack);
}

// A batch needs far more stack than one item, which a small thread may still have.
inline bool uses_batch(const Operation& operation, int count) {
  return operation.min_batch > 0 && count >= operation.min_batch &&
         has_stack(stack_needed(operation, true));
}

// `arrays` copies whole items, given in bytes: read_a, read_b and write(buffer, offset, size).
template <class Arrays>
bool run_once(const Operation& operation, char* a, const Buffers& buffers, std::ptrdiff_t first,
              int count, bool batch, Arrays& arrays) {
  char* b = a + buffers.a;
  char* results = b + buffers.b;
  const std::ptrdiff_t items = count;
  const std::ptrdiff_t results_size = (operation.folds ? 1 : items) * operation.result_size;
  if (count < buffers.items) std::memset(a, 0, results - a);
  // Padding in a result must not carry old stack contents out.
  std::memset(results, 0, results_size);
  arrays.read_a(a, first * operation.a_size, items * operation.a_size);
  arrays.read_b(b, first * operation.b_size, items * operation.b_size);
  if (!operation.run(results, a, b, count, batch, operation.field)) return false;
  arrays.write(results, first * operation.result_size, results_size);
  return true;
}

template <class Arrays>
bool run_in(char* memory, const Operation& operation, const Buffers& buffers, int count, bool batch,
            Arrays& arrays) {
  if (operation.folds) return run_once(operation, memory, buffers, 0, count, batch, arrays);
  for (int done = 0, items = 0; done < count; done += items) {
    const bool together = batch && count - done >= operation.min_batch;
    items = together ? std::min(kMaxItems, count - done) : 1;
    if (!run_once(operation, memory, buffers, done, items, together, arrays)) return false;
  }
  return true;
}

template <class Arrays>
[[gnu::noinline]] bool run_all(const Operation& operation, int count, bool batch, Arrays& arrays) {
  const Buffers buffers(operation, count, batch);
  if (uses_heap(operation)) {
    Scratch<char> memory(buffers.size());
    return memory && run_in(&memory[0], operation, buffers, count, batch, arrays);
  }
  auto* memory = static_cast<char*>(__builtin_alloca_with_align(buffers.size(), kAlignment * 8));
  return run_in(memory, operation, buffers, count, batch, arrays);
}

// Runs `work`, which is not inlined and uses at most this much stack, and wipes up after it.
template <class Work>
[[nodiscard]] CallResult guarded(std::size_t depth, Work work) {
  if (!has_stack(depth)) return CallResult::kNoStack;
  const bool done = work();
  wipe_stack(depth);
  Cpu::current().wipe_vector_registers();
  return done ? CallResult::kDone : CallResult::kNoMemory;
}

template <class Arrays>
[[nodiscard]] CallResult call(const Operation& operation, int count, Arrays& arrays) {
  const bool batch = uses_batch(operation, count);
  return guarded(stack_needed(operation, batch),
                 [&] { return run_all(operation, count, batch, arrays); });
}

}  // namespace pairlock
