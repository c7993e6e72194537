package dev.pairlock.cli.io;

/** A line on the terminal that counts the bytes read, or other work. Short jobs never show it. */
public final class Progress {
  private static final long FIRST_AFTER_MILLIS = 1000;
  private static final long THEN_EVERY_MILLIS = 200;
  private static final String ERASE_LINE = "\r\033[K";

  private final Session session;
  private final long total;
  private final boolean enabled;
  private long done;
  private long nextMillis;
  private boolean shown;

  /** The total is zero where it is not known. */
  public Progress(Session session, long total, boolean wanted) {
    this.session = session;
    this.total = total;
    this.enabled = wanted && session.errIsTerminal();
  }

  void advance(int bytes) {
    if (!enabled) {
      return;
    }
    long now = session.clock().millis();
    if (done == 0) {
      nextMillis = now + FIRST_AFTER_MILLIS;
    }
    done += bytes;
    // Less than a mebibyte is someone typing, whose line must not be erased.
    if (now >= nextMillis && done >> 20 > 0) {
      nextMillis = now + THEN_EVERY_MILLIS;
      shown = true;
      String share = total >= done ? " (" + 100 * done / total + "%)" : "";
      session.err().print(ERASE_LINE + (done >> 20) + " MiB" + share);
    }
  }

  /** For a long job that is no transfer. The text must be our own. */
  public void show(String text) {
    if (enabled) {
      shown = true;
      session.err().print(ERASE_LINE + text);
    }
  }

  public void erase() {
    if (shown) {
      session.err().print(ERASE_LINE);
      shown = false;
    }
  }
}
