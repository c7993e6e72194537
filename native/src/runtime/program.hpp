// A straight-line program over fields that are known only at run time. Java's Assembler writes it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace pairlock {

// Memory holds the program, then its inputs, its registers and last its results. All positions
// count words from the start of memory. The program begins with this, and its tables, which
// describe fields and linear maps, and its constants lie between this and the code.
struct ProgramHeader {
  std::uint64_t memory_size;
  std::uint64_t code_position;
  std::uint64_t instruction_count;
};

// As in Java's Opcode.
enum class Opcode : std::uint64_t {
  kCopy,
  kAdd,
  kSubtract,
  kMultiply,
  kInvert,
  kMap,  // `b` is the position of the map's table
  kExpectZero,
  kExpectNonzero,
  kFrobenius,  // in characteristic 2 and 3 only
};

struct Instruction {
  Opcode opcode;
  std::uint32_t field, out, a, b;
};

enum class Outcome : std::uint8_t { kDone, kUnexpected, kMalformed, kNoMemory };

// Runs the program in the first words of memory, checking each step. It takes no care over timing.
using Machine = Outcome(std::span<std::uint64_t> memory, std::size_t program_size);

// The largest frames are those of an inversion.
inline constexpr std::size_t kMachineStack = 64 * 1024;

inline namespace general_portable {
Machine run_vartime;
}
inline namespace general_ifma {
Machine run_vartime;
}

}  // namespace pairlock
