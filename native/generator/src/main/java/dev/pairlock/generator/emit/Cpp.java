package dev.pairlock.generator.emit;

import static java.util.stream.Collectors.joining;

import dev.pairlock.generator.language.Kernel;
import dev.pairlock.generator.plan.Buffer;
import dev.pairlock.generator.plan.Layout;
import dev.pairlock.generator.plan.Program;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The pieces of C++ that all back ends spell alike. */
final class Cpp {
  private Cpp() {}

  static String hex(long word) {
    return "0x" + Long.toHexString(word);
  }

  /** WIDE_SUM as kWideSum. */
  static String constantName(Enum<?> constant) {
    return Stream.of(constant.name().split("_"))
        .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
        .collect(joining("", "k", ""));
  }

  static String braces(Stream<?> items) {
    return items.map(Object::toString).collect(joining(", ", "{", "}"));
  }

  /** The limbs of an integer, as an initialiser. */
  static String limbs(Layout layout, BigInteger x, int count) {
    return braces(IntStream.range(0, count).mapToObj(i -> hex(layout.limb(x, i))));
  }

  static String limbs(Layout layout, BigInteger x) {
    return limbs(layout, x, layout.limbs());
  }

  /** Names a type for each shape that these kernels use. */
  static Source shapeAliases(Stream<Kernel> kernels) {
    Source aliases = new Source();
    kernels
        .flatMap(kernel -> kernel.parameters().stream())
        .map(parameter -> parameter.shape().name())
        .distinct()
        .forEach(name -> aliases.line("using %s = Value<Layout, Curve::%s>;", name, name));
    return aliases;
  }

  static String parameters(Kernel kernel) {
    return Stream.concat(
            kernel.outputs().stream().map(p -> p.shape().name() + "& " + p.name()),
            kernel.inputs().stream().map(p -> "const " + p.shape().name() + "& " + p.name()))
        .collect(joining(", "));
  }

  /** Opens a set of kernels. It is a template so that a test can link to the library's own copy. */
  static Source openKernels(String name) {
    return new Source().line("template <class>").open("struct %sCode {", name);
  }

  static Source closeKernels(Source out, String name, List<Program> programs) {
    out.append(visitor(programs)).close("};");
    out.line("PAIRLOCK_KERNEL_LINKAGE template struct %sCode<void>;", name);
    return out.line("using %1$s = %1$sCode<void>;", name);
  }

  /** Lets a test visit each kernel by name. The library never instantiates it. */
  static Source visitor(List<Program> programs) {
    Source out = new Source().blank().open("static void for_each_kernel(auto visit) {");
    for (Program program : programs) {
      Kernel kernel = program.kernel();
      out.line(
          "visit(\"%s\", static_cast<void (*)(%s)>(%s));",
          kernel.fullName(), parameters(kernel), kernel.name());
    }
    return out.close("}");
  }

  /** A constant array, with a spare entry so that it is never empty. */
  static Source array(String type, String name, Stream<String> entries) {
    Source out = new Source().open("static constexpr %s %s[] = {", type, name);
    entries.forEach(entry -> out.line("%s,", entry));
    return out.line("{},").close("};");
  }

  /** What the templates know of a set of kernels: its types, its stack and its tuning. */
  static Source traits(List<Program> programs) {
    Stream<Program> onPoints =
        programs.stream().filter(p -> !p.kernel().fullName().matches("(Fk|Compressed)_.*"));
    return shapeAliases(programs.stream().map(Program::kernel))
        .line("static constexpr int kScratchCells = %d;", mostCells(programs.stream()))
        .line("static constexpr int kScratchCellsOnPoints = %d;", mostCells(onPoints))
        .line(
            "static constexpr int kCompressedRun = %d;",
            programs.get(0).kernel().tuning().compressedRun());
  }

  private static int mostCells(Stream<Program> programs) {
    return programs.mapToInt(program -> program.scratch().cells()).max().orElseThrow();
  }

  /** A kernel as a member function, with its scratch arrays and a statement for each step. */
  static Source function(Program program, Source statements) {
    Source body = new Source();
    if (program.scratch().size(false) > 0) {
      body.line("Narrow n[%d];", program.scratch().size(false));
    }
    if (program.scratch().size(true) > 0) {
      body.line("[[maybe_unused]] Wide w[%d];", program.scratch().size(true));
    }
    return bareFunction(program, body.append(statements));
  }

  static Source bareFunction(Program program, Source body) {
    Source out = new Source().line("// %s", program.summary());
    out.open(
        "[[gnu::noinline]] static void %s(%s) {",
        program.kernel().name(), parameters(program.kernel()));
    return out.append(body).close("}");
  }

  static String buffer(Program program, Buffer buffer, Function<Buffer.Constants, String> names) {
    if (buffer instanceof Buffer.Cell cell) {
      return cell.parameter().name() + ".cell[" + cell.index() + "]";
    }
    if (buffer instanceof Buffer.Temporary temporary) {
      return (temporary.wide() ? "w[" : "n[") + program.scratch().place(temporary) + "]";
    }
    return names.apply((Buffer.Constants) buffer);
  }
}
