package dev.pairlock.generator.curve;

import static java.math.BigInteger.ONE;

import dev.pairlock.generator.family.Family;
import dev.pairlock.generator.math.Field;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * All that has to be said about a curve. {@link Curve} derives the rest. Field elements are lists
 * of coefficients, lowest first.
 *
 * @param coefficient b in y² = x³ + b, or for a quartic twist a in y² = x³ + ax
 * @param securityBits a published estimate, or the low end of a range
 * @param tower the storeys above the prime field, up to the embedding degree
 */
public record CurveRecord(
    String name,
    Family family,
    int coefficient,
    int securityBits,
    List<Storey> tower,
    TwistRecord twist,
    GroupRecord g1,
    GroupRecord g2,
    Tunings tunings) {

  /** The name as an identifier in C++ and in file names. */
  public String identifier() {
    return identifier(name);
  }

  public static String identifier(String name) {
    return name.toLowerCase(Locale.ROOT).replace('-', '_');
  }

  /**
   * The {@link Twist} whose root is a factor times a power of the tower's last root. Several give
   * the same twist up to isomorphism; small coefficients make for the fastest.
   */
  public record TwistRecord(Twist.Kind kind, int power, List<BigInteger> factor) {
    public TwistRecord(Twist.Kind kind, int power) {
      this(kind, power, List.of(ONE));
    }
  }

  /** Adjoins a root of this degree of an element of the storey below. */
  public record Storey(int degree, List<BigInteger> nonResidue) {
    /**
     * A fifth root of unity, whose field is multiplied by CVMA. It can only be the lowest storey.
     */
    public static final Storey CYCLIC = new Storey(Field.CYCLE - 1, List.of());

    Field above(Field below) {
      return equals(CYCLIC)
          ? below.adjoinFifthRootOfUnity()
          : below.adjoin(degree, below.of(nonResidue));
    }
  }

  /** A group's standard generator, and how to hash to it if not by the {@link SvdwMap}. */
  public record GroupRecord(List<BigInteger> x, List<BigInteger> y, @Nullable HashRecord hash) {
    /** For a group with no standard generator, which is then derived. */
    public static final GroupRecord DERIVED = new GroupRecord(List.of(), List.of());

    GroupRecord(List<BigInteger> x, List<BigInteger> y) {
      this(x, y, null);
    }
  }

  /**
   * The simplified SWU map of RFC 9380, section 6.6.3: onto y² = x³ + ax + b with the non-square z,
   * then along an isogeny.
   *
   * @param kernel the monic polynomial whose roots are the x-coordinates of the isogeny's kernel
   * @param scale the isogeny is Vélu's, followed by (x, y) to (x / scale², y / scale³)
   */
  public record HashRecord(
      List<BigInteger> z,
      List<BigInteger> a,
      List<BigInteger> b,
      List<List<BigInteger>> kernel,
      int scale) {}
}
