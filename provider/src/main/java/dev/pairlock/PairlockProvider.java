package dev.pairlock;

import static dev.pairlock.internal.keys.KeyInfo.PAIRLOCK_ARC;

import dev.pairlock.bls.BlsScheme;
import dev.pairlock.bls.BlsVariant;
import dev.pairlock.ibe.IbeKey;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The JCA provider "Pairlock". It shares only the SM9 names with another provider, Bouncy Castle,
 * so its place in the provider list changes nothing else.
 *
 * <ul>
 *   <li>{@code KeyPairGenerator} and {@code KeyFactory}: {@code BF-IBE}, {@code BLS} and {@code
 *       BLS-MinSig}
 *   <li>{@code Cipher} and, where the JDK has it, {@code KEM}: {@code BF-IBE}
 *   <li>{@code Signature}: {@code BLS}, {@code BLS-Basic} and {@code BLS-Aug}, for keys of either
 *       size
 *   <li>SM9, under Bouncy Castle's names: {@code KeyPairGenerator} {@code SM9-ENC} and {@code
 *       SM9-SIGN}; {@code KeyFactory}, {@code Cipher}, {@code Signature} and {@code KeyAgreement}
 *       {@code SM9}; {@code KeyGenerator} and {@code KEM} {@code SM9-KEM}
 *   <li>{@code KeyPairGenerator}, {@code KeyFactory} and {@code Cipher}: {@code SAKKE}, {@code
 *       RFC5091-BF} and {@code RFC5091-BB1}; {@code KEM} {@code SAKKE}; {@code KeyFactory} {@code
 *       RFC5091-VariableTime}
 * </ul>
 *
 * <p>The native library loads when the first key is made or read. If it cannot, that call throws a
 * {@link java.security.ProviderException} with the reason.
 */
public final class PairlockProvider extends Provider {
  /** The name that {@code getInstance} and {@code Security.getProvider} take. */
  public static final String NAME = "Pairlock";

  private static final String SM9_SIGN = "1.2.156.10197.1.302.1";
  private static final String SM9_EXCHANGE = "1.2.156.10197.1.302.2";
  private static final String SM9_ENCRYPT = "1.2.156.10197.1.302.3";
  private static final String RFC5091_BF = "2.16.840.1.114334.1.1.2.1";
  private static final String RFC5091_BB1 = "2.16.840.1.114334.1.1.2.2";

  private static final long serialVersionUID = 1L;

  /** Makes the provider, without loading anything. */
  public PairlockProvider() {
    super(NAME, "0.1", "Pairlock: identity-based encryption and BLS signatures");
    putService(new Adapter(this, "KeyPairGenerator", "IbeKeyPairGenerator"));
    putService(new Adapter(this, "KeyFactory", "IbeKeyFactory"));
    putService(new Adapter(this, "Cipher", "IbeCipher"));
    // Early updates of Java 17, and Java 18 to 20, have no KEM.
    if (Class.forName(Object.class.getModule(), "javax.crypto.KEMSpi") != null) {
      putService(new Adapter(this, "KEM", "IbeKem"));
      putService(new Adapter(this, "KEM", "SM9-KEM", "Sm9Kem", List.of()));
      putService(new Adapter(this, "KEM", "SAKKE", "SakkeKem", List.of()));
    }
    for (BlsVariant variant : BlsVariant.values()) {
      putBls(
          "KeyPairGenerator", "BlsKeyPairGenerator", variant.algorithm(), variant.oid(), variant);
      putBls("KeyFactory", "BlsKeyFactory", variant.algorithm(), variant.oid(), variant);
    }
    for (BlsScheme scheme : BlsScheme.values()) {
      putBls("Signature", "BlsSignatureAdapter", scheme.algorithm(), scheme.oid(), scheme);
    }
    putSm9();
    putIetf();
  }

  /** Like SM9, by constant strings alone. */
  private void putIetf() {
    for (String name : List.of("SAKKE", "RFC5091-BF", "RFC5091-BB1")) {
      put("KeyPairGenerator", name, "IetfKeyPairGenerator", List.of(), name);
    }
    put("Cipher", "SAKKE", "SakkeCipher", List.of());
    put("Cipher", "RFC5091-BF", "Rfc5091Cipher", aliases(RFC5091_BF), "RFC5091-BF");
    put("Cipher", "RFC5091-BB1", "Rfc5091Cipher", aliases(RFC5091_BB1), "RFC5091-BB1");
    List<String> sakke = aliases(PAIRLOCK_ARC + ".4.1", PAIRLOCK_ARC + ".4.2");
    List<String> rfc5091 = new ArrayList<>(aliases(PAIRLOCK_ARC + ".5.1", PAIRLOCK_ARC + ".5.2"));
    rfc5091.addAll(List.of("RFC5091-BF", "RFC5091-BB1"));
    put("KeyFactory", "SAKKE", "IetfKeyFactory", sakke, "SAKKE", false);
    put("KeyFactory", "RFC5091", "IetfKeyFactory", rfc5091, "RFC5091", false);
    put("KeyFactory", "RFC5091-VariableTime", "IetfKeyFactory", List.of(), "RFC5091", true);
  }

  /** By constant strings alone, so that a program without SM9 loads none of its classes. */
  private void putSm9() {
    List<String> sign = List.of(SM9_SIGN, "OID." + SM9_SIGN);
    List<String> exchange = List.of(SM9_EXCHANGE, "OID." + SM9_EXCHANGE);
    List<String> encrypt = List.of(SM9_ENCRYPT, "OID." + SM9_ENCRYPT);
    List<String> keys =
        List.of("SM9-SIGN", sign.get(0), sign.get(1), "SM9-ENC", encrypt.get(0), encrypt.get(1));
    String generator = "Sm9KeyPairGenerator";
    putService(new Adapter(this, "KeyPairGenerator", "SM9-ENC", generator, encrypt, "SM9-ENC"));
    putService(new Adapter(this, "KeyPairGenerator", "SM9-SIGN", generator, sign, "SM9-SIGN"));
    putService(new Adapter(this, "KeyFactory", "SM9", "Sm9KeyFactory", keys));
    putService(new Adapter(this, "Cipher", "SM9", "Sm9Cipher", encrypt));
    putService(new Adapter(this, "Signature", "SM9", "Sm9SignatureAdapter", sign));
    putService(new Adapter(this, "KeyAgreement", "SM9", "Sm9KeyAgreement", exchange));
    putService(new Adapter(this, "KeyGenerator", "SM9-KEM", "Sm9KemKeyGenerator", List.of()));
  }

  private void putBls(String type, String adapter, String name, String oid, Enum<?> choice) {
    put(type, name, adapter, aliases(oid), choice);
  }

  private void put(
      String type, String name, String adapter, List<String> aliases, Object... arguments) {
    putService(new Adapter(this, type, name, adapter, aliases, arguments));
  }

  /** Certificates and key stores look a service up by its object identifier. */
  private static List<String> aliases(String... oids) {
    List<String> names = new ArrayList<>();
    for (String oid : oids) {
      names.add(oid);
      names.add("OID." + oid);
    }
    return names;
  }

  /** Makes the instances itself, because the JDK cannot reach a package that is not exported. */
  private static final class Adapter extends Service {
    /** Not a constant, so that it follows the classes into a shaded jar. */
    private static final String PACKAGE = PairlockProvider.class.getPackageName() + ".jca.";

    private final Object[] arguments;

    Adapter(Provider provider, String type, String className) {
      this(provider, type, IbeKey.ALGORITHM, className, List.of());
    }

    Adapter(
        Provider provider,
        String type,
        String name,
        String className,
        List<String> aliases,
        Object... arguments) {
      super(provider, type, name, PACKAGE + className, aliases, null);
      this.arguments = arguments;
    }

    @Override
    public Object newInstance(@Nullable Object parameter) throws NoSuchAlgorithmException {
      try {
        return Class.forName(getClassName()).getConstructors()[0].newInstance(arguments);
      } catch (ReflectiveOperationException e) {
        throw new NoSuchAlgorithmException("cannot make " + getClassName(), e);
      }
    }
  }
}
