package dev.pairlock.pairing;

import dev.pairlock.general.CurveParameters;
import dev.pairlock.general.CurveSummary;
import dev.pairlock.internal.bytes.Lazy;
import dev.pairlock.internal.curves.Curve;
import dev.pairlock.internal.engine.prime.PbcCurve;
import dev.pairlock.internal.nativelib.NativeLibrary;
import dev.pairlock.internal.nativelib.Operation;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A bilinear map from {@link G1} and {@link G2} to {@link Gt}, on one curve.
 *
 * <pre>{@code
 * Pairing e = Pairing.named("BLS12-381");
 * G1 p = e.g1().generator().multiply(BigInteger.TEN);
 * G2 q = e.g2().hash(message, domainTag);
 * Gt z = e.pair(p, q);
 * }</pre>
 */
public final class Pairing {
  private static final Map<String, Pairing> LOADED = new ConcurrentHashMap<>();

  private final Tier tier;
  private final MessageExpander.Hash hash;
  private final Operation pair;
  private final Operation prepare;
  private final Operation pairPrepared;
  private final Operation product;
  private final Operation productPrepared;
  private final PointGroup<G1> g1;
  private final PointGroup<G2> g2;
  private final TargetGroup gt;
  private final ScalarField scalars;
  private final Lazy<PreparedG2> preparedGenerator = new Lazy<>(() -> prepare(g2().generator()));

  private final Lazy<Textbook> textbook = new Lazy<>(() -> new Textbook(this));

  private final Lazy<Operation> distort = new Lazy<>(() -> operation("distort"));
  private final Lazy<Pbc> pbc = new Lazy<>(() -> Pbc.of(this));

  Pairing(Tier tier) {
    this.tier = tier;
    hash = new MessageExpander.Hash(tier.hash());
    pair = operation("pair");
    prepare = operation("prepare");
    pairPrepared = operation("pair_prepared");
    product = operation("product");
    productPrepared = operation("product_prepared");
    g1 = new PointGroup<>(this, "G1", words -> new G1(this, words));
    g2 = new PointGroup<>(this, "G2", words -> new G2(this, words));
    gt = new TargetGroup(this);
    scalars = new ScalarField(this);
  }

  /**
   * The pairing on one of the {@link #names} or {@link #generalNames}, in any letter case. The
   * first call for a tuned curve loads its native library and tests it.
   *
   * @throws IllegalArgumentException if there is no such curve
   * @throws java.security.ProviderException if the library does not load or fails its self-test
   */
  public static Pairing named(String name) {
    Optional<Curve> tuned = Curve.named(name);
    if (tuned.isEmpty()) {
      return LOADED.computeIfAbsent(
          GeneralTier.label(name).orElseThrow(() -> unknown(name, generalNames())),
          label -> new Pairing(GeneralTier.named(label)));
    }
    return LOADED.computeIfAbsent(
        tuned.get().label(),
        label -> {
          Pairing pairing = new Pairing(new TunedTier(label, NativeLibrary.get()));
          SelfTest.run(pairing, tuned.get().knownAnswer());
          return pairing;
        });
  }

  /**
   * The pairing on any curve over a prime field. It makes no promise about timing. Equal parameters
   * give equal pairings, whose values mix; keep the result, since it gets faster after its first
   * use.
   *
   * @throws IllegalArgumentException if k is one and the points of order r are not a direct factor
   *     of the group
   */
  public static Pairing of(CurveParameters parameters) {
    return new Pairing(GeneralTier.of(parameters));
  }

  /**
   * Like {@link #of}, for the text of a parameter file of PBC or JPBC, of type a, a1, d, e, f or g.
   * {@link #pbc} then has that library's encodings. The stock parameters of type a give the tuned
   * curve {@code PBC-A}.
   *
   * @throws IllegalArgumentException saying what is wrong with the text or the parameters
   */
  public static Pairing fromPbc(String text) {
    PbcCurve pbc = PbcCurve.parse(text);
    String tuned = Curve.PBC_A.label();
    return pbc.curve().parameters().equals(CurveParameters.named(tuned))
        ? named(tuned)
        : new Pairing(GeneralTier.of(pbc));
  }

  /** The tuned curves, which are constant-time. */
  public static List<String> names() {
    return Arrays.stream(Curve.values()).map(Curve::label).sorted().toList();
  }

  /** The other curves that {@link #named} knows. They are for study, and some are broken. */
  public static List<String> generalNames() {
    return GeneralTier.names();
  }

  /** The sizes and security of all the named curves, without loading any. */
  public static List<CurveSummary> summaries() {
    return GeneralTier.summaries();
  }

  /**
   * {@link #securityBits} of one of the {@link #names}, without loading that curve.
   *
   * @throws IllegalArgumentException if there is no such curve
   */
  public static int securityBitsOf(String name) {
    return Curve.named(name).orElseThrow(() -> unknown(name, List.of())).securityBits();
  }

  private static IllegalArgumentException unknown(String name, List<String> others) {
    return new IllegalArgumentException(
        "unknown curve \""
            + name
            + "\"; there are: "
            + Stream.concat(names().stream(), others.stream()).toList());
  }

  /** The curve's name. */
  public String name() {
    return tier.name();
  }

  /**
   * The order of all three groups. It is prime, unless the parameters asked for a composite one.
   */
  public BigInteger order() {
    return tier.order();
  }

  /** The characteristic of the field that the curve is over. */
  public BigInteger fieldPrime() {
    return tier.characteristic();
  }

  /**
   * On a tuned curve, the security level in bits that hashing is sized for; docs/curves.md has the
   * estimates. On any other curve zero, since Pairlock vouches for none.
   */
  public int securityBits() {
    return tier.securityBits();
  }

  /** The curve's security today in a few words, such as "not estimated" or "broken". */
  public String security() {
    return tier.security();
  }

  /** Whether no branch or memory address depends on a point or scalar, as on the tuned curves. */
  public boolean isConstantTime() {
    return tier instanceof TunedTier;
  }

  /** Whether {@link #pair(G1, G1)} exists, as on supersingular curves. */
  public boolean isSymmetric() {
    return tier.isSymmetric();
  }

  /**
   * The point of G2 that stands for q in {@link #pair(G1, G1)}. The map is an isomorphism.
   *
   * @throws UnsupportedOperationException unless the pairing {@link #isSymmetric}
   */
  public G2 distort(G1 q) {
    if (!isSymmetric()) {
      throw new UnsupportedOperationException(
          name() + " has no distortion map, so the second argument must be in G2");
    }
    return g2.wrap(distort.get().apply(wordsOf(q)));
  }

  /**
   * The Weil, Tate and ate pairings by their exact definitions, with a choice of methods. They make
   * no promise about timing, on a tuned curve either.
   */
  public Textbook textbook() {
    return textbook.get();
  }

  /**
   * PBC's encodings, pairing and hashes.
   *
   * @throws UnsupportedOperationException unless {@link #fromPbc} gives this pairing
   */
  public Pbc pbc() {
    return pbc.get();
  }

  /** The first source group. */
  public PointGroup<G1> g1() {
    return g1;
  }

  /** The second source group. */
  public PointGroup<G2> g2() {
    return g2;
  }

  /** The target group. */
  public TargetGroup gt() {
    return gt;
  }

  /** The integers modulo {@link #order}. */
  public ScalarField scalars() {
    return scalars;
  }

  /**
   * The pairing of two points. On BLS12-381 it is the cube of the reduced optimal ate pairing, as
   * in blst, mcl and drand. docs/curves.md gives the power for each tuned curve with k above 2. On
   * the others it is exactly {@link Textbook#defaultType}.
   */
  public Gt pair(G1 p, G2 q) {
    return new Gt(this, pair.apply(wordsOf(p), wordsOf(q)));
  }

  /**
   * The symmetric pairing, {@code pair(p, distort(q))}.
   *
   * @throws UnsupportedOperationException unless the pairing {@link #isSymmetric}
   */
  public Gt pair(G1 p, G1 q) {
    return pair(p, distort(q));
  }

  /** The same value as {@code pair(p, q.point())}, sooner. */
  public Gt pair(G1 p, PreparedG2 q) {
    return new Gt(this, pairPrepared.apply(wordsOf(p), linesOf(q)));
  }

  /** Does ahead of time the part of a pairing that depends only on {@code q}. */
  public PreparedG2 prepare(G2 q) {
    return new PreparedG2(q, prepare.apply(wordsOf(q)));
  }

  /**
   * The pairing of each two points at the same index, several at a time where the CPU can.
   *
   * @throws IllegalArgumentException if the lists differ in length
   */
  public List<Gt> pairEach(List<G1> ps, List<G2> qs) {
    return pair.applyEach(wordsOf(ps), wordsOf(qs)).stream().map(w -> new Gt(this, w)).toList();
  }

  /** The generator of G2, prepared. */
  public PreparedG2 preparedGenerator() {
    return preparedGenerator.get();
  }

  /** The product of {@link #pairEach}, with one final exponentiation for all; of none, one. */
  public Gt product(List<G1> ps, List<G2> qs) {
    return new Gt(this, product.fold(wordsOf(ps), wordsOf(qs), gt.law.add()));
  }

  /** Like {@link #product}. It is faster for up to about twenty pairs. */
  public Gt productPrepared(List<G1> ps, List<PreparedG2> qs) {
    List<long[]> lines = qs.stream().map(this::linesOf).toList();
    return new Gt(this, productPrepared.fold(wordsOf(ps), lines, gt.law.add()));
  }

  /** Whether {@link #product} is one: the way to check an equation between pairings. */
  public boolean isProductOne(List<G1> ps, List<G2> qs) {
    return product(ps, qs).isIdentity();
  }

  /** Whether {@link #productPrepared} is one. */
  public boolean isProductOnePrepared(List<G1> ps, List<PreparedG2> qs) {
    return productPrepared(ps, qs).isIdentity();
  }

  /** The operations on lists, spread over an executor's threads. The library starts none itself. */
  public Parallel using(Executor executor) {
    return new Parallel(this, executor);
  }

  /** Whether the two are the same curve in the same tier, so that their values mix. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other == this || (other instanceof Pairing that && tier.key().equals(that.tier.key()));
  }

  @Override
  public int hashCode() {
    return tier.key().hashCode();
  }

  @Override
  public String toString() {
    return name();
  }

  Tier tier() {
    return tier;
  }

  Operation operation(String operation) {
    return tier.operation(operation);
  }

  MessageExpander expander(byte[] domainTag) {
    return new MessageExpander(hash, domainTag);
  }

  /** The bytes of an element of the field that G1 is over. */
  int coefficientLength() {
    return Coefficients.length(tier.coefficientBound());
  }

  long[] wordsOf(Element<?> element) {
    requireOwn(element);
    return element.words();
  }

  List<long[]> wordsOf(List<? extends Element<?>> elements) {
    return elements.stream().map(this::wordsOf).toList();
  }

  private long[] linesOf(PreparedG2 q) {
    requireOwn(q.point());
    return q.lines;
  }

  void requireOwn(Element<?> element) {
    if (!element.pairing().equals(this)) {
      throw new IllegalArgumentException("cannot use a " + element + " with " + name());
    }
  }
}
