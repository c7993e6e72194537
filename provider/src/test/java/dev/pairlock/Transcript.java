package dev.pairlock;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.pairlock.pairing.Backend;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.G2;
import dev.pairlock.pairing.Gt;
import dev.pairlock.pairing.Pairing;
import dev.pairlock.pairing.Scalar;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Prints a digest of many operations on each curve, for the script check-release to compare between
 * platforms. Loading a tuned curve also checks its known pairing.
 */
final class Transcript {
  private static final byte[] TAG = "TRANSCRIPT".getBytes(US_ASCII);

  /** Enough for a batch and a remainder. */
  private static final int COUNT = 9;

  private Transcript() {}

  /** Takes the curves, or else does every tuned one and one of each kind in the general tier. */
  public static void main(String[] arguments) throws GeneralSecurityException {
    List<String> names = new ArrayList<>(List.of(arguments));
    if (names.isEmpty()) {
      names.addAll(Pairing.names());
      names.addAll(List.of("MNT6-159", "SS1583-KM", "SS-2-241", "SS-3-97"));
    }
    System.err.println(
        System.getProperty("os.name")
            + " on "
            + System.getProperty("os.arch")
            + ", "
            + Backend.current());
    for (String name : names) {
      System.out.println(name + " " + digest(Pairing.named(name)));
    }
  }

  private static String digest(Pairing e) throws GeneralSecurityException {
    int count = e.isSymmetric() ? 1 : COUNT;
    List<byte[]> messages = IntStream.range(0, count).mapToObj(i -> new byte[i]).toList();
    List<Scalar> ks =
        messages.stream().map(message -> e.scalars().hash(message, TAG).inverse()).toList();
    List<G1> ps = e.g1().multiplyEach(e.g1().hashEach(messages, TAG), ks);
    List<G2> qs =
        e.g2().decodeEach(e.g2().encodeEach(ks.stream().map(e.g2()::multiplyGenerator).toList()));
    Gt product = e.product(ps, qs);

    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    e.pairEach(ps, qs).forEach(z -> digest.update(z.encode()));
    digest.update(e.gt().decode(product.encode()).pow(ks.get(0)).encode());
    digest.update(e.pair(ps.get(0), e.prepare(e.g2().hash(TAG, TAG))).encode());
    digest.update(e.g1().decode(e.g1().linearCombination(ps, ks).encode()).encodeUncompressed());
    return HexFormat.of().formatHex(digest.digest());
  }
}
