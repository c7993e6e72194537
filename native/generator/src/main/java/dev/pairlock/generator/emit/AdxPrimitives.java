package dev.pairlock.generator.emit;

import dev.pairlock.generator.plan.Layout;
import dev.pairlock.generator.plan.Shrink;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Prints the macros and subroutines that x86-64 kernels are made of.
 *
 * <p>Sums are built in an accumulator of registers. It holds a wide value, or a narrow one with an
 * extra top word for shrinking. {@code rax}, {@code rdx} and {@code rsi} are scratch. Products run
 * two carry chains at once with {@code mulx}, {@code adcx} and {@code adox}.
 */
final class AdxPrimitives {
  private static final List<String> ACCUMULATOR =
      List.of(
          "%r8",
          "%r9", "%r10", "%r11", "%r12", "%r13", "%r14", "%r15", "%rbx", "%rbp", "%rcx", "%rdi");

  private final Layout layout;
  private final int n;
  private final Source out = new Source();

  private AdxPrimitives(Layout layout) {
    this.layout = layout;
    this.n = layout.limbs();
    if (!fit(layout)) {
      throw new IllegalArgumentException(
          "a product of " + n + "-word values exceeds the registers");
    }
  }

  /** Whether a product fits the registers. */
  static boolean fit(Layout layout) {
    return 2 * layout.limbs() <= ACCUMULATOR.size();
  }

  /** The macros {@code load_}, {@code add_}, {@code sub_}, {@code store_} and so on. */
  static Source macros(Layout layout) {
    AdxPrimitives primitives = new AdxPrimitives(layout);
    primitives.sums("narrow", primitives.n, false);
    primitives.sums("tall", primitives.n, true);
    primitives.sums("wide", 2 * primitives.n, false);
    primitives.shrink();
    return primitives.out;
  }

  /**
   * The subroutines {@code multiply}, {@code square} and {@code reduce}, and {@code wide_add} and
   * so on. With wide sums inline, a Miller step overflowed the decoded-instruction cache and took
   * 20% longer.
   */
  static Source subroutines(Layout layout) {
    AdxPrimitives primitives = new AdxPrimitives(layout);
    for (String verb : List.of("load", "add", "sub", "store")) {
      primitives.subroutine("wide_" + verb, verb + " (%rsi)");
      primitives.out.line("%s_wide 0, %%rsi", verb).line("ret").close("").blank();
    }
    primitives.multiply();
    primitives.square();
    primitives.reduce();
    return primitives.out;
  }

  /** A tall value is a narrow one with the extra top word, which memory does not hold. */
  private void sums(String width, int count, boolean top) {
    macro("load_" + width + " at, base");
    for (int i = 0; i < count; i++) {
      out.line("mov \\at+%d(\\base), %s", 8 * i, limb(i));
    }
    if (top) {
      out.line("xor %1$s, %1$s", limb(count));
    }
    endMacro();
    chain("add_" + width, "add", "adc", 0, count, top);
    chain("sub_" + width, "sub", "sbb", 0, count, top);
    if (count > n) {
      chain("add_upper", "add", "adc", n, n, false);
      chain("sub_upper", "sub", "sbb", n, n, false);
    }

    int registers = top ? count + 1 : count;
    macro("double_" + width);
    for (int i = 0; i < registers; i++) {
      out.line("%s %2$s, %2$s", i == 0 ? "add" : "adc", limb(i));
    }
    endMacro();
    macro("clear_" + width);
    for (int i = 0; i < registers; i++) {
      out.line("xor %1$s, %1$s", limb(i));
    }
    endMacro();
    if (top) {
      macro("make_tall").line("xor %1$s, %1$s", limb(count));
    } else {
      macro("store_" + width + " at, base");
      for (int i = 0; i < count; i++) {
        out.line("mov %s, \\at+%d(\\base)", limb(i), 8 * i);
      }
    }
    endMacro();
  }

  private void chain(String name, String first, String rest, int from, int count, boolean top) {
    macro(name + " at, base");
    for (int i = 0; i < count; i++) {
      out.line("%s \\at+%d(\\base), %s", i == 0 ? first : rest, 8 * i, limb(from + i));
    }
    if (top) {
      out.line("%s $0, %s", rest, limb(count));
    }
    endMacro();
  }

  private void shrink() {
    Shrink shrink = layout.shrink();
    int word = shrink.shift() / Layout.WORD_BITS;
    out.line("// Tall to narrow: adds the estimated quotient times -p.");
    macro("shrink");
    out.line("mov %s, %%rdx", limb(word));
    // Apple's assembler reads $ and a digit in a macro with no parameters as an argument.
    out.line("shrd $(%d), %s, %%rdx", shrink.shift() % Layout.WORD_BITS, limb(word + 1));
    out.line("mulx .Lshrink_multiplier(%%rip), %%rax, %%rdx");
    out.line("xor %%eax, %%eax");
    for (int i = 0; i < n; i++) {
      out.line("mulx .Lminus_p+%d(%%rip), %%rax, %%rsi", 8 * i);
      out.line("adcx %%rax, %s", limb(i));
      if (i + 1 < n) {
        out.line("adox %%rsi, %s", limb(i + 1));
      }
    }
    endMacro();
  }

  /** Row by row. The window of n + 1 words that a row touches rotates through the registers. */
  private void multiply() {
    subroutine("multiply", "(%rdi) = (%rsi) * (%rcx)");
    out.line("mov (%%rcx), %%rdx");
    out.line("mulx (%%rsi), %s, %s", limb(0), limb(1));
    for (int j = 1; j < n; j++) {
      out.line("mulx %d(%%rsi), %%rax, %s", 8 * j, limb(j + 1));
      out.line("%s %%rax, %s", j == 1 ? "add" : "adc", limb(j));
    }
    out.line("adc $0, %s", limb(n));
    for (int i = 1; i < n; i++) {
      out.line("mov %s, %d(%%rdi)", window(i - 1), 8 * (i - 1));
      out.line("mov %d(%%rcx), %%rdx", 8 * i);
      out.line("xor %%ebp, %%ebp");
      for (int j = 0; j < n; j++) {
        out.line("mulx %d(%%rsi), %%rax, %s", 8 * j, j + 1 < n ? "%rbx" : window(i + n));
        out.line("adcx %%rax, %s", window(i + j));
        out.line("adox %s, %s", j + 1 < n ? "%rbx" : "%rbp", window(i + j + 1));
      }
      out.line("adcx %%rbp, %s", window(i + n));
    }
    for (int i = n - 1; i < 2 * n; i++) {
      out.line("mov %s, %d(%%rdi)", window(i), 8 * i);
    }
    out.line("ret").close("").blank();
  }

  /**
   * The products aᵢaⱼ with i < j, doubled, plus the squares. The last word is scratch till then.
   */
  private void square() {
    String spare = limb(2 * n - 1);
    subroutine("square", "accumulator = (%rsi) * (%rsi)");
    for (int i = 0; i < n - 1; i++) {
      out.line("mov %d(%%rsi), %%rdx", 8 * i);
      out.line("xor %1$s, %1$s", limb(0));
      for (int j = i + 1; j < n; j++) {
        boolean fresh = i == 0 || j == n - 1;
        out.line(
            "mulx %d(%%rsi), %s, %s",
            8 * j, i + j == 1 ? limb(1) : "%rax", fresh ? limb(i + j + 1) : spare);
        if (i + j > 1) {
          out.line("adcx %%rax, %s", limb(i + j));
        }
        if (i > 0) {
          out.line("adox %s, %s", fresh ? limb(0) : spare, limb(i + j + 1));
        }
      }
      out.line("adcx %s, %s", limb(0), limb(i + n));
    }
    out.line("mov (%%rsi), %%rdx");
    out.line("xor %%eax, %%eax");
    out.line("mulx %%rdx, %s, %s", limb(0), spare);
    for (int i = 1; i < n; i++) {
      out.line("adcx %1$s, %1$s", limb(2 * i - 1));
      out.line("adox %s, %s", spare, limb(2 * i - 1));
      out.line("mov %d(%%rsi), %%rdx", 8 * i);
      out.line("mulx %%rdx, %%rax, %s", spare);
      out.line("adcx %1$s, %1$s", limb(2 * i));
      out.line("adox %%rax, %s", limb(2 * i));
    }
    out.line("mov $0, %%eax");
    out.line("adcx %%rax, %s", spare);
    out.line("adox %%rax, %s", spare);
    out.line("ret").close("").blank();
  }

  /**
   * {@link Layout#reduce} on the lower half, in a window of n + 1 words. The upper half is added
   * last, and its top word waits below the stack pointer to lend the window a register.
   */
  private void reduce() {
    List<String> window = new ArrayList<>(ACCUMULATOR.subList(0, n));
    window.add(limb(2 * n - 1));
    subroutine("reduce", "narrow accumulator = wide accumulator / R");
    out.line("mov %s, -8(%%rsp)", window.get(n)).line("xor %1$s, %1$s", window.get(n));
    for (int round = 0; round < n; round++) {
      out.line("mov %s, %%rdx", window.get(0));
      if (round < layout.quickRounds()) {
        out.line("xor %1$s, %1$s", window.get(0));
        Collections.rotate(window, -1);
        addMultiple(".Lround_factor", window);
      } else {
        out.line("imul .Lnegated_inverse(%%rip), %%rdx").line("xor %%eax, %%eax");
        addMultiple(".Lp", window);
        Collections.rotate(window, -1);
      }
    }
    for (int i = 0; i < n; i++) {
      out.line(
          "%s %s, %s", i == 0 ? "add" : "adc", i + 1 < n ? limb(n + i) : "-8(%rsp)", window.get(i));
    }
    for (int i = n - 1; i >= 0; i--) {
      out.line("mov %s, %s", window.get(i), limb(i));
    }
    out.line("ret").close("").blank();
  }

  private void addMultiple(String constant, List<String> window) {
    for (int j = 0; j < n; j++) {
      out.line("mulx %s+%d(%%rip), %%rax, %%rsi", constant, 8 * j);
      out.line("adcx %%rax, %s", window.get(j));
      out.line("adox %%rsi, %s", window.get(j + 1));
    }
    out.line("adc $0, %s", window.get(n));
  }

  private Source macro(String head) {
    return out.open(".macro %s", head);
  }

  private void endMacro() {
    out.close(".endm").blank();
  }

  private void subroutine(String name, String effect) {
    out.line("// %s", effect).line(".p2align 6").open("%s:", name);
  }

  private String window(int word) {
    return limb(word % (n + 1));
  }

  private static String limb(int index) {
    return ACCUMULATOR.get(index);
  }
}
