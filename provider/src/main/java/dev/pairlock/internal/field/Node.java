package dev.pairlock.internal.field;

import org.jspecify.annotations.Nullable;

/** A value in a program: an input, a constant, or the result of a step. */
final class Node {
  /** One instruction. A step with one operand has it twice. */
  record Step(Opcode opcode, Node out, Node a, Node b, @Nullable LinearMap map) {}

  final Trace trace;
  final Field field;

  /** The index of the last step that needs this, or -1. The assembler sets it, and the position. */
  int lastUse = -1;

  int position = -1;

  Node(Trace trace, Field field) {
    this.trace = trace;
    this.field = field;
  }
}
