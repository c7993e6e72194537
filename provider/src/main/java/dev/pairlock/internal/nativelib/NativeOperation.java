package dev.pairlock.internal.nativelib;

import dev.pairlock.internal.bytes.Bytes;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One native function of one curve on one back end. */
public final class NativeOperation implements Operation {
  /** Items in one native call: fills the lanes, and bounds the memory that a batch needs. */
  private static final int BATCH = 64;

  /** The input of one native fold, which holds it all at once. */
  private static final int FOLD_BYTES = 4 << 20;

  private static final long[] NOTHING = {};

  private final int handle;
  private final int firstSize;
  private final int secondSize;
  private final int resultSize;
  private final boolean small;

  NativeOperation(String curve, String backend, String name) {
    handle = Jni.find(curve, backend, name);
    if (handle < 0) {
      throw new IllegalArgumentException("no native " + name + " for " + curve + " on " + backend);
    }
    firstSize = Jni.itemSize(handle, 0);
    secondSize = Jni.itemSize(handle, 1);
    resultSize = Jni.itemSize(handle, 2);
    small = Math.max(resultSize, Math.max(firstSize, secondSize)) <= Exchange.ITEM_BYTES;
  }

  @Override
  public int inputLength() {
    return firstSize;
  }

  @Override
  public long[] apply(long[] a, long @Nullable [] b) {
    long[] result = new long[resultSize / Long.BYTES];
    int slot = slotFor(a.length * Long.BYTES, b == null ? 0 : b.length * Long.BYTES);
    if (slot == Exchange.TAKEN) {
      Jni.compute(handle, 1, a, b, result);
    } else {
      Exchange.compute(slot, handle, a, b, result);
    }
    return result;
  }

  @Override
  public long[] read(byte[] bytes) {
    long[] result = new long[resultSize / Long.BYTES];
    int slot = slotFor(bytes.length, 0);
    if (slot == Exchange.TAKEN) {
      Jni.read(handle, 1, bytes, result);
    } else {
      Exchange.read(slot, handle, bytes, result);
    }
    return result;
  }

  @Override
  public byte[] write(long[] a) {
    byte[] result = new byte[resultSize];
    int slot = slotFor(a.length * Long.BYTES, 0);
    if (slot == Exchange.TAKEN) {
      Jni.write(handle, 1, a, result);
    } else {
      Exchange.write(slot, handle, a, result);
    }
    return result;
  }

  @Override
  public List<long[]> applyEach(List<long[]> as, List<long[]> bs) {
    Operation.requireSameLength(as, bs);
    List<long[]> results = new ArrayList<>(as.size());
    for (int from = 0; from < as.size(); from += BATCH) {
      int to = Math.min(from + BATCH, as.size());
      splitInto(results, compute(as.subList(from, to), bs.subList(from, to), to - from));
    }
    return results;
  }

  @Override
  public long[] fold(List<long[]> as, List<long[]> bs, Operation combine) {
    if (secondSize > 0) {
      Operation.requireSameLength(as, bs);
    }
    int fitting = Math.max(1, FOLD_BYTES / (firstSize + secondSize));
    int most = fitting < BATCH ? fitting : fitting / BATCH * BATCH;
    if (as.size() <= most) {
      return compute(as, bs, 1);
    }
    int half = (as.size() + 2 * most - 1) / (2 * most) * most;
    int bsHalf = Math.min(half, bs.size());
    return combine.apply(
        fold(as.subList(0, half), bs.subList(0, bsHalf), combine),
        fold(as.subList(half, as.size()), bs.subList(bsHalf, bs.size()), combine));
  }

  @Override
  public List<long[]> readEach(List<byte[]> strings) {
    List<long[]> results = new ArrayList<>(strings.size());
    for (int from = 0; from < strings.size(); from += BATCH) {
      List<byte[]> batch = strings.subList(from, Math.min(from + BATCH, strings.size()));
      long[] words = new long[batch.size() * resultSize / Long.BYTES];
      byte[] joined = Bytes.join(batch.toArray(new byte[0][]));
      try {
        Jni.read(handle, batch.size(), joined, words);
      } finally {
        Bytes.wipe(joined);
      }
      splitInto(results, words);
    }
    return results;
  }

  @Override
  public List<byte[]> writeEach(List<long[]> values) {
    List<byte[]> results = new ArrayList<>(values.size());
    for (int from = 0; from < values.size(); from += BATCH) {
      List<long[]> batch = values.subList(from, Math.min(from + BATCH, values.size()));
      byte[] bytes = new byte[batch.size() * resultSize];
      long[] joined = Joiner.FIRST.join(batch);
      try {
        Jni.write(handle, batch.size(), joined, bytes);
      } finally {
        Arrays.fill(joined, 0);
      }
      for (int at = 0; at < bytes.length; at += resultSize) {
        results.add(Arrays.copyOfRange(bytes, at, at + resultSize));
      }
      Bytes.wipe(bytes);
    }
    return results;
  }

  /** Runs an operation from bytes to bytes. */
  public byte[] transform(byte[] bytes) {
    long[] words = read(bytes);
    byte[] result = new byte[resultSize];
    ByteBuffer.wrap(result).order(ByteOrder.nativeOrder()).asLongBuffer().put(words);
    Arrays.fill(words, 0);
    return result;
  }

  /** Inputs of the wrong size go as arrays, for native code to refuse. */
  private int slotFor(int first, int second) {
    return small && first == firstSize && second == secondSize ? Exchange.slot() : Exchange.TAKEN;
  }

  private long[] compute(List<long[]> as, List<long[]> bs, int results) {
    long[] result = new long[results * resultSize / Long.BYTES];
    long[] a = Joiner.FIRST.join(as);
    long[] b = NOTHING;
    try {
      b = Joiner.SECOND.join(bs);
      Jni.compute(handle, as.size(), a, b, result);
      return result;
    } finally {
      Arrays.fill(a, 0);
      Arrays.fill(b, 0);
    }
  }

  /** Wipes {@code joined}. */
  private void splitInto(List<long[]> results, long[] joined) {
    int words = resultSize / Long.BYTES;
    for (int at = 0; at < joined.length; at += words) {
      results.add(Arrays.copyOfRange(joined, at, at + words));
    }
    Arrays.fill(joined, 0);
  }
}
