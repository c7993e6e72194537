package dev.pairlock.internal.field;

/** In the order of {@code Opcode} in {@code native/src/runtime/program.hpp}. */
enum Opcode {
  COPY,
  ADD,
  SUBTRACT,
  MULTIPLY,
  INVERT,
  MAP,
  EXPECT_ZERO,
  EXPECT_NONZERO,
  FROBENIUS
}
