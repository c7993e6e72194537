package dev.pairlock.pairing;

/** The encodings of {@link Pbc}, for values that belong to its pairing. */
sealed interface PbcCodec permits GeneralPbcCodec, TunedPbcCodec {
  byte[] encode(Point<?> point);

  byte[] encodeCompressed(Point<?> point);

  byte[] encode(Gt z);

  G1 decodeG1(byte[] bytes);

  G2 decodeG2(byte[] bytes);

  Gt decodeGt(byte[] bytes);
}
