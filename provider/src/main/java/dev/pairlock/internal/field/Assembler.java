package dev.pairlock.internal.field;

import dev.pairlock.internal.field.Node.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns a trace into a program of {@code native/src/runtime/program.hpp}. It drops the steps that
 * nothing needs, and reuses the memory of values that are no longer needed.
 */
final class Assembler {
  /** Positions are multiples of this many words, which fill a vector. */
  static final int ALIGNMENT = 8;

  private static final int INSTRUCTION_WORDS = 3;

  private final Trace trace;
  private final List<Step> steps = new ArrayList<>();
  private final IdentityHashMap<long[], Integer> blocks = new IdentityHashMap<>();
  private final Map<Field, Deque<Integer>> free = new HashMap<>();
  private int end = ALIGNMENT;

  private Assembler(Trace trace) {
    this.trace = trace;
  }

  /** Uses up the trace. */
  static long[] assemble(Trace trace, List<Node> outputs) {
    return new Assembler(trace).program(outputs);
  }

  static int aligned(int words) {
    return Math.addExact(words, ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
  }

  private long[] program(List<Node> outputs) {
    List<Node> results =
        outputs.stream()
            .map(node -> trace.step(Opcode.COPY, node.field, node, node, null))
            .toList();
    keepNeededSteps();
    for (Step step : steps) {
      place(step.out().field.table);
      if (step.map() != null) {
        place(step.map().table);
      }
    }
    trace.constants.forEach(
        (words, node) -> {
          if (node.lastUse >= 0) {
            node.position = place(words);
          }
        });
    int code = take(steps.size() * INSTRUCTION_WORDS);
    long[] program = new long[end];
    trace.inputs.forEach(node -> node.position = take(node.field.size));
    allocateRegisters(program.length, steps.size() - results.size());
    results.forEach(node -> node.position = take(node.field.size));

    program[0] = end;
    program[1] = code;
    program[2] = steps.size();
    blocks.forEach((words, at) -> System.arraycopy(words, 0, program, at, words.length));
    for (Step step : steps) {
      long b = step.map() != null ? place(step.map().table) : step.b().position;
      program[code++] = number(step.opcode());
      program[code++] = place(step.out().field.table) | (long) step.out().position << Integer.SIZE;
      program[code++] = step.a().position | b << Integer.SIZE;
    }
    return program;
  }

  @SuppressWarnings("EnumOrdinal") // Native code numbers them so.
  private static int number(Opcode opcode) {
    return opcode.ordinal();
  }

  /** Counts steps from the end, since that is the way it walks. */
  private void keepNeededSteps() {
    for (int i = trace.steps.size() - 1; i >= 0; i--) {
      Step step = trace.steps.get(i);
      boolean hasEffect =
          switch (step.opcode()) {
            case COPY, EXPECT_ZERO, EXPECT_NONZERO -> true;
            default -> false;
          };
      if (hasEffect || step.out().lastUse >= 0) {
        for (Node operand : List.of(step.a(), step.b())) {
          operand.lastUse = operand.lastUse < 0 ? steps.size() : operand.lastUse;
        }
        steps.add(step);
      }
    }
    Collections.reverse(steps);
  }

  /** A step may write over its operands. */
  private void allocateRegisters(int programSize, int count) {
    for (int i = 0; i < count; i++) {
      Step step = steps.get(i);
      for (Node operand :
          step.a().equals(step.b()) ? List.of(step.a()) : List.of(step.a(), step.b())) {
        if (operand.lastUse == steps.size() - 1 - i && operand.position >= programSize) {
          freeIn(operand.field).push(operand.position);
        }
      }
      Node out = step.out();
      out.position = freeIn(out.field).isEmpty() ? take(out.field.size) : freeIn(out.field).pop();
      if (out.lastUse < 0) {
        freeIn(out.field).push(out.position);
      }
    }
  }

  private Deque<Integer> freeIn(Field field) {
    return free.computeIfAbsent(field, unused -> new ArrayDeque<>());
  }

  private int place(long[] block) {
    return blocks.computeIfAbsent(block, words -> take(words.length));
  }

  private int take(int words) {
    int position = end;
    end = Math.addExact(end, aligned(words));
    return position;
  }
}
