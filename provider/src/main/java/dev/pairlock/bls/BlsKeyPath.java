package dev.pairlock.bls;

import static java.util.stream.Collectors.joining;

import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.internal.curves.Curve;
import dev.pairlock.internal.nativelib.NativeLibrary;
import dev.pairlock.internal.nativelib.NativeOperation;
import dev.pairlock.pairing.Pairing;
import dev.pairlock.pairing.Scalar;
import java.util.List;
import java.util.stream.Stream;
import org.bouncycastle.util.Pack;

/**
 * A place in the tree of keys that EIP-2333 grows from one seed, written as in EIP-2334. A key
 * reveals the keys below it, and nothing of any other. The keys are on BLS12-381.
 *
 * <pre>{@code
 * BlsPrivateKey key = BlsKeyPath.parse("m/12381/3600/0/0/0").derive(BlsVariant.MIN_PK, seed);
 * }</pre>
 *
 * @param indexes the steps down from the master key: at most 255, each from 0 to 2^32 - 1
 */
public record BlsKeyPath(List<Long> indexes) {
  private static final String CURVE = Curve.BLS12_381.label();
  private static final int MAX_DEPTH = 255;
  private static final long MAX_INDEX = 0xffffffffL;

  /**
   * Throws {@link IllegalArgumentException} if there are too many steps, or one is out of range.
   */
  public BlsKeyPath {
    if (indexes.size() > MAX_DEPTH) {
      throw new IllegalArgumentException("a key path has at most " + MAX_DEPTH + " steps");
    }
    indexes = List.copyOf(indexes);
    indexes.forEach(BlsKeyPath::requireIndex);
  }

  /**
   * The path with this text, such as {@code m/12381/3600/0/0/0}, or {@code m} for the master key.
   *
   * @throws IllegalArgumentException if it is not a path
   */
  public static BlsKeyPath parse(String text) {
    List<String> steps = List.of(text.strip().split("/", MAX_DEPTH + 2));
    if (!steps.get(0).strip().equalsIgnoreCase("m")) {
      throw new IllegalArgumentException("a key path begins with m, like m/12381/3600/0/0/0");
    }
    return new BlsKeyPath(steps.stream().skip(1).map(step -> parseIndex(step.strip())).toList());
  }

  /**
   * The key at this path, in constant time. Both variants have the same secret.
   *
   * @param seed at least 32 secret bytes, such as the 64 that BIP-39 makes of a mnemonic
   * @throws IllegalArgumentException if the seed is too short
   */
  public BlsPrivateKey derive(BlsVariant variant, byte[] seed) {
    // The steps stay scalars, since a key would compute its public key too.
    Scalar secret = KeyGen.derive(Pairing.named(CURVE), seed, new byte[0]);
    for (long index : indexes) {
      secret = childSecret(secret, index);
    }
    return BlsPrivateKey.of(variant, secret);
  }

  /**
   * One step down from any key on BLS12-381: EIP-2333's {@code derive_child_SK}.
   *
   * @throws IllegalArgumentException if the key is on another curve, or the index is not from 0 to
   *     2^32 - 1
   */
  public static BlsPrivateKey child(BlsPrivateKey parent, long index) {
    requireIndex(index);
    if (!parent.curve().equals(CURVE)) {
      throw new IllegalArgumentException(
          "EIP-2333 derives keys only on " + CURVE + ", not on " + parent.curve());
    }
    return BlsPrivateKey.of(parent.variant(), parent.secret().use(k -> childSecret(k, index)));
  }

  @Override
  public String toString() {
    return Stream.concat(Stream.of("m"), indexes.stream().map(String::valueOf))
        .collect(joining("/"));
  }

  private static Scalar childSecret(Scalar parent, long index) {
    byte[] seed = compressedLamportKey(parent.encode(), (int) index);
    Scalar child = KeyGen.derive(parent.pairing(), seed, new byte[0]);
    Bytes.wipe(seed);
    return child;
  }

  /** EIP-2333's {@code parent_SK_to_lamport_PK}. Wipes the parent's bytes. */
  static byte[] compressedLamportKey(byte[] parent, int index) {
    byte[] input = Bytes.join(Pack.intToBigEndian(index), new byte[Integer.BYTES], parent);
    byte[] compressed = LamportKey.OPERATION.transform(input);
    Bytes.wipe(parent);
    Bytes.wipe(input);
    return compressed;
  }

  /** In a class of its own, so that parsing a path loads no native code. */
  private static final class LamportKey {
    static final NativeOperation OPERATION =
        NativeLibrary.get().operation(Pairing.named(CURVE).name(), "lamport_key");
  }

  private static long parseIndex(String step) {
    if (step.matches("[0-9]+['hH\u2019]")) {
      throw new IllegalArgumentException(
          "a BLS key path marks no step as hardened, since all are: leave out the ' or h");
    }
    if (!step.matches("[0-9]{1,18}")) {
      throw new IllegalArgumentException(
          "a key path has at most %s steps after m, each a number from 0 to %s"
              .formatted(MAX_DEPTH, MAX_INDEX));
    }
    return Long.parseLong(step);
  }

  private static void requireIndex(long index) {
    if (index < 0 || index > MAX_INDEX) {
      throw new IllegalArgumentException(
          "a child's index is from 0 to " + MAX_INDEX + ", not " + index);
    }
  }
}
