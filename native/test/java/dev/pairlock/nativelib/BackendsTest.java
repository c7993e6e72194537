package dev.pairlock.nativelib;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pairlock.generator.curve.Curves;
import dev.pairlock.generator.curve.SupersingularCurves;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BackendsTest {
  static Stream<String> curves() {
    return Stream.concat(
        Curves.ALL.stream().map(record -> record.identifier()),
        SupersingularCurves.ALL.stream().map(record -> record.identifier()));
  }

  @Test
  void allGiveTheSameBytesAndWipeTheirStack() throws Exception {
    String option = Boolean.getBoolean("pairlock.slow") ? "--all" : "";
    assertThat(TestProgram.text("target/backends_test", option).lines())
        .contains(
            "BLS12-381 portable: passed", "BLS12-381 emulated: passed", "SS704-GM portable: passed")
        .allMatch(line -> line.endsWith(": passed"));
  }

  /** CVMA, affine steps and a coarser split, which no shipped curve selects all of. */
  @Test
  @EnabledIfSystemProperty(named = "pairlock.slow", matches = "true")
  void theTrialCurvesPassToo() throws Exception {
    String only = "ONLY=KSS16-331-CVMA KSS16-331-AFFINE";
    for (String goal : List.of("asm", "target/trials/backends_test")) {
      TestProgram.text(
          "make", "--silent", "BUILD=target/trials", "ASM=target/trials/asm", only, goal);
    }

    assertThat(TestProgram.text("target/trials/backends_test").lines())
        .contains("KSS16-331-CVMA portable: passed", "KSS16-331-AFFINE emulated: passed")
        .allMatch(line -> line.endsWith(": passed"));
  }

  /** Valgrind cannot run this unit, so look for the instructions that let a lane steer the CPU. */
  @ParameterizedTest
  @MethodSource("curves")
  void theIfmaUnitNeitherTestsAVectorNorDivides(String curve) throws Exception {
    assumeTrue(System.getProperty("os.arch").equals("amd64"));
    byte[] listing = TestProgram.run(new byte[0], "objdump", "-d", "target/" + curve + "_ifma.o");

    assertThat(
            new String(listing, UTF_8)
                .lines()
                .filter(
                    line -> line.matches(".*\t(vpmadd52|kortest|ktest|vptest|vpmovmskb|i?div).*")))
        .isNotEmpty()
        .filteredOn(line -> !line.contains("vpmadd52"))
        .isEmpty();
  }

  /** The linker could give such a symbol's AVX-512 code to a back end for other CPUs. */
  @Test
  void theVectorUnitsShareNoInlineFunction() throws Exception {
    List<Path> units;
    try (Stream<Path> files = Files.list(Path.of("target"))) {
      units = files.filter(file -> file.toString().matches(".*_(ifma|emulated)\\.o")).toList();
    }
    assertThat(units).isNotEmpty();
    for (Path unit : units) {
      String namespace = unit.getFileName().toString().replace(".o", "");
      String symbols = new String(TestProgram.run(new byte[0], "nm", unit.toString()), UTF_8);
      assertThat(symbols.lines().filter(line -> line.contains(" W ")))
          .isNotEmpty()
          .allMatch(line -> line.contains(namespace));
    }
  }
}
