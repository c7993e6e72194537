package dev.pairlock.generator.curve;

import static dev.pairlock.generator.curve.Curve.isRoot;
import static dev.pairlock.generator.curve.Curve.require;
import static java.math.BigInteger.ONE;

import dev.pairlock.generator.chain.Chain;
import dev.pairlock.generator.curve.CurveRecord.GroupRecord;
import dev.pairlock.generator.curve.CurveRecord.HashRecord;
import dev.pairlock.generator.family.Family;
import dev.pairlock.generator.math.AffinePoint;
import dev.pairlock.generator.math.Equation;
import dev.pairlock.generator.math.Field;
import dev.pairlock.generator.math.QuadraticInteger;
import dev.pairlock.generator.math.Value;
import dev.pairlock.internal.integers.Lattice;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Derives and checks a curve's two groups of points. */
final class Groups {
  private final CurveRecord record;
  private final Family family;
  private final BigInteger r;
  private final Twist twist;
  private final Equation equation;
  private final QuadraticInteger zeta;
  private final QuadraticInteger frobenius;
  private final Lattice frobeniusLattice;

  Groups(CurveRecord record, Field fp, Twist twist) {
    this.record = record;
    this.twist = twist;
    family = record.family();
    r = family.r();
    Value coefficient = fp.of(record.coefficient());
    equation =
        twist.degree() == 6
            ? new Equation(fp.of(0), coefficient)
            : new Equation(coefficient, fp.of(0));
    zeta = QuadraticInteger.rootOfUnity(twist.degree());
    frobenius = zeta.withNormAndTrace(family.p(), family.trace());
    frobeniusLattice = Lattice.of(family.p().mod(r), r, 2 * twist.field().size());
  }

  /** Its endomorphism is (x, y) to (β²x, β³y), for a root of unity β of order three or four. */
  Group g1() {
    int order = twist.degree() == 6 ? 3 : 4;
    Field fp = equation.field();
    Value beta =
        Stream.iterate(fp.of(2), fp.of(1)::plus)
            .map(x -> x.pow(fp.p().divide(BigInteger.valueOf(order))))
            .filter(root -> !root.pow(2).isOne())
            .findFirst()
            .orElseThrow();
    List<Endomorphism> maps =
        Stream.of(beta, beta.inverse()).map(b -> new Endomorphism(0, b.pow(2), b.pow(3))).toList();
    Cofactor cofactor =
        new Cofactor(frobenius.minus(zeta.pow(0)), zeta.pow(twist.degree() / order), r);
    BigInteger lambda = family.p().modPow(BigInteger.valueOf(family.embeddingDegree() / order), r);
    Lattice lattice = Lattice.of(lambda, r, 2);
    List<BigInteger> clearing = List.of(family.g1Cofactor().shiftRight(cofactor.doublings()));
    AffinePoint generator = generator("G1", record.g1(), equation, cofactor);
    return group(record.g1(), generator, maps, lattice, lattice.basis(), cofactor, clearing);
  }

  /** The twist's points are those on which ψ to the degree of its field is a root of unity. */
  Group g2() {
    Cofactor cofactor =
        Stream.of(zeta, zeta.conjugate())
            .map(unit -> frobenius.pow(twist.field().size()).minus(unit))
            .filter(annihilator -> annihilator.norm().mod(r).signum() == 0)
            .map(annihilator -> new Cofactor(annihilator, frobenius, r))
            .findFirst()
            .orElseThrow(() -> new IllegalArgumentException("no twist has a point of order r"));
    return group(
        record.g2(),
        generator("G2", record.g2(), twist.of(equation), cofactor),
        List.of(twist.frobenius()),
        frobeniusLattice,
        frobeniusVectors(),
        cofactor,
        family.g2Cofactor());
  }

  /** Short polynomials that have p as a root modulo r. */
  List<List<BigInteger>> frobeniusVectors() {
    return Stream.concat(Stream.of(family.optimalAte()), frobeniusLattice.basis().stream())
        .toList();
  }

  /**
   * The cheapest of these polynomials, all of which send a group to its identity, that sends
   * nothing else there. Dai, Lin, Zhao and Zhou, "Fast subgroup membership testings for G1, G2 and
   * GT on pairing-friendly curves" (2023).
   */
  Chain membership(
      List<List<BigInteger>> candidates, Function<List<BigInteger>, BigInteger> boundOnKernel) {
    return candidates.stream()
        .filter(c -> boundOnKernel.apply(c).equals(r))
        .map(c -> Chain.of(c, family.seed()))
        .min(Comparator.comparingInt(Chain::cost))
        .orElseThrow(() -> new IllegalArgumentException("no short subgroup test is sound"));
  }

  private Group group(
      GroupRecord given,
      AffinePoint generator,
      List<Endomorphism> maps,
      Lattice lattice,
      List<List<BigInteger>> tests,
      Cofactor cofactor,
      List<BigInteger> clearing) {
    require(cofactor.size().gcd(r).equals(ONE), "r divides a cofactor");
    require(
        cofactor.isClearedBy(clearing) && !isRoot(lattice.eigenvalue(), clearing, r),
        "a cofactor is not cleared");
    AffinePoint image = generator.times(lattice.eigenvalue());
    Endomorphism endomorphism =
        maps.stream()
            .filter(each -> each.apply(generator).equals(image))
            .findFirst()
            .orElseThrow(() -> new IllegalArgumentException("no endomorphism fits the lattice"));
    HashRecord hash = given.hash();
    return new Group(
        generator,
        cofactor.size(),
        endomorphism,
        lattice,
        hash == null ? SvdwMap.derive(generator.curve()) : SwuMap.derive(hash, generator.curve()),
        cofactor.size().equals(ONE) ? null : membership(tests, cofactor::boundOnKernel),
        cofactor.doublings(),
        Chain.of(clearing, family.seed()));
  }

  private AffinePoint generator(String name, GroupRecord given, Equation curve, Cofactor cofactor) {
    Field field = curve.field();
    AffinePoint generator =
        given.x().isEmpty()
            ? firstMember(curve, cofactor)
            : curve.point(field.of(given.x()), field.of(given.y()));
    require(generator.isOnCurve(), name + "'s generator is off the curve");
    require(
        generator.times(r).isInfinity(),
        name + "'s generator does not have order r; is the coefficient or the twist wrong?");
    return generator;
  }

  /**
   * The cofactor times the first point, at x = 1, 2 and so on, for which that is not the identity.
   */
  private static AffinePoint firstMember(Equation curve, Cofactor cofactor) {
    Value one = curve.field().of(1);
    return Stream.iterate(one, one::plus)
        .flatMap(x -> curve.above(x).stream())
        .map(point -> point.times(cofactor.size()))
        .filter(point -> !point.isInfinity())
        .findFirst()
        .orElseThrow();
  }
}
