package dev.pairlock.pairing;

import static dev.pairlock.pairing.GeneralOperation.binary;
import static dev.pairlock.pairing.GeneralOperation.folding;
import static dev.pairlock.pairing.GeneralOperation.unary;

import dev.pairlock.general.CurveParameters;
import dev.pairlock.general.CurveSummary;
import dev.pairlock.internal.bytes.Lazy;
import dev.pairlock.internal.bytes.Sha2;
import dev.pairlock.internal.curves.Curve;
import dev.pairlock.internal.engine.Engine;
import dev.pairlock.internal.engine.Method;
import dev.pairlock.internal.engine.prime.PbcCurve;
import dev.pairlock.internal.engine.prime.PrimeCurve;
import dev.pairlock.internal.engine.small.SmallCharacteristic;
import dev.pairlock.internal.field.Field;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.internal.nativelib.Operation;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A curve whose parameters came at run time. It makes no promise about timing. */
final class GeneralTier implements Tier {
  /** SHA-256 serves up to this order, and while it can expand to two elements of G2's field. */
  private static final int MOST_ORDER_BITS_FOR_SHA_256 = 300;

  private static final int MOST_FIELD_BITS_FOR_SHA_256 = 16384;

  /** Barbulescu, Gaudry, Joux and Thomé's logarithms (2014) take quasi-polynomial time there. */
  private static final String BROKEN = "broken";

  final GeneralPoints g1;
  final GeneralPoints g2;
  final GeneralTarget gt;
  private final String name;
  private final Engine engine;
  private final @Nullable PbcCurve pbc;
  private final Sha2 hash;
  private final GeneralScalars scalars;
  private final Lazy<Method> method;

  /** A prepared point's words are its own, and the key to its lines for as long as it lives. */
  private final Map<long[], Function<CurvePoint, List<Value>>> prepared =
      Collections.synchronizedMap(new WeakHashMap<>());

  private GeneralTier(String name, Engine engine, @Nullable PbcCurve pbc) {
    this.name = name;
    this.engine = engine;
    this.pbc = pbc;
    Field field = engine.g2().field();
    boolean isSmall =
        order().bitLength() <= MOST_ORDER_BITS_FOR_SHA_256
            && field.degree() * field.coefficientBound().bitLength() <= MOST_FIELD_BITS_FOR_SHA_256;
    hash = isSmall ? Sha2.SHA_256 : Sha2.SHA_512;
    int spareBytes = hash.length() / 2;
    scalars = new GeneralScalars(order(), spareBytes);
    g1 = new GeneralPoints(engine.g1(), spareBytes);
    g2 = new GeneralPoints(engine.g2(), spareBytes);
    gt = new GeneralTarget(engine.gt());
    method = new Lazy<>(() -> new Method(engine, engine.defaults(engine.defaultType())));
  }

  static GeneralTier of(CurveParameters parameters) {
    return new GeneralTier(nameOf(parameters), new PrimeCurve(parameters), null);
  }

  static GeneralTier of(PbcCurve pbc) {
    return new GeneralTier(nameOf(pbc.curve().parameters()), pbc.curve(), pbc);
  }

  static GeneralTier named(String label) {
    return SmallCharacteristic.named(label)
        .map(engine -> new GeneralTier(label, engine, null))
        .orElseGet(() -> of(CurveParameters.named(label)));
  }

  static List<CurveSummary> summaries() {
    return Stream.concat(
            CurveParameters.summaries().stream(),
            SmallCharacteristic.summaries().stream()
                .map(
                    s ->
                        new CurveSummary(
                            s.name(), s.embeddingDegree(), s.fieldBits(), s.orderBits(), BROKEN)))
        .toList();
  }

  static List<String> names() {
    return Stream.concat(CurveParameters.names().stream(), SmallCharacteristic.names().stream())
        .filter(name -> Curve.named(name).isEmpty())
        .toList();
  }

  static Optional<String> label(String name) {
    return names().stream().filter(name::equalsIgnoreCase).findFirst();
  }

  static String securityOf(String name) {
    return CurveParameters.summaries().stream()
        .filter(summary -> summary.name().equals(name))
        .map(CurveSummary::security)
        .findFirst()
        .orElse("not estimated");
  }

  private static String nameOf(CurveParameters parameters) {
    String unnamed =
        "k = %d over %d bits (%08x)"
            .formatted(
                parameters.embeddingDegree(),
                parameters.prime().bitLength(),
                parameters.prime().hashCode()
                    ^ parameters.b().hashCode()
                    ^ parameters.modulus().hashCode());
    return parameters
        .name()
        .map(name -> Curve.named(name).isEmpty() ? name : name + " (general)")
        .orElse(unnamed);
  }

  Engine engine() {
    return engine;
  }

  Optional<PbcCurve> pbc() {
    return Optional.ofNullable(pbc);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Object key() {
    return engine instanceof PrimeCurve curve ? curve.parameters() : name;
  }

  @Override
  public BigInteger order() {
    return engine.order();
  }

  @Override
  public BigInteger characteristic() {
    return engine.characteristic();
  }

  @Override
  public BigInteger coefficientBound() {
    return engine.g1().field().coefficientBound();
  }

  @Override
  public int securityBits() {
    return 0;
  }

  /** Anyone can give parameters a name, so only the named curve itself has its estimate. */
  @Override
  public String security() {
    if (!(engine instanceof PrimeCurve curve)) {
      return BROKEN;
    }
    CurveParameters parameters = curve.parameters();
    return securityOf(
        parameters
            .name()
            .filter(CurveParameters.names()::contains)
            .filter(label -> CurveParameters.named(label).equals(parameters))
            .orElse(""));
  }

  @Override
  public boolean isSymmetric() {
    return engine.isSymmetric();
  }

  @Override
  public Sha2 hash() {
    return hash;
  }

  @Override
  public Operation operation(String operation) {
    int dot = operation.indexOf('.');
    String rest = operation.substring(dot + 1);
    return switch (dot < 0 ? operation : operation.substring(0, dot)) {
      case "scalar" -> scalars.operation(rest);
      case "G1" -> g1.operation(rest);
      case "G2" -> g2.operation(rest);
      case "Gt" -> gt.operation(rest);
      case "distort" -> unary(p -> GeneralPoints.words(engine.distort(g1.point(p))));
      case "pair" -> binary((p, q) -> Value.pack(method.get().pair(g1.point(p), g2.point(q))));
      case "prepare" -> unary(long[]::clone);
      case "pair_prepared" -> binary((p, q) -> Value.pack(fixing(q).apply(g1.point(p))));
      case "product", "product_prepared" -> folding(this::product);
      default -> throw new IllegalArgumentException("no operation " + operation);
    };
  }

  private Function<CurvePoint, List<Value>> fixing(long[] q) {
    return prepared.computeIfAbsent(q, words -> method.get().fixingSecond(g2.point(words)));
  }

  private long[] product(List<long[]> ps, List<long[]> qs) {
    return Value.pack(
        method
            .get()
            .product(ps.stream().map(g1::point).toList(), qs.stream().map(g2::point).toList()));
  }
}
