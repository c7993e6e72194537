package dev.pairlock.ietf;

import dev.pairlock.internal.keys.KeyKind;
import dev.pairlock.internal.scheme.Base;
import dev.pairlock.internal.scheme.IdentityCache;
import dev.pairlock.pairing.FixedBase;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.Scalar;
import java.security.InvalidKeyException;
import java.security.PublicKey;

/**
 * The KMS public key Z: what one needs, with an identity, to send it a secret. Keep the object: it
 * builds tables that serve every identity.
 */
public final class SakkeMasterPublicKey extends IetfKey implements PublicKey {
  private static final long serialVersionUID = 1L;
  private static final int IDENTITY_TABLES = 32;

  private final transient Base<G1> z;
  private final transient IdentityCache<FixedBase<G1>> tables =
      new IdentityCache<>(IDENTITY_TABLES, identity -> pointOf(forIdentity(identity)).tabulate());

  SakkeMasterPublicKey(G1 z) {
    super(KeyKind.SAKKE_MASTER_PUBLIC, Sakke.ALGORITHM, z.encodeUncompressed());
    this.z = Base.of(z);
  }

  /**
   * The key with this point, {@code 04 || x || y}.
   *
   * @throws InvalidKeyException unless it is a point of order q
   */
  public static SakkeMasterPublicKey fromRaw(byte[] point) throws InvalidKeyException {
    return KeyReader.checked(() -> new SakkeMasterPublicKey(Sakke.decode(point)));
  }

  /** The point, in 257 bytes. */
  public byte[] toRaw() {
    return publicFields.clone();
  }

  /**
   * The key that sends to this identity. SAKKE reads the bytes as a big-endian number, so
   * identities that differ only in leading zero bytes have the same private key.
   *
   * @throws IllegalArgumentException unless it is from 2 to q - 1, in up to 128 bytes
   */
  public SakkePublicKey forIdentity(byte[] identity) {
    return new SakkePublicKey(this, identity.clone());
  }

  @Override
  public String toString() {
    return "SAKKE master public key " + fingerprint();
  }

  /** {@code b * P + Z}. */
  G1 pointOf(SakkePublicKey user) {
    return Sakke.p().multiply(user.number).add(z.value());
  }

  /** {@code r * (b * P + Z)}. For a new identity, two tables beat one multiplication without. */
  G1 multiple(SakkePublicKey user, Scalar r) {
    FixedBase<G1> table = tables.find(user.identity());
    return table != null
        ? table.multiply(r)
        : Sakke.p().multiply(r.multiply(user.number)).add(z.multiply(r));
  }

  SakkeMasterKey withSecret(byte[] secret) {
    SakkeMasterKey key = SakkeMasterKey.of(Sakke.pairing().scalars().decode(secret));
    if (!key.publicKey().equals(this)) {
      key.destroy();
      throw KeyReader.notTheSecretOf(this);
    }
    return key;
  }
}
