package dev.pairlock.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SolinasCommandsTest extends Script {
  @Test
  void weightAndGenerate() {
    assertThat(ok("solinas weight", "T^3 - t + 1").out()).isEqualTo("MRW 4\nLMRW 10\n");
    assertThat(ok("solinas generate --name p192 t^3-t-1").out())
        .contains("void p192(uint64_t r[3], const uint64_t x[6])");
    assertThat(refused("solinas generate --name a-b t^3-t-1")).contains("C identifier");
    assertThat(refused("solinas weight 2t+1")).contains("monic");
  }

  @Test
  void aSearchPrintsTheLightestPrimesFirstAndWhatTheyCost() {
    errIsTerminal = true;
    Result result = ok("solinas search --bits 192 --word-bits 64 --seed 1");
    assertThat(result.out()).startsWith("MRW 3: p = t^3 - t - 1; t = 2^64, 192 bits\n");
    assertThat(result.err()).contains("tested 0 of 10", "in 192 bits as easy as in 165 to 170");
    errIsTerminal = false;
    assertThat(refused("solinas search --bits 100")).contains("multiple of the word's 32 bits");
    assertThat(refused("solinas search --bits 64 --terms 2")).contains("none of the 2 candidates");
  }

  @Test
  void aCurveThatASearchWritesCanBePaired() {
    assertThat(
            ok("solinas search --bits 512 --word-bits 64 -k 2 --order-bits 192 -o ./curve").out())
        .contains("MRW 36: p = t^8 - 2*t^5 - t^4 + t^2 - 1; n = t^3 - t - 1; h = t^5 + t^3 - t^2");
    assertThat(ok("pair ./curve").out()).matches("\\[\"[0-9a-f]+\",\"[0-9a-f]+\"]\n");
  }
}
