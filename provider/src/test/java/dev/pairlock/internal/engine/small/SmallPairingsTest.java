package dev.pairlock.internal.engine.small;

import static dev.pairlock.general.Denominators.ELIMINATED;
import static dev.pairlock.general.Denominators.KEPT;
import static dev.pairlock.general.FinalExponentiation.BASE_P;
import static dev.pairlock.general.FinalExponentiation.PLAIN;
import static dev.pairlock.general.PairingType.ETA_T;
import static dev.pairlock.general.PairingType.TATE;
import static dev.pairlock.general.PairingType.WEIL;
import static dev.pairlock.internal.engine.small.Subject.integers;
import static java.math.BigInteger.ONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.pairlock.general.Denominators;
import dev.pairlock.general.FinalExponentiation;
import dev.pairlock.general.MillerLoop;
import dev.pairlock.general.PairingType;
import dev.pairlock.internal.engine.Evaluator;
import dev.pairlock.internal.engine.Recipe;
import dev.pairlock.internal.field.Routine;
import dev.pairlock.internal.field.SmallField;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.testing.Vectors;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SmallPairingsTest {
  private static final String CURVES = "dev.pairlock.internal.engine.small.Subject#all";

  @ParameterizedTest
  @MethodSource(CURVES)
  void tateHasThePublishedTrace(Subject curve) {
    JsonObject entry =
        Vectors.objects(Vectors.json("../curves.json")).stream()
            .filter(object -> object.get("name").getAsString().equals(curve.toString()))
            .findFirst()
            .orElseThrow();
    Tower tower = Curve.of(curve.parameters).tower;
    List<Value> value = curve.pair(TATE, curve.point(entry.get("P")), curve.point(entry.get("R")));
    List<Value> trace =
        Stream.iterate(integers(value).stream().map(tower.base::of).toList(), tower::toTheQ)
            .limit(entry.get("k").getAsInt())
            .reduce(Tower::plus)
            .orElseThrow();
    assertThat(curve.engine.order().toString(16)).isEqualTo(entry.get("r").getAsString());
    assertThat(integers(trace).get(0).toString(16)).isEqualTo(entry.get("tateTrace").getAsString());
  }

  @ParameterizedTest
  @MethodSource(CURVES)
  void tateAndWeilEqualPari(Subject curve) throws IOException {
    JsonObject entry;
    try (InputStream in = getClass().getResourceAsStream("pari.json")) {
      String text = new String(in.readAllBytes(), UTF_8);
      entry = JsonParser.parseString(text).getAsJsonObject().getAsJsonObject(curve.toString());
    }
    CurvePoint p = curve.point(entry.get("P"));
    CurvePoint q = curve.point(entry.get("R"));
    assertThat(integers(curve.pair(TATE, p, q))).isEqualTo(integers(entry.get("tate")));
    assertThat(integers(curve.pair(WEIL, p, q))).isEqualTo(integers(entry.get("weil")));
  }

  @ParameterizedTest
  @MethodSource(CURVES)
  void etaTIsItsKnownPowerOfTate(Subject curve) {
    CurvePoint p = curve.member();
    CurvePoint q = curve.member();
    BigInteger t = curve.parameters.trace();
    BigInteger power =
        ONE.subtract(t)
            .multiply(curve.parameters.cofactor())
            .multiply(curve.parameters.p() == 3 ? t : ONE)
            .mod(curve.engine.order());
    assertThat(integers(curve.pair(ETA_T, p, q)))
        .isEqualTo(integers(curve.engine.gt().power(curve.pair(TATE, p, q), power)));
  }

  /** The loop of Scott's slides, with square roots, on the one curve whose m is 3 modulo 8. */
  @Test
  void etaTIsTheReciprocalOfScottsFormula() {
    Subject curve = new Subject("SS-2-283");
    SmallField field = (SmallField) curve.engine.g1().field();
    CurvePoint p = curve.member();
    CurvePoint q = curve.member();
    Value one = field.one();
    Value xp = p.x();
    Value yp = p.y();
    Value xq = q.x();
    Value yq = q.y();
    Value u = xp.plus(one);
    List<Value> f = List.of(u.times(u.plus(xq)).plus(yp).plus(yq), u.plus(xq), one, field.zero());
    for (int i = 0; i < 142; i++) {
      u = xp;
      xp = field.frobenius(xp, 282);
      yp = field.frobenius(yp, 282);
      Value constant = u.times(xp.plus(xq)).plus(yp).plus(yq).plus(xp);
      f = curve.engine.gt().law().add(f, List.of(constant, u.plus(xq), one, field.zero()));
      xq = xq.square();
      yq = yq.square();
    }
    Evaluator etaT = curve.engine.evaluator(curve.engine.defaults(ETA_T));
    assertThat(integers(curve.pair(ETA_T, p, q)))
        .isEqualTo(integers(curve.engine.gt().law().negate(etaT.finish(f))));
  }

  @ParameterizedTest
  @MethodSource(CURVES)
  void allMethodsAgree(Subject curve) {
    CurvePoint p = curve.member();
    CurvePoint q = curve.member();
    for (PairingType type : List.of(TATE, WEIL, ETA_T)) {
      List<BigInteger> expected = integers(curve.pair(type, p, q));
      for (MillerLoop loop : loops(curve)) {
        for (Denominators verticals : type == WEIL ? List.of(KEPT) : List.of(KEPT, ELIMINATED)) {
          Recipe recipe = new Recipe(type, loop, verticals, BASE_P);
          assertThat(integers(curve.pair(recipe, p, q))).as("%s", recipe).isEqualTo(expected);
        }
      }
      Recipe plain = new Recipe(type, MillerLoop.GROUP_ORDER, KEPT, PLAIN);
      assertThat(integers(curve.pair(plain, p, q))).as("%s", plain).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @CsvSource({"SS-2-271,TATE", "SS-2-271,ETA_T", "SS-3-97,TATE", "SS-3-97,ETA_T"})
  void theUnreducedValueIsTheSameByEveryLoopAndReducesToThePairing(String name, PairingType type) {
    Subject curve = new Subject(name);
    CurvePoint p = curve.member();
    CurvePoint q = curve.member();
    Evaluator plain = curve.engine.evaluator(new Recipe(type, MillerLoop.BINARY, KEPT, PLAIN));
    List<Value> exact = plain.miller(p, q);
    assertThat(integers(plain.finish(exact))).isEqualTo(integers(curve.pair(type, p, q)));
    for (MillerLoop loop : loops(curve)) {
      Evaluator evaluator = curve.engine.evaluator(new Recipe(type, loop, ELIMINATED, BASE_P));
      assertThat(integers(evaluator.unreduced(p, q))).as("%s", loop).isEqualTo(integers(exact));
    }
  }

  @ParameterizedTest
  @MethodSource(CURVES)
  void replayedPairingsAreBilinear(Subject curve) {
    CurvePoint g = curve.engine.g1().generator();
    for (PairingType type : List.of(TATE, WEIL, ETA_T)) {
      Routine pairing =
          new Routine(v -> curve.pair(type, CurvePoint.of(v, 0), CurvePoint.of(v, 3)));
      List<Value> base = pairing.apply(Tower.join(g.values(), g.values()));
      BigInteger a = curve.scalar();
      BigInteger b = curve.scalar();
      CurvePoint p = curve.engine.g1().multiply(g, a);
      CurvePoint q = curve.engine.g2().multiply(curve.engine.distort(g), b);
      BigInteger product = a.multiply(b).mod(curve.engine.order());
      assertThat(integers(pairing.apply(Tower.join(p.values(), q.values()))))
          .isEqualTo(integers(curve.engine.gt().power(base, product)))
          .isNotEqualTo(integers(curve.engine.gt().law().identity()));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "ATE,NAF,KEPT,BASE_P,ETA_T takes",
    "OPTIMAL_TWISTED_ATE,NAF,KEPT,BASE_P,ETA_T takes",
    "TATE,HALF_LENGTH,KEPT,BASE_P,embedding degree 2",
    "TATE,TERNARY,KEPT,BASE_P,characteristic 3",
    "TATE,NAF,BOXALL,BASE_P,prime fields",
    "WEIL,NAF,ELIMINATED,BASE_P,no final exponentiation",
    "ETA_T,NAF,KEPT,NOGAMI,no hard part"
  })
  void otherMethodsAreRefusedWithAReason(
      PairingType type,
      MillerLoop loop,
      Denominators denominators,
      FinalExponentiation exponentiation,
      String reason) {
    Recipe recipe = new Recipe(type, loop, denominators, exponentiation);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Subject("SS-2-241").engine.evaluator(recipe))
        .withMessageContainingAll("SS-2-241", reason);
  }

  private static List<MillerLoop> loops(Subject curve) {
    return Stream.of(MillerLoop.values())
        .filter(loop -> loop != MillerLoop.HALF_LENGTH)
        .filter(loop -> loop != MillerLoop.TERNARY || curve.parameters.p() == 3)
        .toList();
  }
}
