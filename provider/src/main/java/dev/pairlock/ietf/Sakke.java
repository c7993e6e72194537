package dev.pairlock.ietf;

import dev.pairlock.internal.bytes.Lazy;
import dev.pairlock.internal.scheme.Base;
import dev.pairlock.internal.scheme.Uncompressed;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.Gt;
import dev.pairlock.pairing.Pairing;
import java.util.HexFormat;

/** SAKKE's parameter set 1, from appendix A of RFC 6509. */
final class Sakke {
  static final String ALGORITHM = "SAKKE";
  static final int POINT_LENGTH = 257;

  private static final String COMPRESSED_P =
      "03"
          + "53fc09ee332c29ad0a7990053ed9b52a2b1a2fd60aec69c698b2f204b6ff7cbf"
          + "b5edb6c0f6ce2308ab10db9030b09e1043d5f22cdb9dfa55718bd9e7406ce890"
          + "9760af765dd5bccb337c86548b72f2e1a702c3397a60de74a7c1514dba66910d"
          + "d5cfb4cc80728d87ee9163a5b63f73ec80ec46c4967e0979880dc8abeae63895";

  private static final Lazy<Base<G1>> P =
      new Lazy<>(() -> Base.of(pairing().g1().decode(HexFormat.of().parseHex(COMPRESSED_P))));
  private static final Lazy<Base<Gt>> G =
      new Lazy<>(() -> Base.of(pairing().pair(p().value(), p().value())));

  private Sakke() {}

  /** Not a constant, so that a library that fails to load gives its reason at every call. */
  static Pairing pairing() {
    return Pairing.named("SAKKE-1024");
  }

  /** The generator P. */
  static Base<G1> p() {
    return P.get();
  }

  /** {@code g = <P, P>}. */
  static Base<Gt> g() {
    return G.get();
  }

  static G1 decode(byte[] point) {
    return Uncompressed.decode(pairing().g1(), point);
  }
}
