package dev.pairlock.internal.nativelib;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The native methods, registered by {@code native/src/jni/bridge.cpp}.
 *
 * <p>An operation maps {@code count} items, which lie end to end in the arrays, to as many results
 * or to one. Native code checks the handle and every length, and throws {@link
 * IllegalArgumentException} on a mismatch. An input that is not used may be null.
 */
final class Jni {
  private Jni() {}

  /**
   * Loads the library of a curve or the general tier, from a path in {@link Platform#pathEncoding}.
   */
  static synchronized native void open(byte[] path);

  /** The back ends that this CPU and OS can run, fastest first, separated by spaces. */
  static native String backends();

  /** The usable CPU features that bear on that choice, separated by spaces. */
  static native String cpuFeatures();

  /** A curve's number, such as its {@code order}, in hexadecimal; empty if there is none. */
  static native String property(String curve, String name);

  /** The index of an operation in the library's constant tables, or -1 if there is none. */
  static native int find(String curve, String backend, String operation);

  /** The size in bytes of one item of the first input (0), the second (1) or the result (2). */
  static native int itemSize(int operation, int position);

  /** The memory that {@link #runInSlot} works in. */
  static native ByteBuffer exchange();

  /** Runs an operation on the one item in a slot: see {@link Exchange}. */
  static native void runInSlot(int operation, int slot);

  static native void compute(
      int operation, int count, long @Nullable [] a, long @Nullable [] b, long[] result);

  static native void read(int operation, int count, byte[] bytes, long[] result);

  static native void write(int operation, int count, long[] a, byte[] result);

  /** Runs a program on the inputs a and b. Gives false if one of its expectations fails. */
  static native boolean execute(
      boolean inLanes, long[] program, long @Nullable [] a, long @Nullable [] b, long[] result);
}
