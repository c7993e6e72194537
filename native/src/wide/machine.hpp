// Runs the steps of script.hpp on one back end's arithmetic.
#pragma once

#include "arithmetic/words.hpp"
#include "wide/script.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

// The widest vector that the instruction set is sure to have.
using Block = Word __attribute__((vector_size(__BIGGEST_ALIGNMENT__), aligned(sizeof(Word))));

template <class Arithmetic>
class WideMachine {
  using Prime = typename Arithmetic::Prime;
  using Integer = Words<Prime::kWords>;
  static constexpr int kCell = Prime::kCellWords;

  // The operands of one step.
  struct Terms {
    const WideStep& step;
    Word* const* areas;

    [[nodiscard]] int count() const { return step.count; }
    [[nodiscard]] SignedWord coefficient(int i) const { return step.in[i].coefficient; }
    [[nodiscard]] Word* at(WideOperand x) const { return areas[x.area] + x.cell * kCell; }
    const Word* operator[](int i) const { return at(step.in[i]); }
  };

  static void run(std::span<const WideStep> steps, Word** areas) {
    alignas(64) Word scratch[Prime::kScratchCells * kCell];
    areas[WideOperand::kConstants] = const_cast<Word*>(Prime::kConstants[0]);
    areas[WideOperand::kScratch] = scratch;
    for (const WideStep& step : steps) {
      const Terms in{step, areas};
      Word* out = in.at(step.out);
      switch (step.kind) {
        case WideStep::Kind::kCopy:
          __builtin_memmove(out, in[0], sizeof(Word) * kCell);
          break;
        case WideStep::Kind::kCombine:
          Arithmetic::combine(out, in);
          break;
        case WideStep::Kind::kMultiply:
          Arithmetic::template multiply<false>(out, in[0], in[1]);
          break;
        case WideStep::Kind::kSquare:
          Arithmetic::template multiply<true>(out, in[0], in[0]);
          break;
        case WideStep::Kind::kReduce:
          Arithmetic::reduce(out, in);
          break;
      }
    }
  }

  // Into or out of Montgomery's form.
  static void rescale(Word* cell, const Word* factor) {
    static constexpr WideOperand kProduct{WideOperand::kScratch, 0, 1};
    static constexpr WideStep kSteps[] = {
        {WideStep::Kind::kMultiply, 2, kProduct, {{2, 0, 1}, {3, 0, 1}}},
        {WideStep::Kind::kReduce, 1, {2, 0, 1}, {kProduct}}};
    Word* areas[] = {nullptr, nullptr, cell, const_cast<Word*>(factor)};
    run(kSteps, areas);
  }

  static void load(Word* cell, const Word* integer) {
    __builtin_memset(cell, 0, sizeof(Word) * kCell);
    Arithmetic::split(cell, *reinterpret_cast<const Integer*>(integer));
    if constexpr (requires { Prime::kRadixSquared; }) rescale(cell, Prime::kRadixSquared);
  }

  static void store(Word* integer, const Word* cell) {
    alignas(64) static constexpr Word kOne[kCell] = {1};
    alignas(64) Word plain[kCell];
    __builtin_memcpy(plain, cell, sizeof plain);
    if constexpr (requires { Prime::kRadixSquared; }) rescale(plain, kOne);
    Integer x = Arithmetic::join(plain);
    PAIRLOCK_ROLLED for (const Integer& multiple : Prime::kMultiples) {
      x = subtract_if_possible(x, multiple);
    }
    *reinterpret_cast<Integer*>(integer) = x;
  }

  static void look_up(Word* out, const Word* table, int count, int cells, Word index) {
    constexpr int kBlocks = sizeof(Word) * kCell / sizeof(Block);
    for (int cell = 0; cell < cells; ++cell) {
      Block found[kBlocks] = {};
      for (int i = 0; i < count; ++i) {
        const auto* entry = reinterpret_cast<const Block*>(table + (i * cells + cell) * kCell);
        const Word mask = is_zero(index ^ i).spread();
        PAIRLOCK_UNROLL for (int b = 0; b < kBlocks; ++b) found[b] |= entry[b] & mask;
      }
      __builtin_memcpy(out + cell * kCell, found, sizeof found);
    }
  }

 public:
  static constexpr WideField kField{run, load, store, look_up};
};

}  // namespace pairlock::inline PAIRLOCK_UNIT
