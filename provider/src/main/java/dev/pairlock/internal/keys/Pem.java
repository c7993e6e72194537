package dev.pairlock.internal.keys;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pairlock.internal.bytes.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Key files: PEM blocks (RFC 7468) with any text around them.
 *
 * <p>Bouncy Castle's reader passes over a block whose first line is damaged or indented. Here that
 * would silently make an old master key the current one.
 */
public final class Pem {
  /** The most bytes in a key file. */
  public static final int MAX_LENGTH = 1 << 20;

  /** How an age file under a passphrase begins, cut to whole groups of base64. */
  public static final String PROTECTED_START = "age-encryption.org/v1\n-> scryp";

  private static final String ARMORED_START =
      Base64.getEncoder().encodeToString(PROTECTED_START.getBytes(UTF_8));

  private static final Pattern BLOCK =
      Pattern.compile("-----BEGIN ((?:PUBLIC|PRIVATE) KEY)-----([^-]*+)-----END \\1-----");
  private static final Pattern OTHER_BLOCK =
      Pattern.compile("-----BEGIN (?!PUBLIC KEY|PRIVATE KEY)([A-Z0-9 ]{1,40})-----");
  private static final Pattern PIECE_OF_BLOCK =
      Pattern.compile("--(BEG|END)|KEY--|(BEGIN|END)\\h(PUBLIC|PRIVATE)|(?i:--end p\\w+ key)");

  /** White space of any kind, and the mark of quoted mail. */
  private static final Pattern FILLER = Pattern.compile("[\\h\\v>]+");

  /** The contents of one block. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Block(boolean isPrivate, byte[] der) {
    /** The key in this block, if it is what the BEGIN line says. */
    <K> K read(DerReader<K> reader) throws InvalidKeyException {
      K key = reader.fromDer(der);
      if ((key instanceof PrivateKey) != isPrivate) {
        throw KeyDecoder.damaged("its BEGIN line contradicts its contents");
      }
      return key;
    }
  }

  /** The reading of one key from X.509 or PKCS#8. */
  @FunctionalInterface
  public interface DerReader<K> {
    K fromDer(byte[] der) throws InvalidKeyException;
  }

  private Pem() {}

  /** The text of a key file. Reads at most one byte past the limit. */
  public static String readText(Path file) throws IOException, InvalidKeyException {
    try (InputStream in = Files.newInputStream(file)) {
      return readText(in);
    }
  }

  /** Like {@link #readText(Path)}. */
  public static String readText(InputStream in) throws IOException, InvalidKeyException {
    byte[] bytes = in.readNBytes(MAX_LENGTH + 1);
    requireWithinLimit(bytes.length);
    // PowerShell writes UTF-16, whose byte order mark starts with FE or FF. UTF-8 has neither.
    return new String(bytes, bytes.length > 0 && (bytes[0] & 0xfe) == 0xfe ? UTF_16 : UTF_8);
  }

  /** Whether the text is an age file under a passphrase, binary or armored, whole or damaged. */
  public static boolean isProtected(String text) {
    return text.startsWith(PROTECTED_START) || text.contains(ARMORED_START);
  }

  /** Every block of the text: at least one. */
  public static List<Block> decode(String text) throws InvalidKeyException {
    requireWithinLimit(text.length());
    if (isProtected(text)) {
      throw new InvalidKeyException("the key file is under a passphrase, and must be opened first");
    }
    if (text.indexOf('\0') >= 0) {
      throw new InvalidKeyException(
          "the key file is binary or UTF-16 text; it must be PEM, saved as UTF-8 or ASCII");
    }
    List<Block> blocks = new ArrayList<>();
    try {
      collect(text, blocks);
    } catch (InvalidKeyException e) {
      wipe(blocks);
      throw e;
    }
    return blocks;
  }

  private static void collect(String text, List<Block> blocks) throws InvalidKeyException {
    int end = 0;
    for (Matcher block = BLOCK.matcher(text); block.find(); end = block.end()) {
      requireNoBlockBetween(text, end, block.start());
      try {
        byte[] der = Base64.getDecoder().decode(FILLER.matcher(block.group(2)).replaceAll(""));
        blocks.add(new Block(block.group(1).equals("PRIVATE KEY"), der));
      } catch (IllegalArgumentException e) {
        throw damaged(text, block.start(), "is not valid base64");
      }
    }
    requireNoBlockBetween(text, end, text.length());
    if (blocks.isEmpty()) {
      throw new InvalidKeyException("no key found: there is no PEM block (-----BEGIN ...)");
    }
  }

  /** The key in the one PEM block of this text. */
  public static <K> K decodeOne(String pem, DerReader<K> reader) throws InvalidKeyException {
    List<Block> blocks = decode(pem);
    try {
      if (blocks.size() > 1) {
        throw new InvalidKeyException("expected one key, but found " + blocks.size());
      }
      return blocks.get(0).read(reader);
    } finally {
      wipe(blocks);
    }
  }

  static void wipe(List<Block> blocks) {
    blocks.forEach(block -> Bytes.wipe(block.der()));
  }

  /**
   * One block for each key.
   *
   * @throws IllegalStateException if the text would be too long to read back
   */
  public static String encode(List<? extends Key> keys) {
    StringBuilder text = new StringBuilder();
    for (Key key : keys) {
      text.append(encode(new Block(key instanceof PrivateKey, key.getEncoded())));
      if (text.length() > MAX_LENGTH) {
        throw new IllegalStateException(
            keys.size() + " keys do not fit the 1 MiB of a key file; split them over several");
      }
    }
    return text.toString();
  }

  /** The text of one block. */
  public static String encode(Block block) {
    String label = block.isPrivate() ? "PRIVATE KEY" : "PUBLIC KEY";
    String base64 = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(block.der());
    return String.join(
        "", "-----BEGIN ", label, "-----\n", base64, "\n-----END ", label, "-----\n");
  }

  private static void requireWithinLimit(int length) throws InvalidKeyException {
    if (length > MAX_LENGTH) {
      throw new InvalidKeyException("the key file is larger than the limit of 1 MiB");
    }
  }

  private static void requireNoBlockBetween(String text, int from, int to)
      throws InvalidKeyException {
    Matcher other = OTHER_BLOCK.matcher(text).region(from, to);
    if (other.find()) {
      throw new InvalidKeyException("not a Pairlock key: found a PEM block " + other.group(1));
    }
    Matcher piece = PIECE_OF_BLOCK.matcher(text).region(from, to);
    if (piece.find()) {
      throw damaged(text, piece.start(), "is cut short, or its BEGIN and END lines do not match");
    }
  }

  private static InvalidKeyException damaged(String text, int offset, String fault) {
    long line = text.substring(0, offset + 1).lines().count();
    return new InvalidKeyException(
        "the key file is damaged: the PEM block at line " + line + " " + fault);
  }
}
