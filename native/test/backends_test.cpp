// Every back end that this CPU runs, and the emulated one, gives the same bytes, stays within its
// stated stack, and wipes it. Prints the name of each that passes. With --list, it only names them.
// With --all, it takes the widest fields on the slow back ends too.
#include <cstdint>
#include <cstdio>
#include <map>
#include <string>

#include "runtime/call.hpp"
#include "scenario.hpp"
#include "tables.hpp"

namespace pairlock {
namespace {

constexpr std::uint64_t kPaint = 0xa5a5'a5a5'a5a5'a5a5;
// Painted beyond an operation's bound, to show that it stays within it.
constexpr int kMarginWords = 4 * 1024;

// What the wiping itself may leave: return addresses and saved registers.
constexpr int kFrameWords = 16;

[[gnu::noinline]] volatile std::uint64_t* paint_stack(int count) {
  auto* words = static_cast<volatile std::uint64_t*>(__builtin_alloca(sizeof kPaint * count));
  for (int i = 0; i < count; ++i) words[i] = kPaint;
  __asm__("" : "+r"(words));
  return words;
}

bool vector_registers_are_clear() {
  std::uint64_t saved[16 * 2 + 2] = {};
#ifdef __x86_64__
  __asm__ volatile(
      ".irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n"
      "movups %%xmm\\n, 16 * \\n(%0)\n"
      ".endr" ::"r"(saved)
      : "memory");
  if (Cpu::current().avx512) {
    __asm__ volatile(
        ".irp n, 0, 1, 2, 3, 4, 5, 6, 7\n"
        "kmovw %%k\\n, 16 * 16 + 2 * \\n(%0)\n"
        ".endr" ::"r"(saved)
        : "memory");
  }
#endif
  return std::all_of(std::begin(saved), std::end(saved), [](auto word) { return word == 0; });
}

bool call_plainly(const Operation& operation, int count, Arrays& arrays) {
  return call(operation, count, arrays) == CallResult::kDone;
}

bool call_and_inspect_stack(const Operation& operation, int count, Arrays& arrays) {
  const int bound = static_cast<int>(stack_needed(operation, uses_batch(operation, count)));
  const int painted = 2 * bound / static_cast<int>(sizeof kPaint) + kMarginWords;
  const volatile std::uint64_t* words = paint_stack(painted);
  const bool ran =
      call(operation, count, arrays) == CallResult::kDone && vector_registers_are_clear();
  int untouched = 0;
  int left_behind = 0;
  while (untouched < painted && words[untouched] == kPaint) ++untouched;
  for (int i = untouched; i < painted; ++i)
    left_behind += words[i] != 0 && words[i] != kPaint ? 1 : 0;
  const int used = (painted - untouched - kFrameWords) * static_cast<int>(sizeof kPaint);
  if (used > bound) std::printf("%s uses %d bytes of stack, not %d\n", operation.name, used, bound);
  return ran && left_behind <= kFrameWords && used <= bound;
}

}  // namespace
}  // namespace pairlock

int main(int argc, char** argv) {
  using namespace pairlock;
  const std::string option = argc > 1 ? argv[1] : "";
  const bool all = option == "--all";
  if (option == "--list") {
    for (const Table* table : tables_with_emulated()) {
      if (can_run(*table)) std::puts(table->backend);
    }
    return 0;
  }

  // The first call looks up the stack, and leaves frames of its own there.
  if (!has_stack(sizeof kPaint * kMarginWords)) return 1;
  std::map<std::string, Data> transcripts;
  bool passed = true;
  for (const Table* table : tables_with_emulated()) {
    if (!can_run(*table)) continue;
    // Emulated vectors spill far more than the real ones, which the stack bounds are for.
    const bool emulated = std::string(table->backend) == "emulated";
    // field_runner tries every kernel of those that are left out.
    const bool is_slow = emulated
                             ? is_large(*table) || (field_of(*table) != nullptr && !all)
                             : is_large(*table) && !all && table->backend != std::string("ifma");
    if (is_slow) continue;
    const Outcome outcome = play_scenario(*table, emulated ? call_plainly : call_and_inspect_stack);
    const bool agrees =
        transcripts.emplace(table->curve, outcome.transcript).first->second == outcome.transcript;
    std::printf("%s %s: %s\n", table->curve, table->backend,
                !agrees          ? "differs"
                : outcome.passed ? "passed"
                                 : "failed");
    passed = passed && agrees && outcome.passed;
  }
  return passed ? 0 : 1;
}
