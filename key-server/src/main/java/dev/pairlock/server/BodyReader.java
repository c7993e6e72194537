package dev.pairlock.server;

import dev.pairlock.protocol.KeyRequest;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.BufferUtil;

/** Collects a request's body as it arrives, and holds no thread while it waits. */
final class BodyReader implements Runnable {
  static final Duration DEADLINE = Duration.ofSeconds(10);

  /** Closing on a body that is still coming resets the connection, which can lose the refusal. */
  private static final int MOST_DRAINED = 1 << 20;

  private final Request request;
  private final Consumer<byte[]> onBody;
  private final Consumer<Refusal> onRefusal;
  private final ByteArrayOutputStream body = new ByteArrayOutputStream();

  BodyReader(Request request, Consumer<byte[]> onBody, Consumer<Refusal> onRefusal) {
    this.request = request;
    this.onBody = onBody;
    this.onRefusal = onRefusal;
  }

  @Override
  public void run() {
    try {
      if (readAvailable()) {
        onBody.accept(body.toByteArray());
      } else {
        request.demand(this);
      }
    } catch (Refusal refusal) {
      onRefusal.accept(refusal);
    }
  }

  /** Whether the body is complete. */
  private boolean readAvailable() throws Refusal {
    long declared = request.getLength();
    boolean drains = declared > KeyRequest.MAX_LENGTH && declared <= MOST_DRAINED;
    requireWithinLimit(drains ? 0 : declared);
    for (Content.Chunk chunk = request.read(); chunk != null; chunk = request.read()) {
      if (Content.Chunk.isFailure(chunk)) {
        throw chunk.getFailure() instanceof TimeoutException
            ? tooSlow()
            : new Refusal(Reason.MALFORMED, "the body is cut short or badly framed");
      }
      boolean last = chunk.isLast();
      if (!drains) {
        body.writeBytes(BufferUtil.toArray(chunk.getByteBuffer()));
      }
      chunk.release();
      requireWithinLimit(body.size());
      if (last) {
        requireWithinLimit(declared);
        return true;
      }
    }
    if (System.nanoTime() - request.getHeadersNanoTime() > DEADLINE.toNanos()) {
      throw tooSlow();
    }
    return false;
  }

  private static void requireWithinLimit(long length) throws Refusal {
    if (length > KeyRequest.MAX_LENGTH) {
      throw new Refusal(Reason.TOO_LARGE, "a request has at most 64 KiB");
    }
  }

  private static Refusal tooSlow() {
    return new Refusal(Reason.TIMEOUT, "the body did not arrive within 10 seconds");
  }
}
