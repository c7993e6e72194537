package dev.pairlock.ietf;

import static dev.pairlock.ietf.SakkeEncapsulation.SECRET_LENGTH;

import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.internal.keys.KeyKind;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.Scalar;
import java.security.PublicKey;
import java.security.SecureRandom;

/** One identity under a SAKKE master public key. It is cheap to make. */
public final class SakkePublicKey extends IetfKey implements PublicKey {
  private static final long serialVersionUID = 1L;

  /** A draw fails less than one time in five, so only a broken source uses these up. */
  private static final int DRAWS = 64;

  /** The identity b. */
  final transient Scalar number;

  private final transient SakkeMasterPublicKey master;
  private final transient byte[] identity;

  SakkePublicKey(SakkeMasterPublicKey master, byte[] identity) {
    super(
        KeyKind.SAKKE_PUBLIC,
        Sakke.ALGORITHM,
        Bytes.join(master.publicFields, KeyReader.sized(identity)));
    this.master = master;
    this.identity = identity;
    this.number = Scalars.decode(Sakke.pairing(), identity, "the identity");
    if (Scalars.isBelowTwo(number)) {
      throw new IllegalArgumentException("the identity is empty, or as a number below 2");
    }
  }

  /**
   * A fresh secret that only this identity can recover (RFC 6508, section 6.2.1). It is drawn from
   * those on which the {@linkplain SakkeDialect dialects} agree, which leaves it over 126 bits.
   */
  public SakkeEncapsulation encapsulate() {
    return encapsulate(Scalars.DEFAULT_RANDOM);
  }

  /** Like {@link #encapsulate()}, with this source. */
  public SakkeEncapsulation encapsulate(SecureRandom random) {
    byte[] ssv = new byte[SECRET_LENGTH];
    // The branches tell only of draws that are thrown away.
    for (int draw = 0; draw < DRAWS; draw++) {
      random.nextBytes(ssv);
      ssv[0] &= Byte.MAX_VALUE;
      if (SakkeDialect.agreeOn(ssv)) {
        Scalar r = SakkeDialect.RFC_6508.exponent(ssv, identity);
        byte[] w = Sakke.g().multiply(r).encodeRatio();
        if (SakkeDialect.agreeOn(w)) {
          return finish(ssv, r, w, SakkeDialect.RFC_6508);
        }
        Bytes.wipe(w);
      }
    }
    Bytes.wipe(ssv);
    throw Scalars.brokenRandom();
  }

  /**
   * Encapsulates a given secret, such as a group's key. It must be random: SAKKE adds no
   * randomness, so anyone can test a guess.
   *
   * @param dialect the receiver's; Pairlock reads both
   * @throws IllegalArgumentException unless the secret has 16 bytes
   */
  public SakkeEncapsulation encapsulate(byte[] secret, SakkeDialect dialect) {
    if (secret.length != SECRET_LENGTH) {
      throw new IllegalArgumentException(
          "a SAKKE secret has " + SECRET_LENGTH + " bytes, not " + secret.length);
    }
    byte[] ssv = secret.clone();
    Scalar r = dialect.exponent(ssv, identity);
    return finish(ssv, r, Sakke.g().multiply(r).encodeRatio(), dialect);
  }

  /** The identity's bytes. */
  public byte[] identity() {
    return identity.clone();
  }

  /** The authority's key. */
  public SakkeMasterPublicKey masterPublicKey() {
    return master;
  }

  @Override
  public String toString() {
    return "SAKKE public key of " + owner();
  }

  String owner() {
    return Bytes.printable(identity) + " under master key " + master.fingerprint();
  }

  /** Only by design: the master secret must be the negative of this identity. */
  IllegalStateException hasNoKey() {
    return new IllegalStateException(
        "there is no key for " + owner() + ", which gives the master secret away: replace it");
  }

  /** The key with this point K, if {@code <b * P + Z, K> = g} (RFC 6508, section 6.1.2). */
  SakkePrivateKey withSecret(byte[] point) {
    G1 k = Sakke.decode(point);
    if (!Sakke.pairing().pair(master.pointOf(this), k).equals(Sakke.g().value())) {
      throw KeyReader.notTheSecretOf(this);
    }
    return new SakkePrivateKey(this, k);
  }

  /** Wipes the SSV and {@code w = g^r}. */
  private SakkeEncapsulation finish(byte[] ssv, Scalar r, byte[] w, SakkeDialect dialect) {
    byte[] h = dialect.mask(ssv, w);
    Bytes.wipe(w);
    G1 point = master.multiple(this, r);
    if (point.isIdentity()) {
      throw hasNoKey();
    }
    return new SakkeEncapsulation(
        Bytes.join(point.encodeUncompressed(), h), SakkeEncapsulation.toKey(ssv));
  }
}
