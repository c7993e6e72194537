package dev.pairlock.pairing;

import dev.pairlock.general.Denominators;
import dev.pairlock.general.FinalExponentiation;
import dev.pairlock.general.MillerLoop;
import dev.pairlock.general.PairingType;
import dev.pairlock.internal.engine.Method;
import dev.pairlock.internal.engine.Recipe;
import dev.pairlock.internal.engine.prime.PrimeCurve;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.internal.nativelib.Operation;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One pairing, by one choice of methods. Immutable and thread-safe. Its first use prepares a native
 * program and takes several times as long as the later ones, so keep it.
 *
 * <p>Each {@code with} throws an {@link IllegalArgumentException} that says why, if the method does
 * not apply.
 *
 * @see Textbook#pairing
 */
public final class TextbookPairing {
  /** The outcome of Miller's loop, or a product of such, before the final exponentiation. */
  public final class MillerValue {
    private final List<Value> value;

    private MillerValue(List<Value> value) {
      this.value = value;
    }

    /**
     * The product, whose one final exponentiation serves for both.
     *
     * @throws IllegalArgumentException unless both came from the same {@link TextbookPairing}
     */
    public MillerValue multiply(MillerValue other) {
      if (!other.source().equals(source())) {
        throw new IllegalArgumentException("the two values came from different pairing objects");
      }
      return new MillerValue(bridge.general.engine().gt().law().add(value, other.value));
    }

    /** The pairing value. */
    public Gt reduce() {
      return bridge.gt(method.finish(value));
    }

    private TextbookPairing source() {
      return TextbookPairing.this;
    }
  }

  private final Bridge bridge;
  private final Recipe recipe;
  private final Method method;

  TextbookPairing(Bridge bridge, Recipe recipe) {
    this.bridge = bridge;
    this.recipe = recipe;
    try {
      this.method = new Method(bridge.general.engine(), recipe);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "no such %s pairing on %s: %s".formatted(recipe.type(), bridge.pairing, e.getMessage()),
          e);
    }
  }

  /** Which pairing this is. */
  public PairingType type() {
    return recipe.type();
  }

  /** The chosen loop. */
  public MillerLoop loop() {
    return recipe.loop();
  }

  /** The chosen treatment of vertical lines. */
  public Denominators denominators() {
    return recipe.denominators();
  }

  /** The chosen final exponentiation. The Weil pairing ignores it. */
  public FinalExponentiation finalExponentiation() {
    return recipe.exponentiation();
  }

  /** The same pairing by another loop. */
  public TextbookPairing with(MillerLoop loop) {
    return new TextbookPairing(
        bridge, new Recipe(type(), loop, denominators(), finalExponentiation()));
  }

  /** The same pairing with another treatment of vertical lines. */
  public TextbookPairing with(Denominators denominators) {
    return new TextbookPairing(
        bridge, new Recipe(type(), loop(), denominators, finalExponentiation()));
  }

  /** The same pairing by another final exponentiation. */
  public TextbookPairing with(FinalExponentiation exponentiation) {
    return new TextbookPairing(bridge, new Recipe(type(), loop(), denominators(), exponentiation));
  }

  /** This pairing by each loop and treatment of vertical lines that apply. */
  public List<TextbookPairing> everyLoop() {
    return Arrays.stream(MillerLoop.values())
        .flatMap(
            loop ->
                Arrays.stream(Denominators.values())
                    .flatMap(
                        how ->
                            ifPossible(
                                bridge, new Recipe(type(), loop, how, finalExponentiation()))))
        .toList();
  }

  /** This pairing by each final exponentiation that applies. */
  public List<TextbookPairing> everyFinalExponentiation() {
    return Arrays.stream(FinalExponentiation.values())
        .flatMap(how -> ifPossible(bridge, new Recipe(type(), loop(), denominators(), how)))
        .toList();
  }

  static Stream<TextbookPairing> ifPossible(Bridge bridge, Recipe recipe) {
    try {
      return Stream.of(new TextbookPairing(bridge, recipe));
    } catch (IllegalArgumentException impossible) {
      return Stream.empty();
    }
  }

  /**
   * The multipliers of the Miller functions: r, T, a power of T, or an optimal pairing's short
   * vector, lowest first.
   *
   * @throws UnsupportedOperationException in characteristic 2 and 3
   */
  public List<BigInteger> multipliers() {
    if (bridge.general.engine() instanceof PrimeCurve curve) {
      return curve.multipliers(type());
    }
    throw new UnsupportedOperationException(bridge.pairing + " is not over a prime field");
  }

  /** The pairing of two points. */
  public Gt pair(G1 p, G2 q) {
    return miller(p, q).reduce();
  }

  /** The product of the pairings of the points at each index, with one final exponentiation. */
  public Gt product(List<G1> ps, List<G2> qs) {
    Operation.requireSameLength(ps, qs);
    return bridge.gt(
        method.product(
            ps.stream().map(bridge::point).toList(), qs.stream().map(bridge::point).toList()));
  }

  /** The first half of {@link #pair}. */
  public MillerValue miller(G1 p, G2 q) {
    return new MillerValue(method.miller(bridge.point(p), bridge.point(q)));
  }

  /**
   * The k coefficients of the function's exact value, before any final exponentiation. Functions
   * are normalised at infinity, and no denominator is left out. If Q is a zero of the function, as
   * it can be for k = 1, this is its leading coefficient in powers of x - x(Q).
   */
  public List<BigInteger> unreduced(G1 p, G2 q) {
    return GeneralTarget.coefficientsOf(method.unreduced(bridge.point(p), bridge.point(q)));
  }

  /**
   * The pairing with a fixed p. Its first use computes all that depends on p alone, which is most
   * of the loop in the Tate and twisted ate pairings.
   */
  public Function<G2, Gt> fixing(G1 p) {
    Function<CurvePoint, List<Value>> pairing = method.fixingFirst(bridge.point(p));
    return q -> bridge.gt(pairing.apply(bridge.point(q)));
  }

  /** Likewise with a fixed q, which pays in the ate pairings. */
  public Function<G1, Gt> fixing(G2 q) {
    Function<CurvePoint, List<Value>> pairing = method.fixingSecond(bridge.point(q));
    return p -> bridge.gt(pairing.apply(bridge.point(p)));
  }

  @Override
  public String toString() {
    return "%s on %s (%s, %s, %s)"
        .formatted(type(), bridge.pairing, loop(), denominators(), finalExponentiation());
  }
}
