package dev.pairlock.pairing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.pairlock.general.CurveParameters;
import dev.pairlock.general.PairingType;
import dev.pairlock.testing.OnOneBackend;
import dev.pairlock.testing.Vectors;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.function.ThrowingConsumer;

/** The textbook pairings against PARI/GP. */
class AnyCurveTest {
  /** Between them: k = 1, 2, odd and prime, every twist, and every kind of modulus. */
  private static final List<String> QUICK =
      List.of(
          "EM-E9", "EM-E12-1", "SS512-GM", "CP512-K2", "FST256-K4", "MNT6-159", "FREEMAN10-149");

  @TestFactory
  Stream<DynamicTest> everyMethodGivesParisValuesOnCurvesThatItMade() throws IOException {
    return each(entries(resource("pari-curves.jsonl")), AnyCurveTest::checkAll);
  }

  @TestFactory
  @OnOneBackend
  Stream<DynamicTest> someNamedCurvesGiveParisValues() {
    return each(
        named().filter(entry -> QUICK.contains(name(entry))),
        entry -> {
          PariCase known = PariCase.on(Pairing.named(name(entry)), entry);
          known.checkEveryPairing();
          known.checkEveryExponentiation();
        });
  }

  @TestFactory
  @OnOneBackend
  @EnabledIfSystemProperty(named = "pairlock.general", matches = "all")
  Stream<DynamicTest> everyMethodGivesParisValuesOnEveryNamedCurve() {
    return each(
        named(),
        entry -> {
          PariCase known = PariCase.on(Pairing.of(CurveParameters.named(name(entry))), entry);
          known.checkEveryPairing();
          known.checkEveryMethod();
          if (Pairing.names().contains(name(entry))) {
            PariCase.on(Pairing.named(name(entry)), entry).checkEveryPairing();
          }
        });
  }

  @TestFactory
  @OnOneBackend
  @EnabledIfSystemProperty(named = "pairlock.general", matches = "all")
  Stream<DynamicTest> everyMethodGivesParisValuesOnFreshCurves() throws IOException {
    assumeTrue(
        Files.isExecutable(Path.of("/usr/bin/gp"))
            || Boolean.getBoolean("pairlock.vectors.required"));
    String calls =
        """
        setrand(%d);
        for (k = 1, 18, foreach ([3, 4, 7], D, fresh(k, D, 3); fresh(k, D, 40 + random(40))));
        foreach ([1, 2, 3, 5], k, fresh(k, 7, 3, 1); fresh(k, 8, 30, 1));
        foreach ([30, 61, 64], k, fresh(k, 3, 12));
        for (i = 1, 3, supersingular(1, 0, 4^i); supersingular(0, 1, 4^i));
        """
            .formatted(Long.getLong("pairlock.seed", 1));
    Process gp =
        new ProcessBuilder("gp", "-q", "-f", "-s", "500M").redirectErrorStream(true).start();
    try (OutputStream input = gp.getOutputStream()) {
      input.write((resource("fresh-curves.gp") + calls).getBytes(UTF_8));
    }
    List<JsonObject> fresh =
        entries(new String(gp.getInputStream().readAllBytes(), UTF_8)).toList();
    assertThat(fresh).hasSize(125);
    return each(fresh.stream(), AnyCurveTest::checkAll);
  }

  private static void checkAll(JsonObject entry) {
    PariCase known = PariCase.of(entry);
    assertThat(known.e().textbook().types()).contains(PairingType.WEIL, PairingType.TATE);
    known.checkEveryPairing();
    assertThat(known.checkEveryMethod()).isGreaterThanOrEqualTo(17);
  }

  private static Stream<JsonObject> named() {
    return Vectors.objects(Vectors.json("../curves.json")).stream().filter(entry -> entry.has("p"));
  }

  private static Stream<DynamicTest> each(
      Stream<JsonObject> entries, ThrowingConsumer<JsonObject> check) {
    return DynamicTest.stream(entries, AnyCurveTest::name, check);
  }

  private static String name(JsonObject entry) {
    return entry.get("name").getAsString();
  }

  private static Stream<JsonObject> entries(String lines) {
    return lines.lines().map(line -> JsonParser.parseString(line).getAsJsonObject());
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = AnyCurveTest.class.getResourceAsStream("/general/" + name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
