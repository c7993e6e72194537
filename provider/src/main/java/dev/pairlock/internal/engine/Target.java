package dev.pairlock.internal.engine;

import dev.pairlock.internal.field.Field;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.Law;
import java.math.BigInteger;
import java.util.List;

/** The group of pairing values. An element of its field is a list of values, lowest first. */
public interface Target {
  /** The field of each value in such a list. */
  List<Field> shape();

  /** Adds in the whole field, but may double and negate only members of the group. */
  Law<List<Value>> law();

  /** For a member of the group, and k from zero up to its order. */
  List<Value> power(List<Value> g, BigInteger k);

  /** For any element of the field. */
  boolean contains(List<Value> g);
}
