package dev.pairlock.generator.emit;

import static java.util.stream.Collectors.joining;

import dev.pairlock.generator.language.Kernel;
import dev.pairlock.generator.wide.WidePlan;
import dev.pairlock.generator.wide.WideStep;

/** Prints a wide field's kernels as the steps of {@code src/wide/script.hpp}. */
public final class WideKernelEmitter {
  private WideKernelEmitter() {}

  public static String emit(WidePlan plan) {
    Source out = new Source().open("struct WideKernels {");
    out.line("using Layout = WideLayout<%d>;", plan.layout().cellWords());
    out.append(Cpp.shapeAliases(plan.scripts().stream().map(WidePlan.Script::kernel)));
    out.line("static constexpr int kScratchCells = %d;", plan.scratchCells());
    out.line("static constexpr int kScratchCellsOnPoints = kScratchCells;");
    for (WidePlan.Script script : plan.scripts()) {
      Kernel kernel = script.kernel();
      out.blank().open("static void %s(%s) {", kernel.name(), Cpp.parameters(kernel));
      out.open("static constexpr WideStep kSteps[] = {");
      script.steps().forEach(step -> out.line("%s,", step(step)));
      out.close("};");
      out.line(
          "run_steps(kSteps, %s);",
          kernel.parameters().stream().map(Kernel.Parameter::name).collect(joining(", ")));
      out.close("}");
    }
    return Source.header(out.close("};"), "engine/wide_engine.hpp");
  }

  private static String step(WideStep step) {
    return "{WideStep::Kind::%s, %d, %s, %s}"
        .formatted(
            Cpp.constantName(step.kind()),
            step.in().size(),
            operand(new WideStep.Operand(step.out(), 1)),
            Cpp.braces(step.in().stream().map(WideKernelEmitter::operand)));
  }

  private static String operand(WideStep.Operand x) {
    return "{%d, %d, %d}".formatted(x.place().area(), x.place().cell(), x.coefficient());
  }
}
