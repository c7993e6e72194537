package dev.pairlock.pairing;

import dev.pairlock.general.Compression;
import dev.pairlock.general.CurveParameters;
import dev.pairlock.general.PairingType;
import dev.pairlock.internal.engine.Engine;
import dev.pairlock.internal.engine.prime.PrimeCurve;
import dev.pairlock.internal.field.Extension;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A curve as textbooks and PARI/GP have it: exact pairings, with G2 and GT over the one extension
 * that the curve's modulus gives. Coefficients come lowest first. Nothing here is constant-time.
 *
 * <pre>{@code
 * Pairing e = Pairing.named("EM-E16");
 * TextbookPairing tate = e.textbook().pairing(PairingType.TATE).with(MillerLoop.BINARY);
 * Gt z = tate.pair(e.g1().generator(), e.g2().generator());
 * }</pre>
 */
public final class Textbook {
  private final Bridge bridge;
  private final Engine engine;
  private final Map<PairingType, TextbookPairing> pairings = new ConcurrentHashMap<>();
  private final Map<Compression, CompressedGroup> compressions = new ConcurrentHashMap<>();

  Textbook(Pairing pairing) {
    bridge = new Bridge(pairing);
    engine = bridge.general.engine();
  }

  /** The parameters, unless the characteristic is 2 or 3. */
  public Optional<CurveParameters> parameters() {
    return engine instanceof PrimeCurve curve ? Optional.of(curve.parameters()) : Optional.empty();
  }

  /** The embedding degree. */
  public int embeddingDegree() {
    return bridge.general.gt.degree();
  }

  /** The pairings that exist on this curve and are not degenerate. */
  public List<PairingType> types() {
    return Arrays.stream(PairingType.values())
        .flatMap(type -> TextbookPairing.ifPossible(bridge, engine.defaults(type)))
        .map(TextbookPairing::type)
        .toList();
  }

  /**
   * What {@link Pairing#pair} computes on a curve that is not tuned: the optimal ate pairing if the
   * parameters have a family and k is above 4, and otherwise Tate's. If that one is degenerate,
   * Tate's or Weil's.
   */
  public PairingType defaultType() {
    return engine.defaultType();
  }

  /**
   * A pairing, by the methods that are usually fastest.
   *
   * @throws IllegalArgumentException saying why, if it does not exist on this curve
   */
  public TextbookPairing pairing(PairingType type) {
    return pairings.computeIfAbsent(type, key -> new TextbookPairing(bridge, engine.defaults(key)));
  }

  /**
   * The point of G2 with these coordinates, of k coefficients each, on the curve itself.
   *
   * @throws InvalidEncodingException unless it has order r and Frobenius multiplies it by p
   * @throws UnsupportedOperationException in characteristic 2 and 3, where G2 is written as G1 is
   */
  public G2 g2(List<BigInteger> x, List<BigInteger> y) {
    PrimeCurve curve = primeCurve();
    Extension field = curve.field();
    CurvePoint point =
        CurvePoint.affine(
            field.of(bridge.coefficients().checked(x, field.degree(), "G2 point")),
            field.of(bridge.coefficients().checked(y, field.degree(), "G2 point")));
    Optional<CurvePoint> twisted = curve.twist(point);
    long[] outcome =
        twisted.isEmpty() && curve.contains(point)
            ? Decoded.refused(Decoded.NOT_IN_GROUP)
            : bridge.general.g2.admit(twisted);
    return bridge.g2(bridge.general.g2.point(Decoded.of(outcome, "G2 point").orThrow()));
  }

  /**
   * The x that {@link #g2} takes.
   *
   * @throws ArithmeticException for the identity
   */
  public List<BigInteger> x(G2 q) {
    return untwisted(q).x().coefficients();
  }

  /** The y, like {@link #x}. */
  public List<BigInteger> y(G2 q) {
    return untwisted(q).y().coefficients();
  }

  /**
   * The pairing value with these k coefficients.
   *
   * @throws InvalidEncodingException unless they are reduced and name a member of the group
   */
  public Gt gt(List<BigInteger> coefficients) {
    GeneralTarget target = bridge.general.gt;
    List<Value> values =
        target.values(bridge.coefficients().checked(coefficients, target.degree(), "Gt value"));
    return bridge.gt(target.values(Decoded.of(target.admit(values), "Gt value").orThrow()));
  }

  /** What {@link #gt} takes. */
  public List<BigInteger> coefficients(Gt z) {
    return GeneralTarget.coefficientsOf(bridge.values(z));
  }

  /**
   * Pairing values in this compressed form.
   *
   * @throws IllegalArgumentException if the embedding degree does not allow it
   * @throws UnsupportedOperationException in characteristic 2 and 3
   */
  public CompressedGroup compressed(Compression compression) {
    return compressions.computeIfAbsent(
        compression, key -> new CompressedGroup(bridge, primeCurve().field(), key));
  }

  private CurvePoint untwisted(G2 q) {
    CurvePoint point = bridge.point(q);
    if (point.isIdentity()) {
      throw new ArithmeticException("the identity has no affine coordinates");
    }
    return primeCurve().untwist(point);
  }

  private PrimeCurve primeCurve() {
    if (engine instanceof PrimeCurve curve) {
      return curve;
    }
    throw new UnsupportedOperationException(bridge.pairing + " is not over a prime field");
  }
}
