package dev.pairlock.example;

import dev.pairlock.pairing.Pairing;
import java.nio.file.Files;
import java.nio.file.Path;

/** Loads a curve, which tests itself, and prints the files that Linux has mapped for it. */
public final class LoadingProgram {
  private LoadingProgram() {}

  public static void main(String[] arguments) throws Exception {
    System.out.println("loaded " + Pairing.named("BLS12-381").name());
    Files.readAllLines(Path.of("/proc/self/maps")).stream()
        .filter(line -> line.contains("libpairlock") || line.contains("libbls12_381"))
        .map(line -> line.substring(line.indexOf('/')))
        .distinct()
        .forEach(System.out::println);
  }
}
