// The seam between a wide field's algorithms, which are compiled once, and its back ends.
//
// Every kernel is a list of steps on cells. The generator's WidePlanner writes the lists and proves
// their bounds. Only the back end knows how a cell holds a number.
#pragma once

#include <cstdint>
#include <span>

namespace pairlock {

struct WideOperand {
  // The kernel's parameters follow these.
  enum Area : std::uint8_t { kConstants, kScratch };

  std::uint8_t area;
  std::uint8_t cell;
  std::int16_t coefficient;
};

// A product takes two cells. A reduction takes a linear combination of products.
struct WideStep {
  enum class Kind : std::uint8_t { kCombine, kMultiply, kSquare, kReduce, kCopy };
  static constexpr int kMostOperands = 6;

  Kind kind;
  std::uint8_t count;
  WideOperand out;
  WideOperand in[kMostOperands];
};

struct WideField {
  // Fills in the first two areas itself.
  void (*run)(std::span<const WideStep> steps, std::uint64_t** areas);

  // From an integer of the stored length, and to the least residue.
  void (*load)(std::uint64_t* cell, const std::uint64_t* integer);
  void (*store)(std::uint64_t* integer, const std::uint64_t* cell);

  // The entry at a secret index, in a table of entries of this many cells. Reads them all.
  void (*look_up)(std::uint64_t* out, const std::uint64_t* table, int count, int cells,
                  std::uint64_t index);
};

}  // namespace pairlock
