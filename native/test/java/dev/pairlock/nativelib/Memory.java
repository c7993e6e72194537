package dev.pairlock.nativelib;

import dev.pairlock.generator.language.Kernel.Parameter;
import dev.pairlock.generator.plan.Layout;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Where the limbs of a kernel's parameters lie, in the bytes of consecutive calls. */
record Memory(Layout layout, List<Parameter> parameters) {
  int bytes(int cases) {
    return cases / casesPerCall() * cellsBefore(parameters.size()) * layout.limbs() * lanes() * 8;
  }

  void write(ByteBuffer bytes, int index, List<List<BigInteger>> values) {
    for (int p = 0; p < parameters.size(); p++) {
      for (int c = 0; c < values.get(p).size(); c++) {
        for (int limb = 0; limb < layout.limbs(); limb++) {
          bytes.putLong(offset(index, p, c, limb), layout.limb(values.get(p).get(c), limb));
        }
      }
    }
  }

  List<List<BigInteger>> read(ByteBuffer bytes, int index) {
    List<List<BigInteger>> values = new ArrayList<>();
    for (int p = 0; p < parameters.size(); p++) {
      values.add(new ArrayList<>());
      for (int c = 0; c < parameters.get(p).shape().size(); c++) {
        int parameter = p;
        int coefficient = c;
        values
            .get(p)
            .add(
                number(
                    bytes,
                    layout.limbs(),
                    layout,
                    limb -> offset(index, parameter, coefficient, limb)));
      }
    }
    return values;
  }

  static BigInteger number(ByteBuffer bytes, int limbs, Layout layout, IntUnaryOperator offset) {
    BigInteger value = BigInteger.ZERO;
    for (int limb = limbs - 1; limb >= 0; limb--) {
      long bits = bytes.getLong(offset.applyAsInt(limb));
      BigInteger word =
          BigInteger.valueOf(bits >>> 1).shiftLeft(1).add(BigInteger.valueOf(bits & 1));
      if (word.bitLength() > layout.limbBits()) {
        throw new AssertionError("a limb of a result has a pending carry");
      }
      value = value.shiftLeft(layout.limbBits()).add(word);
    }
    return value;
  }

  private int offset(int index, int parameter, int coefficient, int limb) {
    int cell = cellsBefore(parameter) + coefficient / layout.lanes();
    int lane = coefficient % layout.lanes() + index % casesPerCall();
    return bytes(index) + ((cell * layout.limbs() + limb) * lanes() + lane) * 8;
  }

  private int cellsBefore(int parameter) {
    int cells = 0;
    for (int i = 0; i < parameter; i++) {
      cells += (parameters.get(i).shape().size() + layout.lanes() - 1) / layout.lanes();
    }
    return cells;
  }

  private int lanes() {
    return layout.isLazy() ? Layout.IFMA_LANES : 1;
  }

  private int casesPerCall() {
    return lanes() / layout.lanes();
  }
}
