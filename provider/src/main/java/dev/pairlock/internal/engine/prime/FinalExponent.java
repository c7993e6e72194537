package dev.pairlock.internal.engine.prime;

import static java.math.BigInteger.ONE;

import dev.pairlock.general.FinalExponentiation;
import dev.pairlock.internal.field.Extension;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.Multiples;
import dev.pairlock.internal.group.Units;
import dev.pairlock.internal.integers.Cyclotomic;
import dev.pairlock.internal.integers.Vectors;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The power (pᵏ - 1)/r, by the methods of section 4 of Enge and Milan. */
final class FinalExponent {
  private static final int MOST_TABLE_BITS = 10;

  private final PrimeCurve curve;
  private final Extension fk;
  private final Units units;
  private final BigInteger hardPart;
  private final List<BigInteger> digits;
  private final int digitBits;

  FinalExponent(PrimeCurve curve) {
    this.curve = curve;
    fk = curve.fk;
    units = Units.cyclotomic(fk);
    hardPart = Cyclotomic.valueAt(fk.degree(), curve.characteristic()).divide(curve.order());
    digits = Vectors.digits(hardPart, curve.characteristic());
    digitBits = curve.characteristic().bitLength();
  }

  UnaryOperator<Value> by(FinalExponentiation method) {
    return switch (method) {
      case PLAIN -> f -> Units.all(fk).power(f, fk.order().subtract(ONE).divide(curve.order()));
      case PLAIN_HARD_PART -> afterEasyPart(b -> units.power(b, hardPart));
      case BASE_P -> afterEasyPart(this::inBaseP);
      case AVANZI_MIHAILESCU -> afterEasyPart(this::avanziMihailescu);
      case NOGAMI -> afterEasyPart(this::nogami);
      case SCOTT -> afterEasyPart(new FamilyExponent(curve));
    };
  }

  private UnaryOperator<Value> afterEasyPart(UnaryOperator<Value> hard) {
    return f -> {
      List<BigInteger> easy = Cyclotomic.cofactor(fk.degree()).numerator();
      Fraction power = Fraction.of(fk.one());
      for (int i = 0; i < easy.size(); i++) {
        if (easy.get(i).signum() != 0) {
          Fraction image = Fraction.of(fk.frobenius(f, i));
          power = easy.get(i).signum() > 0 ? power.times(image) : power.over(image);
        }
      }
      return hard.apply(power.value());
    };
  }

  private Value inBaseP(Value b) {
    List<Value> images =
        IntStream.range(0, digits.size()).mapToObj(i -> fk.frobenius(b, i)).toList();
    return Multiples.combine(units, images, digits);
  }

  private Value avanziMihailescu(Value b) {
    int width = cheapest(bits -> (1 << bits) + hardPart.bitLength() / bits);
    List<Value> table = Extension.powersOf(b, 1 << width);
    Value power = fk.one();
    for (int at = (digitBits - 1) / width * width; at >= 0; at -= width) {
      int shift = at;
      List<Value> column =
          digits.stream()
              .map(d -> table.get(d.shiftRight(shift).intValue() & (table.size() - 1)))
              .toList();
      power = units.power(power, ONE.shiftLeft(width)).times(horner(column, 1));
    }
    return power;
  }

  /** The digits lie in rows. Bits that agree in all rows are multiplied together only once. */
  private Value nogami(Value b) {
    IntUnaryOperator length = rows -> (digits.size() + rows - 1) / rows;
    int rows = cheapest(n -> length.applyAsInt(n) * (digitBits + (1 << n)) + (n << (n - 1)));
    int blocks = length.applyAsInt(rows);
    List<List<Value>> byPattern = new ArrayList<>();
    for (int pattern = 0; pattern < 1 << rows; pattern++) {
      byPattern.add(new ArrayList<>(Collections.nCopies(blocks, fk.one())));
    }
    Value square = b;
    for (int bit = 0; bit < digitBits; bit++, square = square.square()) {
      for (int block = 0; block < blocks; block++) {
        int pattern = 0;
        for (int row = 0; row * blocks + block < digits.size(); row++) {
          pattern |= (digits.get(row * blocks + block).testBit(bit) ? 1 : 0) << row;
        }
        List<Value> products = byPattern.get(pattern);
        products.set(block, products.get(block).times(square));
      }
    }
    List<Value> byRow = new ArrayList<>(Collections.nCopies(rows, fk.one()));
    for (int pattern = 1; pattern < 1 << rows; pattern++) {
      Value product = horner(byPattern.get(pattern), 1);
      for (int row = 0; row < rows; row++) {
        byRow.set(row, (pattern >> row & 1) == 0 ? byRow.get(row) : byRow.get(row).times(product));
      }
    }
    return horner(byRow, blocks);
  }

  /** The product of term i to the power p^(i stride). */
  private Value horner(List<Value> terms, int stride) {
    Value product = fk.one();
    for (int i = terms.size() - 1; i >= 0; i--) {
      product = fk.frobenius(product, stride).times(terms.get(i));
    }
    return product;
  }

  private static int cheapest(IntUnaryOperator cost) {
    return IntStream.rangeClosed(1, MOST_TABLE_BITS)
        .boxed()
        .min(Comparator.comparingInt(cost::applyAsInt))
        .orElseThrow();
  }
}
