package dev.pairlock.internal.engine.prime;

import static java.math.BigInteger.ONE;

import dev.pairlock.general.CurveParameters;
import dev.pairlock.general.Denominators;
import dev.pairlock.general.FinalExponentiation;
import dev.pairlock.general.MillerLoop;
import dev.pairlock.general.PairingType;
import dev.pairlock.internal.bytes.Lazy;
import dev.pairlock.internal.engine.Engine;
import dev.pairlock.internal.engine.Evaluator;
import dev.pairlock.internal.engine.Recipe;
import dev.pairlock.internal.field.Extension;
import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.internal.group.Weierstrass;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The engine of a curve over a prime field, with any embedding degree. */
public final class PrimeCurve implements Engine {
  final Weierstrass base;
  final Extension fk;
  final Twist twist;
  private final CurveParameters parameters;
  private final PrimePoints g1;
  private final PrimePoints g2;
  private final PrimeTarget gt;
  private final Lazy<List<BigInteger>> optimalAteVector;
  private final Lazy<Optional<UnaryOperator<CurvePoint>>> distortion =
      new Lazy<>(() -> Distortion.of(this));

  /**
   * Finds G1 and the twist.
   *
   * @throws IllegalArgumentException if k is one and the points of order r are not a direct factor
   */
  public PrimeCurve(CurveParameters parameters) {
    this.parameters = parameters;
    BigInteger r = parameters.order();
    Extension fp = Extension.primeField(parameters.prime());
    base = new Weierstrass(fp, fp.of(parameters.a()), fp.of(parameters.b()));
    fk = fp.extendedBy(parameters.modulus());
    Splitter splitter = new Splitter(parameters.prime(), r, fk.degree());
    optimalAteVector = new Lazy<>(() -> ShortVector.find(splitter.lattice(), fk.degree()));
    gt = new PrimeTarget(fk, r, splitter);
    g1 = new PrimePoints(base, r, pointCount().divide(hasRankTwo() ? r.pow(2) : r));
    if (fk.degree() == 1) {
      TorsionPoints.requireWholeTorsion(g1);
    }
    twist = new Twist(parameters, base, fk, g1.generator());
    g2 = fk.degree() > 1 ? new TwistPoints(parameters, twist, splitter) : new TorsionPoints(this);
  }

  public CurveParameters parameters() {
    return parameters;
  }

  /** The field of pairing values. */
  public Extension field() {
    return fk;
  }

  /** A finite point of G2 as a point of the curve itself, over {@link #field}. */
  public CurvePoint untwist(CurvePoint q) {
    return twist.untwist(q);
  }

  /** The point of G2's curve that a finite point over {@link #field} comes from, if any. */
  public Optional<CurvePoint> twist(CurvePoint point) {
    return twist.twist(point);
  }

  /** Whether a finite point over {@link #field} is on the curve. */
  public boolean contains(CurvePoint point) {
    return overWholeField().contains(point.x(), point.y());
  }

  Weierstrass overWholeField() {
    return new Weierstrass(fk, fk.embed(base.a()), fk.embed(base.b()));
  }

  /** The multipliers of the pairing's function. Throws as {@link #evaluator} does. */
  public List<BigInteger> multipliers(PairingType type) {
    return Pairings.function(this, type).multipliers();
  }

  List<BigInteger> optimalAteVector() {
    return optimalAteVector.get();
  }

  /** A finite point of G1, over {@link #field}. */
  CurvePoint embed(CurvePoint p) {
    return CurvePoint.affine(fk.embed(p.x()), fk.embed(p.y()));
  }

  boolean hasIndependentGroups() {
    return fk.degree() > 1 || hasRankTwo();
  }

  /** Whether all r² points of order r lie over the prime field. */
  private boolean hasRankTwo() {
    return fk.degree() == 1 && pointCount().mod(order().pow(2)).signum() == 0;
  }

  private BigInteger pointCount() {
    return parameters.prime().add(ONE).subtract(parameters.trace());
  }

  @Override
  public BigInteger order() {
    return parameters.order();
  }

  @Override
  public BigInteger characteristic() {
    return parameters.prime();
  }

  @Override
  public PrimePoints g1() {
    return g1;
  }

  @Override
  public PrimePoints g2() {
    return g2;
  }

  @Override
  public PrimeTarget gt() {
    return gt;
  }

  @Override
  public boolean isSymmetric() {
    return distortion.get().isPresent();
  }

  @Override
  public CurvePoint distort(CurvePoint p) {
    return p.isIdentity() ? g2.law().identity() : distortion.get().orElseThrow().apply(p);
  }

  @Override
  public PairingType defaultType() {
    // Outside a family the short vector has many long entries, and Tate's loop is faster.
    if (parameters.family().isPresent() && fk.degree() > 4 && g1.isDirectFactor()) {
      return PairingType.OPTIMAL_ATE;
    }
    return g2.isDirectFactor() ? PairingType.TATE : PairingType.WEIL;
  }

  @Override
  public Recipe defaults(PairingType type) {
    boolean eliminates = type != PairingType.WEIL && fk.degree() % 2 == 0;
    // In a toy curve, r may divide one of the family's denominators.
    boolean hasFamily = parameters.family().isPresent() && order().bitLength() > Integer.SIZE;
    return new Recipe(
        type,
        MillerLoop.NAF,
        eliminates ? Denominators.ELIMINATED : Denominators.BOXALL,
        hasFamily ? FinalExponentiation.SCOTT : FinalExponentiation.BASE_P);
  }

  @Override
  public Evaluator evaluator(Recipe recipe) {
    return new PrimeEvaluator(this, recipe);
  }
}
