package dev.pairlock.internal.nativelib;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pairlock.pairing.Pairing;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.bouncycastle.util.BigIntegers;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Nothing that Java passes can crash the JVM. */
class JniTest {
  private static final String CURVE = "BLS12-381";

  private final NativeLibrary library = NativeLibrary.get();
  private final int pair = Jni.find(CURVE, library.backend(), "pair");

  @BeforeAll
  static void loadEveryCurve() {
    Pairing.names().forEach(Pairing::named);
  }

  private static void assertRefused(ThrowingCallable call) {
    assertThatIllegalArgumentException().isThrownBy(call);
  }

  private static long[] words(int operation, int position, int count) {
    return new long[Jni.itemSize(operation, position) * count / Long.BYTES];
  }

  @Test
  void unknownNamesAndHandlesAreRefused() {
    for (String name : Arrays.asList(null, "", "pair\0", "päir", "x".repeat(100_000))) {
      assertThat(
              List.of(
                  Jni.find(name, "portable", "pair"),
                  Jni.find(CURVE, name, "pair"),
                  Jni.find(CURVE, "portable", name)))
          .containsOnly(-1);
      assertThat(Jni.property(name, "order") + Jni.property(CURVE, name)).isEmpty();
    }
    for (int handle : new int[] {-1, Integer.MIN_VALUE, 4095, 1 << 20, Integer.MAX_VALUE}) {
      assertRefused(() -> Jni.itemSize(handle, 0));
      assertRefused(() -> Jni.compute(handle, 0, null, null, null));
      assertRefused(() -> Jni.read(handle, 0, null, null));
      assertRefused(() -> Jni.write(handle, 0, null, null));
    }
    for (byte[] path : Arrays.asList(null, new byte[0], new byte[100_000])) {
      assertRefused(() -> Jni.open(path));
    }
    assertThatThrownBy(() -> Jni.open(new byte[] {'/'})).isInstanceOf(UnsatisfiedLinkError.class);
    assertRefused(() -> Jni.runInSlot(-1, 0));
    assertRefused(() -> Jni.runInSlot(pair, -1));
    assertRefused(() -> Jni.runInSlot(pair, 256));
    assertRefused(() -> Jni.runInSlot(Jni.find(CURVE, library.backend(), "prepare"), 0));
    assertRefused(() -> Jni.runInSlot(Jni.find(CURVE, library.backend(), "product"), 0));
    assertRefused(() -> Jni.itemSize(pair, -1));
    assertRefused(() -> Jni.itemSize(pair, 3));
  }

  @Test
  void programsThatDoNotFitTheirMemoryAreRefused() {
    NativeLibrary.loadGeneralTier();
    long[] none = new long[0];
    for (long[] program :
        Arrays.asList(
            null,
            none,
            new long[] {-1, 3, 0},
            new long[] {1L << 40, 3, 0},
            new long[] {2, 3, 0},
            new long[] {3, 4, 0},
            new long[] {3, 3, 1},
            new long[] {64, 3, 1, 0, -1, -1})) {
      assertRefused(() -> Jni.execute(true, program, null, null, none));
      assertRefused(() -> Jni.execute(false, program, null, null, none));
    }
    assertRefused(() -> Jni.execute(false, new long[] {4, 3, 0}, new long[1], null, new long[1]));
  }

  @Test
  void everyOperationRefusesWrongLengthsAndSurvivesAnyContents() {
    Random random = new Random(7);
    // The back ends of a wide field share the code that could go out of bounds.
    boolean takesAll =
        Boolean.getBoolean("pairlock.slow") && System.getProperty("pairlock.backend") == null;
    List<String> curves =
        Pairing.names().stream()
            .filter(name -> takesAll || Pairing.named(name).fieldPrime().bitLength() <= 704)
            .toList();
    List<Integer> handles = curves.stream().flatMap(this::handlesOf).toList();
    assertThat(handles).hasSizeGreaterThan(50 * curves.size());
    for (int operation : handles) {
      if (Jni.itemSize(operation, 0) % Long.BYTES != 0
          || Jni.itemSize(operation, 2) % Long.BYTES != 0) {
        checkOnBytes(operation, random);
        continue;
      }
      long[] a = random.longs(words(operation, 0, 9).length).toArray();
      long[] b = random.longs(words(operation, 1, 9).length).toArray();
      long[] result = words(operation, 2, folds(operation) ? 1 : 9);
      Jni.compute(operation, 9, a, b, result);

      for (int count : new int[] {-9, 0, 8, 10, 9 + (1 << 29), Integer.MAX_VALUE}) {
        assertRefused(() -> Jni.compute(operation, count, a, b, result));
      }
      assertRefused(() -> Jni.compute(operation, 9, new long[a.length + 1], b, result));
      assertRefused(() -> Jni.compute(operation, 9, a, new long[b.length + 1], result));
      assertRefused(() -> Jni.compute(operation, 9, a, b, null));
      assertRefused(() -> Jni.read(operation, 9, new byte[8 * a.length + 1], result));
      assertRefused(() -> Jni.write(operation, 9, a, new byte[8 * result.length - 1]));
    }
  }

  /** Each table begins with the same operation. Every back end has a run of these tests. */
  private Stream<Integer> handlesOf(String curve) {
    List<Integer> firsts =
        Pairing.names().stream()
            .flatMap(
                name ->
                    NativeLibrary.availableBackends().stream()
                        .map(backend -> Jni.find(name, backend, "scalar.encode")))
            .toList();
    int first = Jni.find(curve, library.backend(), "scalar.encode");
    return Stream.iterate(first, h -> h == first || (exists(h) && !firsts.contains(h)), h -> h + 1);
  }

  @Test
  void aTakenSlotChangesNoResultAndAUsedOneIsLeftEmpty() throws Exception {
    Operation negate = library.operation(CURVE, "G2.negate");
    long[] point = library.operation(CURVE, "G2.generator").constant();
    long[] negated = negate.apply(point);
    int mine = Exchange.slot();

    // Each thread has ended before the next starts, so only a living owner can be in the way.
    List<Integer> slots = new ArrayList<>();
    for (int i = 0; i < 600; i++) {
      FutureTask<Integer> task =
          new FutureTask<>(
              () -> {
                assertThat(negate.apply(point)).isEqualTo(negated);
                return Exchange.slot();
              });
      Thread thread = new Thread(task);
      thread.start();
      thread.join();
      slots.add(task.get());
    }

    assertThat(slots).contains(Exchange.TAKEN);
    assertThat(slots)
        .filteredOn(slot -> slot != Exchange.TAKEN)
        .hasSizeGreaterThan(400)
        .doesNotContain(mine);
    assertThat(Jni.exchange()).isEqualTo(ByteBuffer.allocate(Jni.exchange().capacity()));
  }

  @Test
  void runningOutOfStackIsAnErrorAndNotACrash() throws Exception {
    FutureTask<StackOverflowError> task = new FutureTask<>(this::pairEverDeeper);
    new Thread(null, task, "small stack", 512 * 1024).start();

    assertThat(task.get()).isNotNull();
  }

  private StackOverflowError pairEverDeeper() {
    try {
      descend(0);
      return null;
    } catch (StackOverflowError e) {
      return e;
    }
  }

  private void descend(int depth) {
    if (depth % 128 == 0) {
      Jni.compute(pair, 8, words(pair, 0, 8), words(pair, 1, 8), words(pair, 2, 8));
    }
    descend(depth + 1);
  }

  /** RFC 9380's map has a case of its own for u = 0, which no hash reaches. PARI gave the point. */
  @Test
  void zeroMapsToTheRightPointOnEveryBackEnd() {
    for (String backend : NativeLibrary.availableBackends()) {
      NativeLibrary each = NativeLibrary.on(backend);
      long[] point = each.operation(CURVE, "G1.hash_non_uniform").read(new byte[64]);

      assertThat(HexFormat.of().formatHex(each.operation(CURVE, "G1.serialize").write(point)))
          .startsWith("11a9a0372b8f332d5c30de9ad14e50372a73fa4c45d5f2fa5097f2d6fb93bcac");
    }
  }

  /** PARI finds that SWU takes this u into the kernel of the isogeny. */
  @Test
  void aPointOfTheIsogenysKernelMapsToTheIdentity() {
    byte[] u =
        BigIntegers.asUnsignedByteArray(
            64,
            new BigInteger(
                "a2605e5991fcf3e63728a7a1468d79bacaa5f23f3816aadcd38efdd330c6d4f5bbf450f92156e0e23e16e3252bcd042",
                16));
    long[] point = library.operation(CURVE, "G1.hash_non_uniform").read(u);
    long[] generator = library.operation(CURVE, "G1.generator").constant();
    Operation compress = library.operation(CURVE, "G1.compress");

    assertThat(compress.write(library.operation(CURVE, "G1.add").apply(point, generator)))
        .isEqualTo(compress.write(generator));
  }

  /** For an encoding that is no whole number of words. */
  private static void checkOnBytes(int operation, Random random) {
    if (Jni.itemSize(operation, 0) % Long.BYTES != 0) {
      byte[] bytes = new byte[9 * Jni.itemSize(operation, 0)];
      random.nextBytes(bytes);
      Jni.read(operation, 9, bytes, words(operation, 2, 9));
      assertRefused(() -> Jni.read(operation, 8, bytes, words(operation, 2, 8)));
    } else {
      long[] a = random.longs(words(operation, 0, 9).length).toArray();
      byte[] result = new byte[9 * Jni.itemSize(operation, 2)];
      Jni.write(operation, 9, a, result);
      assertRefused(() -> Jni.write(operation, 9, a, Arrays.copyOf(result, result.length - 1)));
    }
  }

  /** Only a fold makes a result of no items. */
  private static boolean folds(int handle) {
    try {
      Jni.compute(handle, 0, null, null, words(handle, 2, 1));
      return true;
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  private static boolean exists(int handle) {
    try {
      return Jni.itemSize(handle, 2) > 0;
    } catch (IllegalArgumentException e) {
      return false;
    }
  }
}
