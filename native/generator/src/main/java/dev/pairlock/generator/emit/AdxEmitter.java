package dev.pairlock.generator.emit;

import static java.util.stream.Collectors.joining;

import dev.pairlock.generator.language.Kernel;
import dev.pairlock.generator.plan.Layout;
import dev.pairlock.generator.plan.Program;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Prints kernels as x86-64 assembly for BMI2 and ADX, and the C++ that declares them. */
public final class AdxEmitter {
  private static final String FRAME_MACROS =
      """
      .macro begin_kernel name, frame
        .p2align 4
        .globl \\name
      #ifdef __ELF__
        .hidden \\name
        .type \\name, @function
      #endif
      \\name:
        .cfi_startproc
        .irp register, %rbx, %rbp, %r12, %r13, %r14, %r15
          push \\register
          .cfi_adjust_cfa_offset 8
          .cfi_rel_offset \\register, 0
        .endr
        sub $\\frame, %rsp
        .cfi_adjust_cfa_offset \\frame
      .endm

      .macro end_kernel frame
        add $\\frame, %rsp
        .cfi_adjust_cfa_offset -\\frame
        .irp register, %r15, %r14, %r13, %r12, %rbp, %rbx
          pop \\register
          .cfi_adjust_cfa_offset -8
        .endr
        ret
        .cfi_endproc
      .endm
      """;

  private static final String STACK_NOTE =
      "#ifdef __ELF__\n.section .note.GNU-stack, \"\", @progbits\n.section .rodata\n#endif";

  private final String curve;
  private final String struct;
  private final List<Program> programs;
  private final Layout layout;

  public AdxEmitter(String curve, String struct, List<Program> programs) {
    this.curve = curve;
    this.struct = struct;
    this.programs = programs;
    this.layout = programs.get(0).layout();
  }

  /** A field too wide for the registers has no assembly of its own. */
  public String header() {
    if (!AdxPrimitives.fit(layout)) {
      return PortableEmitter.emitWithAdx(struct, programs);
    }
    Source out = new Source().open("struct %s {", struct);
    out.line("using Layout = WordLayout<%d>;", layout.limbs());
    out.append(Cpp.traits(programs)).blank();
    for (Program program : programs) {
      Kernel kernel = program.kernel();
      out.line(
          "[[gnu::sysv_abi]] static void %s(%s) __asm__(\"%s\");",
          kernel.name(), Cpp.parameters(kernel), symbol(kernel));
    }
    out.line("#ifndef _WIN32  // There, these are not of the type that the tests take.");
    out.append(Cpp.visitor(programs)).line("#endif");
    return Source.header(out.close("};"), "curve.hpp");
  }

  public String assembly() {
    ConstantPool<BigInteger> constants = new ConstantPool<>();
    Source out = new Source().line("// %s", Source.BANNER).blank();
    if (!AdxPrimitives.fit(layout)) {
      return out.append(STACK_NOTE).toString();
    }
    out.append(FRAME_MACROS).blank().append(AdxPrimitives.macros(layout));
    out.line(".text").blank().append(AdxPrimitives.subroutines(layout));
    for (Program program : programs) {
      out.append(new AdxKernel(program, constants).emit(symbol(program.kernel()))).blank();
    }

    out.append(STACK_NOTE);
    out.line(".p2align 6");
    define(out, ".Lp", layout.p(), layout.limbs());
    define(out, ".Lround_factor", layout.roundFactor(), layout.limbs());
    define(out, ".Lnegated_inverse", layout.negatedInverse(), 1);
    define(out, ".Lshrink_multiplier", layout.shrink().multiplier(), 1);
    define(out, ".Lminus_p", layout.p().negate(), layout.limbs());
    constants.all().forEach(x -> define(out, ".Lconstant" + constants.index(x), x, layout.limbs()));
    return out.toString();
  }

  private void define(Source out, String name, BigInteger x, int words) {
    out.line(
        "%s: .quad %s",
        name,
        IntStream.range(0, words).mapToObj(i -> Cpp.hex(layout.limb(x, i))).collect(joining(", ")));
  }

  private String symbol(Kernel kernel) {
    return "pairlock_" + curve + "_adx_" + kernel.fullName().toLowerCase(Locale.ROOT);
  }
}
