package dev.pairlock.pairing;

import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.internal.bytes.Lazy;
import dev.pairlock.internal.nativelib.Operation;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * One of a pairing's two groups of curve points.
 *
 * <p>The methods on lists work on several items at a time where the CPU can. Two lists that go
 * together must be equally long.
 *
 * @param <P> {@link G1} or {@link G2}
 */
public final class PointGroup<P extends Point<P>> {
  /** Below this many points, buckets cost more than they save. */
  private static final int MIN_FOR_BUCKETS = 24;

  final Law law;
  final PointCodec codec;
  final Operation equal;
  private final Operation hash;
  private final Operation hashNonUniform;
  private final Lazy<Operation> fromY = new Lazy<>(this::findFromY);
  private final Operation sum;
  private final Operation combination;
  private final Operation combinationVartime;

  private final Pairing pairing;
  private final String name;
  private final Function<long[], P> constructor;
  private final Lazy<P> generator;
  private final P identity;
  private final Lazy<FixedBase<P>> generatorTable = new Lazy<>(() -> generator().tabulate());

  PointGroup(Pairing pairing, String name, Function<long[], P> constructor) {
    this.pairing = pairing;
    this.name = name;
    this.constructor = constructor;
    law = Law.of(pairing, name);
    codec = new PointCodec(pairing, name);
    equal = operation("equal");
    hash = operation("hash");
    hashNonUniform = operation("hash_non_uniform");
    sum = operation("sum");
    combination = operation("linear_combination");
    combinationVartime = operation("linear_combination_vartime");
    generator = new Lazy<>(() -> wrap(operation("generator").constant()));
    identity = constructor.apply(law.identity().constant());
  }

  /** The pairing that this group belongs to. */
  public Pairing pairing() {
    return pairing;
  }

  /** The curve's standard generator. */
  public P generator() {
    return generator.get();
  }

  /** The point at infinity. */
  public P identity() {
    return identity;
  }

  /** A uniformly random point. */
  public P random(SecureRandom random) {
    return multiplyGenerator(pairing.scalars().random(random));
  }

  /** The same as {@code generator().multiply(k)}, sooner. */
  public P multiplyGenerator(Scalar k) {
    return generatorTable.get().multiply(k);
  }

  /** The length of {@link Point#encode}. */
  public int encodedLength() {
    return codec.compressedLength();
  }

  /**
   * The point with this compressed or uncompressed encoding. The identity is a valid point.
   *
   * @throws InvalidEncodingException unless the bytes are canonical and name a member of the group
   */
  public P decode(byte[] bytes) {
    return wrap(codec.decode(bytes).orThrow());
  }

  /** {@link #decode} of each. The exception names the index of the first that is invalid. */
  public List<P> decodeEach(List<byte[]> encodings) {
    return allOf(codec.decodeEach(encodings));
  }

  /** {@link #decode} of each, or nothing for one that is invalid. */
  public List<Optional<P>> tryDecodeEach(List<byte[]> encodings) {
    return codec.decodeEach(encodings).stream()
        .map(each -> Optional.of(each).filter(Decoded::isValid).map(d -> wrap(d.orThrow())))
        .toList();
  }

  /** {@link Point#encode} of each. */
  public List<byte[]> encodeEach(List<P> points) {
    return codec.compress.writeEach(pairing.wordsOf(points));
  }

  /**
   * The point whose {@link Point#x} and {@link Point#y} these are.
   *
   * @throws InvalidEncodingException unless they are reduced and name a member of the group
   */
  public P ofAffine(List<BigInteger> x, List<BigInteger> y) {
    return wrap(codec.fromCoordinates(x, y, pairing.tier().coefficientBound()).orThrow());
  }

  /**
   * RFC 9380's {@code hash_to_curve}, with {@code expand_message_xmd} over SHA-256 on curves of up
   * to 128 {@link Pairing#securityBits}, SHA-384 up to 192, and SHA-512 above. docs/any-curve.md
   * says what the curves that are not tuned use.
   *
   * @param domainTag sets this use of the hash apart from all others; not empty
   */
  public P hash(byte[] message, byte[] domainTag) {
    return hasher(domainTag).update(message).finish();
  }

  /** {@link #hash}, for a message that comes in pieces. */
  public PointHasher<P> hasher(byte[] domainTag) {
    return new PointHasher<>(this, hash, domainTag);
  }

  /** {@link #hash} of each message. */
  public List<P> hashEach(List<byte[]> messages, byte[] domainTag) {
    MessageExpander expander = pairing.expander(domainTag);
    List<byte[]> uniform =
        messages.stream().map(m -> expander.expand(m, hash.inputLength())).toList();
    List<P> points = wrapEach(hash.readEach(uniform));
    uniform.forEach(Bytes::wipe);
    return points;
  }

  /** RFC 9380's {@code encode_to_curve}: cheaper than {@link #hash}, but no random oracle. */
  public P hashNonUniform(byte[] message, byte[] domainTag) {
    return new PointHasher<>(this, hashNonUniform, domainTag).update(message).finish();
  }

  /**
   * Boneh and Franklin's MapToPoint: the cofactor times the one point of y² = x³ + 1 that has this
   * y. {@code BigInteger} is not constant-time: keep it public.
   *
   * @throws IllegalArgumentException unless y is from 0 to p - 1
   * @throws UnsupportedOperationException unless this is G1 of that curve, p is 2 modulo 3, and the
   *     order is above 3
   */
  public P mapToPoint(BigInteger y) {
    Operation map = fromY.get();
    Coefficients field = new Coefficients(pairing.fieldPrime());
    if (!field.areReduced(List.of(y))) {
      throw new IllegalArgumentException("y must be from 0 to p - 1");
    }
    return wrap(map.read(field.write(List.of(y))));
  }

  /** Each point times the scalar at the same index. */
  public List<P> multiplyEach(List<P> points, List<Scalar> scalars) {
    return wrapEach(law.multiply().applyEach(pairing.wordsOf(points), pairing.wordsOf(scalars)));
  }

  /** The sum of the points; of none, the identity. */
  public P sum(List<P> points) {
    return wrap(sum.fold(pairing.wordsOf(points), List.of(), law.add()));
  }

  /**
   * Multi-scalar multiplication: the sum of {@link #multiplyEach}, in constant time on a tuned
   * curve.
   */
  public P linearCombination(List<P> points, List<Scalar> scalars) {
    return combine(combination, points, scalars);
  }

  /**
   * The same as {@link #linearCombination}, and sooner on long lists, by Pippenger's method. The
   * memory that it touches gives the scalars away, so use it only on public ones.
   */
  public P linearCombinationVartime(List<P> points, List<Scalar> scalars) {
    return combine(
        points.size() < MIN_FOR_BUCKETS ? combination : combinationVartime, points, scalars);
  }

  @Override
  public String toString() {
    return name + " of " + pairing;
  }

  P wrap(long[] words) {
    return constructor.apply(words);
  }

  List<P> allOf(List<Decoded> all) {
    return IntStream.range(0, all.size()).mapToObj(i -> wrap(all.get(i).orThrowAt(i))).toList();
  }

  /** Two points with different x decide the coefficients of a curve. */
  private Operation findFromY() {
    BigInteger p = pairing.fieldPrime();
    BigInteger three = BigInteger.valueOf(3);
    if (!name.equals("G1")
        || !p.equals(pairing.tier().coefficientBound())
        || !p.mod(three).equals(BigInteger.TWO)
        || pairing.order().equals(three)
        || !isOnCubicPlusOne(generator())
        || !isOnCubicPlusOne(generator().add(generator()))) {
      throw new UnsupportedOperationException(
          "mapToPoint needs G1 of y^2 = x^3 + 1, with p = 2 mod 3 and r > 3, not " + this);
    }
    return operation("from_y");
  }

  private boolean isOnCubicPlusOne(P point) {
    BigInteger difference = point.y().get(0).pow(2).subtract(point.x().get(0).pow(3));
    return difference.mod(pairing.fieldPrime()).equals(BigInteger.ONE);
  }

  private P combine(Operation method, List<P> points, List<Scalar> scalars) {
    return wrap(method.fold(pairing.wordsOf(points), pairing.wordsOf(scalars), law.add()));
  }

  private List<P> wrapEach(List<long[]> values) {
    return values.stream().map(constructor).toList();
  }

  private Operation operation(String operation) {
    return pairing.operation(name + "." + operation);
  }
}
