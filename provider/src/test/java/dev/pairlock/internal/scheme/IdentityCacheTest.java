package dev.pairlock.internal.scheme;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pairlock.pairing.FixedBase;
import dev.pairlock.pairing.Gt;
import dev.pairlock.pairing.Pairing;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class IdentityCacheTest {
  private static final int CAPACITY = 128;

  private final List<String> made = new ArrayList<>();
  private final IdentityCache<String> cache =
      new IdentityCache<>(
          CAPACITY,
          identity -> {
            String name = new String(identity, UTF_8);
            made.add(name);
            return name;
          });

  @Test
  void aValueIsMadeOnceAndOnlyWhenItsIdentityComesBack() {
    assertThat(finds("alice")).isFalse();
    assertThat(finds("alice")).isTrue();
    assertThat(finds("alice")).isTrue();
    assertThat(made).containsExactly("alice");
  }

  @Test
  void everNewIdentitiesMakeNothingAndEvictNothing() {
    finds("alice");
    finds("alice");
    assertThat(hitsAmong("stranger", 20_000)).isZero();
    assertThat(finds("alice")).isTrue();
    assertThat(made).containsExactly("alice");
  }

  @Test
  void moreIdentitiesThanFitDoNotChurn() {
    for (int round = 0; round < 20; round++) {
      assertThat(hitsAmong("regular", 500)).isLessThanOrEqualTo(CAPACITY);
    }
    assertThat(made).hasSize(CAPACITY);
  }

  @Test
  void unusedValuesGiveWayToIdentitiesInUse() {
    IntStream.range(0, 3).forEach(round -> hitsAmong("former", 500));
    IntStream.range(0, 100).forEach(round -> hitsAmong("present", 20));
    assertThat(hitsAmong("present", 20)).isEqualTo(20);
  }

  @Test
  void identitiesWithOneChecksumKeepTheirOwnValues() {
    // They differ by the polynomial of CRC-32C.
    byte[] first = new byte[5];
    byte[] second = {(byte) 0xf1, 0x76, (byte) 0xec, 0x05, 0x01};
    cache.find(first);
    assertThat(cache.find(first)).isEqualTo(new String(first, UTF_8));
    assertThat(cache.find(second)).isEqualTo(new String(second, UTF_8));
  }

  @Test
  void theSizeOfATableDecidesHowManyAreKept() {
    FixedBase<Gt> table = Pairing.named("RFC5091-1536").gt().identity().tabulate();
    var tables = new IdentityCache<FixedBase<Gt>>(Encryptor::capacityFor, identity -> table);
    IntPredicate isKept = i -> tables.find(("user" + i).getBytes(UTF_8)) != null;
    IntStream.range(0, 1000).forEach(i -> isKept.test(i / 2));

    assertThat(table.tableBytes()).isEqualTo(66_048);
    assertThat(IntStream.range(0, 500).filter(isKept).count()).isEqualTo(72);
  }

  private long hitsAmong(String kind, int count) {
    return IntStream.range(0, count).filter(i -> finds(kind + i)).count();
  }

  private boolean finds(String name) {
    String value = cache.find(name.getBytes(UTF_8));
    assertThat(value).isIn(name, null);
    return value != null;
  }
}
