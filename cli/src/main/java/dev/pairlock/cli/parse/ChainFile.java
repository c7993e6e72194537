package dev.pairlock.cli.parse;

import dev.pairlock.timelock.DrandChain;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;

/** A drand chain description: the JSON that a relay serves at {@code /CHAIN_HASH/info}. */
public final class ChainFile {
  private static final String HINT = "use the JSON from a drand relay's /CHAIN_HASH/info";

  private ChainFile() {}

  public static DrandChain read(Path file) {
    return JsonFields.read(
        file, TextFile.read(file), "the chain description", HINT, ChainFile::chain);
  }

  private static DrandChain chain(JsonFields fields) {
    return DrandChain.of(
        fields.text("schemeID").toLowerCase(Locale.ROOT),
        hex(fields, "public_key"),
        number(fields, "period"),
        number(fields, "genesis_time"),
        hex(fields, "groupHash"),
        fields.object("metadata").map(metadata -> metadata.text("beaconID")).orElse(""),
        hex(fields, "hash"));
  }

  private static byte[] hex(JsonFields fields, String name) {
    String digits = fields.text(name);
    try {
      return HexFormat.of().parseHex(digits);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("\"" + name + "\" is not hexadecimal bytes", e);
    }
  }

  private static long number(JsonFields fields, String name) {
    try {
      return Long.parseLong(fields.text(name).replaceFirst("\\.0+$", ""));
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException("\"" + name + "\" is not a whole number of seconds", e);
    }
  }
}
