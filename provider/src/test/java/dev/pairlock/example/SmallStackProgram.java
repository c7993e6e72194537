package dev.pairlock.example;

import static java.util.Collections.nCopies;

import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.G2;
import dev.pairlock.pairing.Gt;
import dev.pairlock.pairing.Pairing;
import dev.pairlock.pairing.Point;
import dev.pairlock.pairing.PointGroup;
import dev.pairlock.pairing.Scalar;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** Runs each kind of operation on a thread of 256 KiB, then on the main thread, and compares. */
public final class SmallStackProgram {
  /** Fills the eight lanes, and leaves one over. */
  private static final int BATCH = 9;

  private static final byte[] TEXT = {1, 2, 3};

  private final Map<String, Supplier<Object>> operations = new LinkedHashMap<>();
  private final Pairing e;
  private final Scalar k;

  private SmallStackProgram(Pairing e) {
    this.e = e;
    k = e.scalars().hash(TEXT, TEXT);
    add("scalars", () -> k.multiply(k).add(k).negate().inverse().pow(BigInteger.TEN));
    add("scalar bytes", () -> e.scalars().decode(k.encode()).add(e.scalars().reduce(TEXT)));
    addPoints("g1 ", e.g1());
    addPoints("g2 ", e.g2());
    addPairings();
    addTarget();
  }

  public static void main(String[] arguments) throws Exception {
    // The first use tests the curve. If that fails for want of stack, a later one must succeed.
    compare("first use", () -> Pairing.named(arguments[0]));
    for (var entry : new SmallStackProgram(Pairing.named(arguments[0])).operations.entrySet()) {
      compare(entry.getKey(), entry.getValue());
    }
  }

  private static void compare(String name, Supplier<Object> operation) throws Exception {
    FutureTask<Object> task = new FutureTask<>(operation::get);
    new Thread(null, task, name, 256 * 1024).start();
    try {
      boolean same = Objects.deepEquals(task.get(), operation.get());
      System.out.println(name + (same ? ": right" : ": wrong"));
    } catch (ExecutionException failure) {
      if (!(failure.getCause() instanceof StackOverflowError)) {
        throw failure;
      }
      System.out.println(name + ": too little stack");
    }
  }

  private void add(String name, Supplier<Object> operation) {
    operations.put(name, operation);
  }

  private <P extends Point<P>> void addPoints(String name, PointGroup<P> group) {
    P p = group.generator().multiply(k);
    List<P> ps = nCopies(BATCH, p);
    List<Scalar> ks = nCopies(BATCH, k);
    add(name + "add", () -> p.add(p).subtract(p.negate()));
    add(name + "sum", () -> group.sum(ps));
    add(name + "multiply", () -> p.multiply(k));
    add(name + "multiplyGenerator", () -> group.multiplyGenerator(k));
    add(name + "multiplyEach", () -> group.multiplyEach(ps, ks));
    add(name + "tabulate", () -> p.tabulate().multiply(k));
    add(name + "linearCombination", () -> group.linearCombination(ps, ks));
    add(name + "linearCombinationVartime", () -> group.linearCombinationVartime(ps, ks));
    add(name + "decode", () -> group.decode(p.encode()));
    add(name + "decode uncompressed", () -> group.decode(p.encodeUncompressed()));
    add(name + "decodeEach", () -> group.decodeEach(group.encodeEach(ps)));
    add(name + "ofAffine", () -> group.ofAffine(p.x(), p.y()));
    add(name + "hash", () -> group.hash(TEXT, TEXT));
    add(name + "hashNonUniform", () -> group.hashNonUniform(TEXT, TEXT));
    add(name + "hashEach", () -> group.hashEach(nCopies(BATCH, TEXT), TEXT));
  }

  private void addPairings() {
    G1 p = e.g1().generator().multiply(k);
    G2 q = e.g2().generator();
    List<G1> ps = nCopies(BATCH, p);
    add("pair", () -> e.pair(p, q));
    add("prepare", () -> e.pair(p, e.prepare(q)));
    add("pairEach", () -> e.pairEach(ps, nCopies(BATCH, q)));
    add("product", () -> e.product(ps, nCopies(BATCH, q)));
    add("productPrepared", () -> e.productPrepared(ps, nCopies(BATCH, e.prepare(q))));
    add("isProductOne", () -> e.isProductOne(List.of(p, p.negate()), List.of(q, q)));
    if (e.isSymmetric()) {
      add("distort", () -> e.distort(p));
    }
  }

  private void addTarget() {
    Gt z = e.gt().generator();
    add("gt multiply", () -> z.multiply(z).divide(z.inverse()));
    add("gt pow", () -> z.pow(k));
    add("gt tabulate", () -> z.tabulate().multiply(k));
    add("gt decode", () -> e.gt().decode(z.encode()));
  }
}
