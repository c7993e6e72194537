package dev.pairlock.ietf;

import java.security.GeneralSecurityException;

/**
 * A ciphertext or an encapsulation that is refused. The message names a fault of its form, which
 * anyone can see. Every failure that involves the private key has one and the same message.
 */
public final class InvalidCiphertextException extends GeneralSecurityException {
  private static final long serialVersionUID = 1L;

  InvalidCiphertextException() {
    super("the ciphertext is for another identity or master key, or it was changed");
  }

  InvalidCiphertextException(IllegalArgumentException fault) {
    super("the ciphertext is damaged: " + fault.getMessage(), fault);
  }
}
