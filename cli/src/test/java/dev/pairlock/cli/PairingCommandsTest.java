package dev.pairlock.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class PairingCommandsTest extends Script {
  /** The values below are PARI/GP's. */
  private static final String CASE =
      """
      {"k":6,"p":"427","r":"25","t":"28","a":"0","b":"549","modulus":"x^6 + 8*x^5 + 387",
      "P":[["75"],["148"]],
      "Q":[["347","215","3fb","26c","74","4e"],["315","232","196","3d3","12e","35f"]]}
      """;

  @Test
  void pairPrintsParisValuesByAnyMethod() throws IOException {
    write("case.json", CASE);
    assertThat(ok("pair ./case.json").out())
        .isEqualTo("[\"2f4\",\"26f\",\"228\",\"273\",\"1bb\",\"3dd\"]\n");
    assertThat(ok("pair --type weil ./case.json").out())
        .isEqualTo("[\"e7\",\"2b7\",\"150\",\"4e\",\"411\",\"5e\"]\n");
    assertThat(
            ok(
                "pair --type Tate --loop window --denominators kept --final-exponentiation base-p ./case.json"))
        .isEqualTo(ok("pair ./case.json"))
        .isNotEqualTo(ok("pair --unreduced ./case.json"));
  }

  @Test
  void aCaseMayBeSavedAsPeopleSaveIt() throws IOException {
    write("case.json", CASE);
    write(
        "saved.json",
        "\uFEFF\r\n"
            + CASE.toUpperCase(Locale.ROOT)
                .replace("\"P\":\"", "\"p\":\"")
                .replace("\"R\"", "\"r\"")
                .replace("\n", "\r\n"));
    assertThat(ok("pair ./saved.json")).isEqualTo(ok("pair ./case.json"));
  }

  @Test
  void aFaultyCaseIsRefusedWithItsCause() throws IOException {
    write("case.json", CASE);
    assertThat(refused("pair --type eta-t ./case.json")).contains("characteristic 2 and 3");
    assertThat(misused("pair --type r-ate ./case.json")).contains("optimal-twisted-ate");
    write("degree.json", CASE.replace("\"k\":6", "\"k\":3"));
    assertThat(refused("pair ./degree.json")).contains("degree.json", "degree");
    write("large.json", CASE.replace("\"p\":\"", "\"p\":\"" + "f".repeat(9000)));
    assertThat(refused("pair ./large.json")).contains("16,384 bits");
    write("point.json", CASE.replace("\"Q\"", "\"S\""));
    assertThat(refused("pair ./point.json")).contains("\"Q\" must be a point");
    write("family.json", CASE.replace("{", "{\"family\": \"BN\","));
    assertThat(refused("pair ./family.json")).contains("must hold the polynomials");
    write("small.json", "{\"characteristic\": 2, \"name\": \"SS-3-97\"}");
    assertThat(refused("curves check ./small.json")).contains("another characteristic");
    assertThat(refused("curves check NOPE")).contains("no curve or file");
  }

  @Test
  void generatedCurvesCanBeCheckedAndPaired() {
    int count = 0;
    for (String kind :
        new String[] {
          "--family bn",
          "--supersingular",
          "--cocks-pinch 5 --seed 1",
          "--composite 2 --factors ./factors",
          "--polynomials 12 (x-1)^2*(x^4-x^2+1)/3+x x^4-x^2+1 x+1"
        }) {
      String file = "./curve" + count++;
      ok("curves generate --bits 64 -o " + file + " " + kind);
      assertThat(ok("curves check " + file).out()).contains("valid", "weil, tate", "not estimated");
      assertThat(ok("pair " + file).out()).matches("\\[(\"[0-9a-f]+\",?){2,12}]\n");
    }
  }

  @Test
  void theFactorsOfACompositeOrderGoOnlyToTheirOwnFile() throws IOException {
    String curve = ok("curves generate --bits 64 --composite 2 --factors ./factors").out();
    BigInteger order =
        read("factors").lines().map(BigInteger::new).reduce(BigInteger.ONE, BigInteger::multiply);
    assertThat(curve).contains("\"r\": \"" + order.toString(16));
    assertThat(mode("factors")).isEqualTo("rw-------");
    assertThat(refused("curves generate --bits 64 --composite 2 --factors ./factors"))
        .contains("already exists");
  }

  @Test
  void brokenCurvesAreLabelledAndHoldNoKeys() {
    assertThat(ok("curves list").out())
        .containsPattern("SS-2-241 .* general +broken")
        .containsPattern("BLS12-381 +12 +381 +255 +tuned");
    assertThat(ok("curves check ss-3-97").out()).contains("broken", "eta-t");
    assertThat(run("setup --dir ./ca --curve SS-2-241").err()).contains("keys exist only on");
  }

  @Test
  void timeHasARowForEveryMethod() throws IOException {
    write("a.param", "type a\nq 59\nh 12\nr 5\n");
    assertThat(ok("curves time ./a.param").out())
        .containsPattern("weil +window, boxall +[0-9.]+\n")
        .contains("naf, eliminated", "avanzi-mihailescu")
        .doesNotContain("scott");
  }
}
