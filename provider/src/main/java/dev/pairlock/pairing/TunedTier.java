package dev.pairlock.pairing;

import dev.pairlock.internal.bytes.Sha2;
import dev.pairlock.internal.curves.Curve;
import dev.pairlock.internal.nativelib.NativeLibrary;
import dev.pairlock.internal.nativelib.Operation;
import java.math.BigInteger;

/** A curve with a generated, constant-time library of its own. */
record TunedTier(String name, NativeLibrary library, BigInteger order, BigInteger characteristic)
    implements Tier {
  TunedTier(String name, NativeLibrary library) {
    this(name, library, library.property(name, "order"), library.property(name, "prime"));
  }

  @Override
  public Object key() {
    return name;
  }

  @Override
  public BigInteger coefficientBound() {
    return characteristic;
  }

  @Override
  public int securityBits() {
    return library.property(name, "security").intValueExact();
  }

  @Override
  public String security() {
    return GeneralTier.securityOf(name);
  }

  @Override
  public boolean isSymmetric() {
    return Curve.named(name).orElseThrow().isSupersingular();
  }

  @Override
  public Sha2 hash() {
    return Sha2.forSecurity(securityBits());
  }

  @Override
  public Operation operation(String operation) {
    return library.operation(name, operation);
  }
}
