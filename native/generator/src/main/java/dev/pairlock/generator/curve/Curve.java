package dev.pairlock.generator.curve;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.pairlock.generator.chain.Chain;
import dev.pairlock.generator.curve.CurveRecord.Storey;
import dev.pairlock.generator.family.Family;
import dev.pairlock.generator.math.Field;
import dev.pairlock.generator.math.Value;
import dev.pairlock.internal.integers.Vectors;
import java.math.BigInteger;
import java.util.List;

/**
 * A curve with a quartic or sextic twist, derived from its record and checked.
 *
 * @param fk the field of pairing values
 * @param fr the integers modulo the group order
 * @param hardPart the end of the final exponentiation
 * @param targetMembership sends the target group, and no other cyclotomic value, to one
 */
public record Curve(
    CurveRecord record,
    Field fp,
    Field fk,
    Field fr,
    Twist twist,
    Group g1,
    Group g2,
    Chain hardPart,
    Chain targetMembership) {
  /**
   * Derives a curve.
   *
   * @throws IllegalArgumentException with the reason, if the record describes none
   */
  public static Curve derive(CurveRecord record) {
    Family family = record.family();
    Field fp = Field.prime(family.p());
    Field fr = Field.prime(family.r());
    Field fk = fp;
    for (Storey storey : record.tower()) {
      fk = storey.above(fk);
    }
    require(fk.size() == family.embeddingDegree(), "the tower does not reach the embedding degree");
    int degree = fk.size() % 6 == 0 ? 6 : 4;
    Field fq = fk;
    while (fq.size() * degree > fk.size()) {
      fq = fq.base();
    }
    require(fq.size() * degree == fk.size(), "the tower has no storey for the twist");
    Value root = fk.root().pow(record.twist().power()).times(fk.of(record.twist().factor()));
    Twist twist = new Twist(fq, degree, record.twist().kind(), root);

    BigInteger r = family.r();
    require(isRoot(family.p(), family.optimalAte(), r), "the optimal ate vector misses r");
    Groups groups = new Groups(record, fp, twist);
    Group g2 = groups.g2();

    BigInteger q = family.p().pow(fq.size());
    BigInteger cyclotomicOrder = q.pow(2).subtract(degree == 6 ? q : ZERO).add(ONE);
    Chain hardPart = Chain.of(family::hardPart);
    require(
        Vectors.valueAt(family.p(), hardPart.polynomial())
            .gcd(cyclotomicOrder)
            .multiply(r)
            .equals(cyclotomicOrder),
        "the hard part does not end in the target group");
    Chain membership =
        groups.membership(
            groups.frobeniusVectors(), c -> Vectors.valueAt(family.p(), c).gcd(cyclotomicOrder));
    return new Curve(record, fp, fk, fr, twist, groups.g1(), g2, hardPart, membership);
  }

  /** The field of the twist, which holds G2. */
  public Field fq() {
    return twist.field();
  }

  /** The name as an identifier in C++ and in file names. */
  public String identifier() {
    return record.identifier();
  }

  static boolean isRoot(BigInteger x, List<BigInteger> polynomial, BigInteger modulus) {
    return Vectors.valueAt(x, polynomial).mod(modulus).signum() == 0;
  }

  static void require(boolean condition, String fault) {
    if (!condition) {
      throw new IllegalArgumentException(fault);
    }
  }
}
