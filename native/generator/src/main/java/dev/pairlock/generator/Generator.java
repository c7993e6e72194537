package dev.pairlock.generator;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import dev.pairlock.generator.curve.Curve;
import dev.pairlock.generator.curve.CurveRecord;
import dev.pairlock.generator.curve.Curves;
import dev.pairlock.generator.curve.SupersingularCurve;
import dev.pairlock.generator.curve.SupersingularCurves;
import dev.pairlock.generator.curve.SupersingularRecord;
import dev.pairlock.generator.emit.AdxEmitter;
import dev.pairlock.generator.emit.CurveEmitter;
import dev.pairlock.generator.emit.IfmaEmitter;
import dev.pairlock.generator.emit.PortableEmitter;
import dev.pairlock.generator.emit.SupersingularEmitter;
import dev.pairlock.generator.emit.WideFieldEmitter;
import dev.pairlock.generator.emit.WideKernelEmitter;
import dev.pairlock.generator.formulas.SupersingularKernels;
import dev.pairlock.generator.plan.OverflowException;
import dev.pairlock.generator.wide.WidePlan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Writes generated sources. The arguments name a folder, and then the curves if not all. */
public final class Generator {
  private Generator() {}

  public static void main(String[] arguments) throws IOException {
    Path root = Path.of(arguments[0]);
    List<String> names =
        arguments.length == 1
            ? Stream.concat(
                    Curves.ALL.stream().map(CurveRecord::name),
                    SupersingularCurves.ALL.stream().map(SupersingularRecord::name))
                .toList()
            : Stream.of(arguments).skip(1).toList();
    StringBuilder registry = new StringBuilder();
    StringBuilder makefile = new StringBuilder();
    for (String name : names) {
      Optional<SupersingularRecord> wide = SupersingularCurves.named(name);
      String identifier = CurveRecord.identifier(name);
      Map<String, String> files =
          wide.map(record -> sources(SupersingularCurve.derive(record)))
              .orElseGet(() -> sources(Curve.derive(Curves.named(name))));
      for (var file : files.entrySet()) {
        write(root.resolve(identifier).resolve(file.getKey()), file.getValue());
      }
      registry.append(wide.isPresent() ? "PAIRLOCK_FOR_WIDE_CURVE(" : "PAIRLOCK_FOR_CURVE(");
      registry.append(identifier + ")\n");
      makefile.append((wide.isPresent() ? "WIDE_CURVES += " : "CURVES += ") + identifier + "\n");
      makefile.append("NAME_" + identifier + " := " + name + "\n");
    }
    write(root.resolve("curves.inc"), registry.toString());
    Files.writeString(root.resolve("curves.mk"), makefile);
  }

  /**
   * Writes wide fields that have no curve, for tests and experiments. A field has no form in lanes
   * if the generator cannot prove it right. Gives the names of those that do.
   */
  public static Set<String> writeFields(Path root, Map<String, WidePlan> plans) throws IOException {
    Set<String> inLanes = new HashSet<>();
    for (var field : plans.entrySet()) {
      Path folder = root.resolve(field.getKey());
      write(folder.resolve("in_words.hpp"), WideFieldEmitter.inWords(field.getValue()));
      try {
        write(folder.resolve("in_lanes.hpp"), WideFieldEmitter.inLanes(field.getValue()));
        inLanes.add(field.getKey());
      } catch (OverflowException refused) {
        Files.deleteIfExists(folder.resolve("in_lanes.hpp"));
      }
    }
    Files.writeString(
        root.resolve("curves.mk"),
        "FIELDS += " + String.join(" ", plans.keySet()) + "\n",
        CREATE,
        APPEND);
    return inLanes;
  }

  /** A curve's files, by name. */
  private static Map<String, String> sources(Curve curve) {
    Programs programs = Programs.of(curve);
    AdxEmitter adx = new AdxEmitter(curve.identifier(), "AdxKernels", programs.words());
    AdxEmitter adxScalars =
        new AdxEmitter(curve.identifier(), "AdxScalarKernels", programs.scalars());
    return Map.of(
        "curve.hpp", CurveEmitter.emit(curve),
        "portable_kernels.hpp", PortableEmitter.emit("PortableKernels", programs.words()),
        "portable_scalar_kernels.hpp",
            PortableEmitter.emit("PortableScalarKernels", programs.scalars()),
        "adx_kernels.hpp", adx.header(),
        "adx_scalar_kernels.hpp", adxScalars.header(),
        "adx.S", adx.assembly(),
        "adx_scalars.S", adxScalars.assembly(),
        "ifma_kernels.hpp", IfmaEmitter.emit(programs.packed(), programs.batch()));
  }

  private static Map<String, String> sources(SupersingularCurve curve) {
    SupersingularKernels kernels = new SupersingularKernels(curve);
    WidePlan plan = WidePlan.of(curve.record().modulus(), kernels.all());
    return Map.of(
        "curve.hpp", SupersingularEmitter.emit(curve),
        "portable_scalar_kernels.hpp",
            PortableEmitter.emit("PortableScalarKernels", Programs.scalars(kernels)),
        "wide_kernels.hpp", WideKernelEmitter.emit(plan),
        "in_words.hpp", WideFieldEmitter.inWords(plan),
        "in_lanes.hpp", WideFieldEmitter.inLanes(plan));
  }

  /** An unchanged file keeps its time stamp, so that make does not compile it again. */
  private static void write(Path file, String text) throws IOException {
    if (!Files.exists(file) || !Files.readString(file).equals(text)) {
      Files.createDirectories(file.getParent());
      Files.writeString(file, text);
    }
  }
}
