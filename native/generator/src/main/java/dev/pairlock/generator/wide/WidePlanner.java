package dev.pairlock.generator.wide;

import static java.math.BigInteger.ONE;

import dev.pairlock.generator.language.Kernel;
import dev.pairlock.generator.language.Kernel.Parameter;
import dev.pairlock.generator.language.Node;
import dev.pairlock.generator.math.Linear;
import dev.pairlock.generator.plan.OverflowException;
import dev.pairlock.generator.wide.WideStep.Kind;
import dev.pairlock.generator.wide.WideStep.Operand;
import dev.pairlock.generator.wide.WideStep.Place;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns a formula into steps, and bounds every number as a multiple of p, or a product as one of
 * p². Steps run breadth first, so that the CPU overlaps those that do not wait for each other.
 */
final class WidePlanner {
  /** What is in a place: at most this multiple, after this many steps in a row. */
  private record Held(Place place, long most, int depth) {}

  private record Pending(WideStep step, int depth) {}

  private static final Held MODULUS = new Held(new Place(Place.CONSTANTS, 0), 1, 0);

  private final Kernel kernel;
  private final WideLayout layout;
  private final List<BigInteger> constants;
  private final Map<Object, Held> known = new HashMap<>();
  private final List<Pending> steps = new ArrayList<>();
  private int scratchCells;
  private long mostSum;

  private WidePlanner(Kernel kernel, WideLayout layout, List<BigInteger> constants) {
    this.kernel = kernel;
    this.layout = layout;
    this.constants = constants;
  }

  /** Adds to the constants those that the kernel is the first to use. */
  static WidePlan.Script plan(Kernel kernel, WideLayout layout, List<BigInteger> constants) {
    return new WidePlanner(kernel, layout, constants).plan();
  }

  private WidePlan.Script plan() {
    for (Parameter input : kernel.inputs()) {
      for (int i = 0; i < input.nodes().size(); i++) {
        known.put(input.nodes().get(i), new Held(place(input, i), limit(input), 0));
      }
    }
    Map<Place, Place> results = new LinkedHashMap<>();
    for (Parameter output : kernel.outputs()) {
      for (int i = 0; i < output.nodes().size(); i++) {
        Held result = sum(output.nodes().get(i).flatten());
        if (result.most > limit(output)) {
          result = reduce(Linear.of(multiply(result, constant(ONE))));
        }
        results.put(place(output, i), result.place);
      }
    }
    steps.sort(Comparator.comparingInt(Pending::depth).thenComparing(next -> next.step.kind()));
    List<WideStep> all = Outputs.write(steps.stream().map(Pending::step).toList(), results, kernel);
    return new WidePlan.Script(kernel, all, scratchCells, mostSum);
  }

  private Place place(Parameter parameter, int cell) {
    return new Place(Place.PARAMETERS + kernel.parameters().indexOf(parameter), cell);
  }

  private long limit(Parameter parameter) {
    BigInteger own = parameter.shape().limit();
    return own == null ? layout.limit() : own.divide(layout.p()).longValueExact();
  }

  /** The products among the terms share one reduction. */
  private Held sum(Linear<Node> terms) {
    Held held = known.get(terms);
    if (held == null) {
      Linear<Held> products = terms.filter(Node::isWide).rename(this::node);
      Linear<Held> all = terms.filter(term -> !term.isWide()).rename(this::node);
      if (!products.isZero()) {
        all = all.plus(Linear.of(reduce(products)));
      }
      held = all.isSingle() ? all.first() : combine(all);
      known.put(terms, held);
    }
    return held;
  }

  private Held node(Node node) {
    Held held = known.get(node);
    if (held == null) {
      if (node instanceof Node.Product product) {
        held = multiply(sum(product.left().flatten()), sum(product.right().flatten()));
      } else if (node instanceof Node.Constant constant) {
        held = constant(constant.value());
      } else {
        held = sum(((Node.Reduced) node).value().flatten());
      }
      known.put(node, held);
    }
    return held;
  }

  private Held constant(BigInteger value) {
    if (!constants.contains(value)) {
      constants.add(value);
    }
    return new Held(new Place(Place.CONSTANTS, 1 + constants.indexOf(value)), 1, 0);
  }

  /** A multiple of p keeps the sum from being negative. */
  private Held combine(Linear<Held> terms) {
    long below = extreme(terms, -1);
    long most = below + extreme(terms, 1);
    if (most > layout.capacity()) {
      throw new OverflowException("a sum in " + kernel.fullName() + " could outgrow its limbs");
    }
    return add(Kind.COMBINE, Linear.of(MODULUS).times((int) below).plus(terms), most);
  }

  private Held multiply(Held a, Held b) {
    Linear<Held> factors = a.equals(b) ? Linear.of(a) : Linear.of(a).plus(Linear.of(b));
    return add(a.equals(b) ? Kind.SQUARE : Kind.MULTIPLY, factors, a.most * b.most);
  }

  private Held reduce(Linear<Held> products) {
    mostSum = Math.max(mostSum, Math.max(extreme(products, -1), extreme(products, 1)));
    return add(Kind.REDUCE, products, layout.limit());
  }

  private Held add(Kind kind, Linear<Held> terms, long most) {
    Place out = new Place(Place.SCRATCH, scratchCells);
    scratchCells += kind == Kind.MULTIPLY || kind == Kind.SQUARE ? 2 : 1;
    List<Operand> in =
        terms.keys().stream()
            .map(term -> new Operand(term.place, terms.coefficient(term)))
            .toList();
    int depth = 1 + terms.keys().stream().mapToInt(Held::depth).max().orElse(0);
    steps.add(new Pending(new WideStep(kind, out, in), depth));
    return new Held(out, most, depth);
  }

  private static long extreme(Linear<Held> terms, int sign) {
    return terms.keys().stream()
        .mapToLong(term -> Math.max(0, sign * terms.coefficient(term)) * term.most)
        .sum();
  }
}
