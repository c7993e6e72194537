package dev.pairlock.generator.wide;

import dev.pairlock.generator.language.Kernel;
import dev.pairlock.generator.wide.WideStep.Kind;
import dev.pairlock.generator.wide.WideStep.Operand;
import dev.pairlock.generator.wide.WideStep.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Gets a kernel's results into its outputs, any of which may be an input of the same shape. */
final class Outputs {
  private Outputs() {}

  /**
   * A step writes straight to an output if nothing later reads its result or what that overwrites.
   * The other results are copied at the end.
   *
   * @param results where the steps leave each output
   */
  static List<WideStep> write(List<WideStep> planned, Map<Place, Place> results, Kernel kernel) {
    List<WideStep> steps = new ArrayList<>(planned);
    List<WideStep> copies = new ArrayList<>();
    // Copying inputs in any order is safe only if they are of one parameter, and keep their cells.
    if (results.values().stream()
            .map(Place::area)
            .filter(area -> area >= Place.PARAMETERS)
            .distinct()
            .count()
        > 1) {
      throw new IllegalArgumentException(kernel.fullName() + " passes on several inputs");
    }
    results.forEach(
        (output, result) -> {
          if (result.area() >= Place.PARAMETERS && result.cell() != output.cell()) {
            throw new IllegalArgumentException(kernel.fullName() + " moves an input's coefficient");
          }
          int at = planned.stream().map(WideStep::out).toList().indexOf(result);
          boolean isFree =
              at >= 0
                  && Collections.frequency(results.values(), result) == 1
                  && planned.stream()
                      .skip(at + 1L)
                      .flatMap(step -> step.in().stream().map(Operand::place))
                      .noneMatch(read -> read.equals(result) || mayBe(read, output, kernel))
                  && results.values().stream().noneMatch(other -> mayBe(other, output, kernel));
          if (isFree) {
            steps.set(at, new WideStep(planned.get(at).kind(), output, planned.get(at).in()));
          } else {
            // Inputs go first, before a copy can overwrite them.
            copies.add(
                result.area() >= Place.PARAMETERS ? 0 : copies.size(),
                new WideStep(Kind.COPY, output, List.of(new Operand(result, 1))));
          }
        });
    steps.addAll(copies);
    return List.copyOf(steps);
  }

  private static boolean mayBe(Place read, Place output, Kernel kernel) {
    return read.area() >= Place.PARAMETERS
        && read.cell() == output.cell()
        && shapeAt(read, kernel).equals(shapeAt(output, kernel));
  }

  private static String shapeAt(Place place, Kernel kernel) {
    return kernel.parameters().get(place.area() - Place.PARAMETERS).shape().name();
  }
}
