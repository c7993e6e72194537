package dev.pairlock.example;

import dev.pairlock.pairing.Pairing;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.Security;

/** Reaches what is found by name: each service, a tuned curve and one of the catalogue. */
public final class ServicesProgram {
  private ServicesProgram() {}

  public static void main(String[] arguments) throws Exception {
    if (Security.getProvider("Pairlock") == null) {
      ProviderProgram.main(arguments);
    }
    Provider provider = Security.getProvider("Pairlock");
    for (Provider.Service service : provider.getServices()) {
      service.newInstance(null);
    }
    KeyPairGenerator.getInstance("BLS").generateKeyPair();
    Pairing general = Pairing.named(Pairing.generalNames().get(0));
    if (!general.pair(general.g1().generator(), general.g2().generator()).isIdentity()) {
      System.out.println("served by " + provider.getClass().getName());
    }
  }
}
