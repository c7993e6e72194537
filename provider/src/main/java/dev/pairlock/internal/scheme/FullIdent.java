package dev.pairlock.internal.scheme;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Collections.nCopies;

import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.G2;
import dev.pairlock.pairing.Gt;
import dev.pairlock.pairing.Pairing;
import dev.pairlock.pairing.Point;
import dev.pairlock.pairing.PointGroup;
import dev.pairlock.pairing.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * FullIdent of Boneh and Franklin, "Identity-Based Encryption from the Weil Pairing" (2001),
 * section 4.2, on any pairing and for many ciphertexts at once.
 *
 * <pre>
 *   Q = H1(identity)    r = H3(sigma, M)    U = rP    V = sigma xor H2(e(rQ, Ppub))
 * </pre>
 *
 * <p>This class carries the seed sigma. What the seed then protects is up to the suite: the paper's
 * {@code W = M xor H4(sigma)}, or a derived key and no M. {@link Encryptor} encrypts.
 *
 * @param <I> the group of identities and their private keys
 * @param <K> the group of the master public key and of U
 */
public final class FullIdent<I extends Point<I>, K extends Point<K>> {
  /** A suite's hash functions for one ciphertext. */
  public interface Hashes {
    /** H2: at least as many bytes as a seed has, in a fresh array. */
    byte[] seedMask(Gt shared);

    /** H3, of the seed and of the message that goes with that seed. */
    Scalar scalar(byte[] seed);
  }

  /** A seed to encrypt to an identity. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Seed(byte[] identity, byte[] sigma, Hashes hashes) {}

  /** An encrypted seed, whose {@code u} is not the point at infinity. */
  @SuppressWarnings("ArrayRecordComponent")
  public record EncryptedSeed<K>(K u, byte[] v, Hashes hashes) {}

  /** The generator P, and the way to its multiples. */
  private record Generator<K extends Point<K>>(Supplier<K> point, Function<Scalar, K> multiples) {
    Generator(PointGroup<K> group) {
      this(group::generator, group::multiplyGenerator);
    }
  }

  /** H1, of one identity and of many. */
  private record IdentityHash<I extends Point<I>>(
      Function<byte[], I> one, Function<List<byte[]>, List<I>> each) {
    static <I extends Point<I>> IdentityHash<I> rfc9380(PointGroup<I> group, String domainTag) {
      byte[] tag = domainTag.getBytes(US_ASCII);
      return new IdentityHash<>(name -> group.hash(name, tag), names -> group.hashEach(names, tag));
    }
  }

  final PointGroup<K> publics;
  final BilinearMap<I, K> map;
  private final PointGroup<I> identities;
  private final Generator<K> generator;
  private final IdentityHash<I> h1;

  private FullIdent(
      PointGroup<I> identities,
      PointGroup<K> publics,
      BilinearMap<I, K> map,
      Generator<K> generator,
      IdentityHash<I> h1) {
    this.identities = identities;
    this.publics = publics;
    this.map = map;
    this.generator = generator;
    this.h1 = h1;
  }

  /** The scheme whose H1 hashes to G1 under this RFC 9380 domain tag. */
  public static FullIdent<G1, G2> withIdentitiesInG1(Pairing e, String identityTag) {
    return new FullIdent<>(
        e.g1(),
        e.g2(),
        new BilinearMap.Straight(e),
        new Generator<>(e.g2()),
        IdentityHash.rfc9380(e.g1(), identityTag));
  }

  /** The scheme whose H1 hashes to G2 under this RFC 9380 domain tag. */
  public static FullIdent<G2, G1> withIdentitiesInG2(Pairing e, String identityTag) {
    return new FullIdent<>(
        e.g2(),
        e.g1(),
        new BilinearMap.Swapped(e),
        new Generator<>(e.g1()),
        IdentityHash.rfc9380(e.g2(), identityTag));
  }

  /** The scheme on a symmetric pairing, with a generator and an H1 of the suite's own. */
  public static FullIdent<G1, G1> symmetric(Base<G1> p, Function<byte[], G1> h1) {
    Pairing e = p.value().pairing();
    return new FullIdent<>(
        e.g1(),
        e.g1(),
        new BilinearMap.Symmetric(e),
        new Generator<>(p::value, p::multiply),
        new IdentityHash<>(h1, names -> names.stream().map(h1).toList()));
  }

  /** The length of an encoded master public key or U. */
  public int publicLength() {
    return publics.encodedLength();
  }

  /**
   * Decodes a master public key or a U.
   *
   * @throws IllegalArgumentException unless it is a compressed point of prime order
   */
  public K decodePublic(byte[] bytes) {
    return decode(publics, bytes);
  }

  /** {@link #decodePublic} of each, or nothing where it would throw. */
  public List<Optional<K>> tryDecodePublicEach(List<byte[]> encodings) {
    List<Optional<K>> points = new ArrayList<>(publics.tryDecodeEach(encodings));
    for (int i = 0; i < points.size(); i++) {
      boolean compressed = encodings.get(i).length == publicLength();
      points.set(i, points.get(i).filter(point -> compressed && !point.isIdentity()));
    }
    return points;
  }

  /** Like {@link #decodePublic}, for the private key of an identity. */
  public I decodePrivate(byte[] bytes) {
    return decode(identities, bytes);
  }

  /** Setup: {@code Ppub = sP}. */
  public K publicKey(Scalar masterSecret) {
    return generator.point().get().multiply(masterSecret);
  }

  /** Extract: {@code d = sQ} for each identity. */
  public List<I> extract(Scalar masterSecret, List<byte[]> names) {
    return Lanes.map(
        Lanes.FEWEST,
        names,
        name -> hash(name).multiply(masterSecret),
        part -> hashAndMultiply(part, nCopies(part.size(), masterSecret)));
  }

  /** Whether {@code e(d, P) = e(Q, Ppub)}, which only the identity's true key satisfies. */
  public boolean isKeyOf(I privateKey, byte[] identity, K publicKey) {
    List<I> points = List.of(privateKey, hash(identity).negate());
    return map.product(points, List.of(generator.point().get(), publicKey)).isIdentity();
  }

  /** Decrypt: the seed, or nothing if the Fujisaki-Okamoto check {@code U = rP} fails. */
  public Optional<byte[]> decrypt(I privateKey, EncryptedSeed<K> encrypted) {
    return unmask(encrypted, map.pair(privateKey, encrypted.u()));
  }

  /** {@link #decrypt} of each. */
  public List<Optional<byte[]>> decryptEach(I privateKey, List<EncryptedSeed<K>> encrypted) {
    return Lanes.map(
        Lanes.FEWEST_PAIRINGS,
        encrypted,
        one -> decrypt(privateKey, one),
        part -> decryptTogether(privateKey, part));
  }

  K multiplyGenerator(Scalar r) {
    return generator.multiples().apply(r);
  }

  /** H1. */
  I hash(byte[] identity) {
    return h1.one().apply(identity);
  }

  List<I> hashAndMultiply(List<byte[]> names, List<Scalar> scalars) {
    return identities.multiplyEach(h1.each().apply(names), scalars);
  }

  private List<Optional<byte[]>> decryptTogether(I privateKey, List<EncryptedSeed<K>> encrypted) {
    List<K> us = encrypted.stream().map(EncryptedSeed::u).toList();
    List<Gt> shared = map.pairEach(nCopies(us.size(), privateKey), us);
    List<Optional<byte[]>> seeds = new ArrayList<>(us.size());
    for (int i = 0; i < us.size(); i++) {
      seeds.add(unmask(encrypted.get(i), shared.get(i)));
    }
    return seeds;
  }

  /** The rest of {@link #decrypt}, for a caller that has its own way to {@code e(d, U)}. */
  public Optional<byte[]> unmask(EncryptedSeed<K> encrypted, Gt shared) {
    byte[] sigma = Bytes.masked(encrypted.v(), encrypted.hashes().seedMask(shared));
    if (multiplyGenerator(encrypted.hashes().scalar(sigma)).equals(encrypted.u())) {
      return Optional.of(sigma);
    }
    Bytes.wipe(sigma);
    return Optional.empty();
  }

  /** Infinity pairs to one with everything, which would make the mask public. */
  private static <P extends Point<P>> P decode(PointGroup<P> group, byte[] bytes) {
    if (bytes.length != group.encodedLength()) {
      throw new IllegalArgumentException(
          "invalid point: it has " + bytes.length + " bytes, not " + group.encodedLength());
    }
    P point = group.decode(bytes);
    if (point.isIdentity()) {
      throw new IllegalArgumentException("invalid point: it is the point at infinity");
    }
    return point;
  }
}
