package dev.pairlock.generator.wide;

import static dev.pairlock.generator.formulas.SupersingularKernels.KARATSUBA;
import static dev.pairlock.generator.wide.Reduction.SOLINAS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pairlock.generator.curve.SupersingularCurve;
import dev.pairlock.generator.curve.SupersingularCurves;
import dev.pairlock.generator.emit.WideFieldEmitter;
import dev.pairlock.generator.formulas.SupersingularKernels;
import dev.pairlock.generator.language.Expr;
import dev.pairlock.generator.language.Kernel;
import dev.pairlock.generator.language.Shape;
import dev.pairlock.generator.math.Field;
import dev.pairlock.generator.plan.OverflowException;
import dev.pairlock.generator.wide.WideStep.Place;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WidePlanTest {
  private static final long PRIME = 1_000_000_007;

  @Test
  void anyOutputMayBeAnInputOfItsShape() {
    int tried = 0;
    for (var record : SupersingularCurves.ALL.subList(0, 3)) {
      var kernels = new SupersingularKernels(SupersingularCurve.derive(record)).all();
      for (WidePlan.Script script : WidePlan.of(record.modulus(), kernels).scripts()) {
        List<Kernel.Parameter> all = script.kernel().parameters();
        int outputs = script.kernel().outputs().size();
        for (int out = 0; out < outputs; out++) {
          for (int in = outputs; in < all.size(); in++) {
            if (all.get(out).shape().equals(all.get(in).shape())) {
              assertThat(outputs(script, out, in))
                  .as(script.kernel().fullName())
                  .isEqualTo(outputs(script, out, out));
              tried++;
            }
          }
        }
      }
    }
    assertThat(tried).isGreaterThan(100);
  }

  /** Runs the steps modulo a small prime, with one parameter in the place of another. */
  private static Map<Place, Long> outputs(WidePlan.Script script, int moved, int onto) {
    UnaryOperator<Place> where =
        place ->
            place.area() == Place.PARAMETERS + moved
                ? new Place(Place.PARAMETERS + onto, place.cell())
                : place;
    Map<Place, Long> memory = new HashMap<>();
    Map<Place, Long> outputs = new HashMap<>();
    for (WideStep step : script.steps()) {
      boolean multiplies =
          List.of(WideStep.Kind.MULTIPLY, WideStep.Kind.SQUARE).contains(step.kind());
      long result = multiplies ? 1 : 0;
      for (WideStep.Operand term : step.in()) {
        long x =
            memory.computeIfAbsent(
                where.apply(term.place()), p -> new Random(p.hashCode()).nextLong(PRIME));
        result = Math.floorMod(multiplies ? result * x : result + term.coefficient() * x, PRIME);
      }
      memory.put(
          where.apply(step.out()),
          step.kind() == WideStep.Kind.SQUARE ? result * result % PRIME : result);
      if (step.out().area() >= Place.PARAMETERS) {
        outputs.put(step.out(), memory.get(where.apply(step.out())));
      }
    }
    return outputs;
  }

  @Test
  void aSumThatCouldOutgrowItsCellIsRefused() {
    assertThatThrownBy(() -> plan("x^512 - 569", (a, b) -> a.times(20).plus(b.times(20))))
        .isInstanceOf(OverflowException.class)
        .hasMessageContaining("outgrow");
  }

  @Test
  void aSumOfProductsThatCouldOverflowALimbIsRefused() {
    WidePlan plan = plan("x^2048 - 1557", (a, b) -> a.times(b).times(13));

    assertThatThrownBy(new LaneBounds(plan)::proveMontgomery)
        .hasMessageContaining("limb could overflow");
    assertThatThrownBy(new LaneBounds(plan)::proveSolinas)
        .hasMessageContaining("limb could overflow");
  }

  @ParameterizedTest
  @CsvSource({
    "x^1024 - x^1000 - 1, do not suit the limbs",
    "x^1036 - 1, do not suit the limbs",
    "x^1024 - 2000*x^52 - 1, limb could overflow",
    "x^988 - x^932 - 1, too far from a power of two",
    "x^5120 - 1, at most 96 limbs"
  })
  void aModulusThatTheLanesCannotReduceIsRefused(String polynomial, String cause) {
    WidePlan plan = plan(polynomial, Expr::times);

    assertThatThrownBy(() -> WideFieldEmitter.inLanes(plan))
        .isInstanceOf(OverflowException.class)
        .hasMessageContaining(cause);
  }

  private static WidePlan plan(String polynomial, BinaryOperator<Expr> formula) {
    Modulus modulus = Modulus.of(polynomial, 1, SOLINAS, SOLINAS);
    Shape fp = new Shape("Fp", Field.modulo(modulus.p()), 1);
    Kernel kernel =
        Kernel.define(
            "trial",
            KARATSUBA,
            k -> k.output("out", fp, formula.apply(k.input("a", fp), k.input("b", fp))));
    return WidePlan.of(modulus, List.of(kernel));
  }
}
