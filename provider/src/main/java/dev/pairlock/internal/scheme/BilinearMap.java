package dev.pairlock.internal.scheme;

import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.G2;
import dev.pairlock.pairing.Gt;
import dev.pairlock.pairing.Pairing;
import dev.pairlock.pairing.PreparedG2;
import java.util.List;
import java.util.function.Function;

/**
 * A pairing that takes the identity's point first, whichever group that is in.
 *
 * @param <I> the group of identities
 * @param <K> the group of the master public key
 */
interface BilinearMap<I, K> {
  Gt pair(I q, K p);

  List<Gt> pairEach(List<I> qs, List<K> ps);

  Gt product(List<I> qs, List<K> ps);

  /** The pairing with one point, with as much as possible done ahead of time. */
  Function<I, Gt> prepare(K p);

  /** For identities in G1. */
  record Straight(Pairing e) implements BilinearMap<G1, G2> {
    @Override
    public Gt pair(G1 q, G2 p) {
      return e.pair(q, p);
    }

    @Override
    public List<Gt> pairEach(List<G1> qs, List<G2> ps) {
      return e.pairEach(qs, ps);
    }

    @Override
    public Gt product(List<G1> qs, List<G2> ps) {
      return e.product(qs, ps);
    }

    @Override
    public Function<G1, Gt> prepare(G2 p) {
      PreparedG2 prepared = e.prepare(p);
      return q -> e.pair(q, prepared);
    }
  }

  /** For identities in G2. */
  record Swapped(Pairing e) implements BilinearMap<G2, G1> {
    @Override
    public Gt pair(G2 q, G1 p) {
      return e.pair(p, q);
    }

    @Override
    public List<Gt> pairEach(List<G2> qs, List<G1> ps) {
      return e.pairEach(ps, qs);
    }

    @Override
    public Gt product(List<G2> qs, List<G1> ps) {
      return e.product(ps, qs);
    }

    @Override
    public Function<G2, Gt> prepare(G1 p) {
      return q -> pair(q, p);
    }
  }

  /** For both in G1. */
  record Symmetric(Pairing e) implements BilinearMap<G1, G1> {
    @Override
    public Gt pair(G1 q, G1 p) {
      return e.pair(q, p);
    }

    @Override
    public List<Gt> pairEach(List<G1> qs, List<G1> ps) {
      return e.pairEach(qs, ps.stream().map(e::distort).toList());
    }

    @Override
    public Gt product(List<G1> qs, List<G1> ps) {
      return e.product(qs, ps.stream().map(e::distort).toList());
    }

    @Override
    public Function<G1, Gt> prepare(G1 p) {
      return new Straight(e).prepare(e.distort(p));
    }
  }
}
