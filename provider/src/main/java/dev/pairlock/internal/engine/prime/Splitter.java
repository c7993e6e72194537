package dev.pairlock.internal.engine.prime;

import dev.pairlock.internal.bytes.Lazy;
import dev.pairlock.internal.group.Law;
import dev.pairlock.internal.group.Multiples;
import dev.pairlock.internal.integers.Cyclotomic;
import dev.pairlock.internal.integers.Lattice;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** Multiples in G2 and GT, where Frobenius multiplies by p and so splits a scalar φ(k) ways. */
public final class Splitter {
  private final Lazy<Lattice> lattice;

  Splitter(BigInteger p, BigInteger r, int k) {
    lattice = new Lazy<>(() -> Lattice.of(p, r, Cyclotomic.polynomial(k).degree()));
  }

  Lattice lattice() {
    return lattice.get();
  }

  /** Negates at most once, since that may be an inversion. */
  <T> T multiply(Law<T> law, BiFunction<T, Integer, T> frobenius, T base, BigInteger k) {
    List<BigInteger> parts = lattice().split(k);
    T negated = parts.stream().anyMatch(part -> part.signum() < 0) ? law.negate(base) : base;
    List<T> images = new ArrayList<>();
    for (BigInteger part : parts) {
      T signed = part.signum() < 0 ? negated : base;
      images.add(part.signum() == 0 ? base : frobenius.apply(signed, images.size()));
    }
    return Multiples.combine(law, images, parts.stream().map(BigInteger::abs).toList());
  }
}
