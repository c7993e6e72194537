package dev.pairlock.benchmarks.papers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pairlock.general.CurveParameters;
import dev.pairlock.general.PairingType;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.G2;
import dev.pairlock.pairing.Textbook;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Map;

/** Times PARI/GP's reduced Tate pairing. */
final class Pari {
  /** The characteristic, the degree m, the curve's b, and a sparse modulus for the whole field. */
  private static final Map<String, String> SMALL =
      Map.of(
          "SS-2-241", "p = 2; m = 241; b = 1; f = x^964 + x^103 + 1;",
          "SS-2-271", "p = 2; m = 271; b = 0; f = x^1084 + x^189 + 1;",
          "SS-2-283", "p = 2; m = 283; b = 1; f = x^1132 + x^20 + x^2 + x + 1;",
          "SS-3-97", "p = 3; m = 97; b = 1; f = x^582 + 2*x^50 + 1;",
          "SS-3-163", "p = 3; m = 163; b = 1; f = x^978 + x^71 + 2;");

  /** One turn. */
  private static final String TIMING =
      """
      power = (p^(m * k) - 1) / r; n = 0; start = getwalltime();
      until (getwalltime() - start >= turn, z = elltatepairing(E, P, Q, r)^power; n++);
      mean = (getwalltime() - start) / n;
      if (z != 1 && z^r == 1 && (expected == 0 || z == expected), printf("%.4f", mean));
      """;

  private Pari() {}

  /** In milliseconds. Over a prime field, PARI pairs the same points and must get our value. */
  static double tate(Subject subject) {
    Textbook textbook = subject.e().textbook();
    String sizes =
        "r = %s; k = %d; turn = %d;\n"
            .formatted(subject.e().order(), textbook.embeddingDegree(), Subject.TURN_MILLIS);
    String points =
        textbook
            .parameters()
            .map(curve -> primeCase(subject, curve))
            .orElseGet(() -> smallCase(subject));
    try {
      Process gp =
          new ProcessBuilder("gp", "-q", "-f", "-s", "1G").redirectErrorStream(true).start();
      try (OutputStream input = gp.getOutputStream()) {
        input.write((sizes + points + TIMING).getBytes(UTF_8));
      }
      return Double.parseDouble(new String(gp.getInputStream().readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException("cannot run gp; install PARI/GP", e);
    }
  }

  /** For k = 1 PARI is faster over the integers modulo p than over a field of degree one. */
  private static String primeCase(Subject subject, CurveParameters curve) {
    Textbook textbook = subject.e().textbook();
    G1 p = subject.ps().get(0);
    G2 q = subject.qs().get(0);
    return """
        p = %s; m = 1; g = if (k == 1, Mod(0, p), ffgen(Polrev(%s) * Mod(1, p)));
        at(c) = subst(Polrev(c), 'x, g) * g^0;
        E = ellinit([%s, %s], if (k == 1, p, g)); P = [at(%s), at(%s)]; Q = [at(%s), at(%s)];
        expected = at(%s);
        """
        .formatted(
            curve.prime(),
            curve.modulus(),
            curve.a(),
            curve.b(),
            p.x(),
            p.y(),
            textbook.x(q),
            textbook.y(q),
            textbook.coefficients(subject.pairing(PairingType.TATE).pair(p, q)));
  }

  /** P is a multiple of the trace of a random point down to the base field. */
  private static String smallCase(Subject subject) {
    return SMALL.get(subject.e().name())
        + """

        c = if (p == 2, [0, 0, 1, 1, b], [0, 0, 0, -1, b]); expected = 0;
        E = ellinit(c, ffgen(f * Mod(1, p))); Q = random(E); R = random(E); P = R;
        for (i = 2, k, R = [R[1]^(p^m), R[2]^(p^m)]; P = elladd(E, P, R));
        P = ellmul(E, P, ellcard(ellinit(c, ffgen(p^m))) / r);
        """;
  }
}
