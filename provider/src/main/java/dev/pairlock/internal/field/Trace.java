package dev.pairlock.internal.field;

import dev.pairlock.internal.field.Node.Step;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steps that one thread takes from some inputs, noted so that native code can repeat them. */
final class Trace {
  final List<Node> inputs = new ArrayList<>();
  final IdentityHashMap<long[], Node> constants = new IdentityHashMap<>();
  final List<Step> steps = new ArrayList<>();

  Node input(Field field) {
    Node node = new Node(this, field);
    inputs.add(node);
    return node;
  }

  /** A value that does not depend on the inputs is a constant. */
  Node nodeOf(Value value) {
    return value.node != null
        ? value.node
        : constants.computeIfAbsent(value.words, words -> new Node(this, value.field()));
  }

  Node step(Opcode opcode, Field field, Node a, Node b, @Nullable LinearMap map) {
    Node out = new Node(this, field);
    steps.add(new Step(opcode, out, a, b, map));
    return out;
  }
}
