import org.jspecify.annotations.NullMarked;

/** Identity-based encryption and pairings, as a JCA provider and as a plain API. */
@NullMarked
module dev.pairlock {
  requires static transitive org.jspecify;
  requires static org.bouncycastle.pkix;
  requires transitive org.bouncycastle.provider;

  exports dev.pairlock;
  exports dev.pairlock.age;
  exports dev.pairlock.bls;
  exports dev.pairlock.bls.pkix;
  exports dev.pairlock.general;
  exports dev.pairlock.ibe;
  exports dev.pairlock.ietf;
  exports dev.pairlock.pairing;
  exports dev.pairlock.sharing;
  exports dev.pairlock.sm9;
  exports dev.pairlock.timelock;

  provides java.security.Provider with
      dev.pairlock.PairlockProvider;
}
