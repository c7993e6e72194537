package dev.pairlock.benchmarks.papers;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws ratios against sizes as SVG: panels side by side, with a line for each series. */
final class Plot {
  private static final List<String> COLOURS = List.of("#1f5fa8", "#2a9d6f", "#e08a1e", "#b8323a");
  private static final int PANEL = 400;
  private static final int MARGIN = 45;
  private static final int TOP = 70;
  private static final int BOTTOM = 310;
  private static final double STEP = 0.25;

  private final StringBuilder svg = new StringBuilder();
  private final List<Integer> sizes;
  private final double most;

  private Plot(List<Integer> sizes, double most) {
    this.sizes = sizes;
    this.most = most;
  }

  /** A ratio of NaN is left out. */
  static String draw(
      String title, List<Integer> sizes, Map<String, Map<String, List<Double>>> panels) {
    double most =
        panels.values().stream()
            .flatMap(panel -> panel.values().stream())
            .flatMap(List::stream)
            .filter(Double::isFinite)
            .reduce(1.0, Math::max);
    Plot plot = new Plot(sizes, Math.ceil(most / STEP) * STEP);
    plot.add("<text x='12' y='22' font-size='15' font-weight='bold'>%s</text>", title);
    int left = 0;
    for (var panel : panels.entrySet()) {
      plot.panel(left + MARGIN, panel.getKey(), panel.getValue());
      left += PANEL;
    }
    return String.format(
        Locale.ROOT,
        """
        <svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' font-family='sans-serif' font-size='12'>
        <rect width='%1$d' height='%2$d' fill='white'/>
        %3$s</svg>
        """,
        left,
        BOTTOM + MARGIN,
        plot.svg);
  }

  private void panel(int left, String name, Map<String, List<Double>> series) {
    add("<text x='%d' y='%d' font-weight='bold'>%s</text>", left, TOP - 18, name);
    for (int step = 0; step * STEP <= most; step++) {
      double ratio = step * STEP;
      add(
          "<path d='M%d %.1f H%.1f' stroke='%s'/>",
          left, y(ratio), left + x(sizes.size() - 1), ratio == 1 ? "black" : "#ddd");
      add("<text x='%d' y='%.1f' text-anchor='end'>%.2f</text>", left - 6, y(ratio) + 4, ratio);
    }
    for (int i = 0; i < sizes.size(); i++) {
      add(
          "<text x='%.1f' y='%d' text-anchor='middle'>%d</text>",
          left + x(i), BOTTOM + 18, sizes.get(i));
    }
    add("<text x='%d' y='%d'>Bits of the modulus</text>", left + PANEL / 4, BOTTOM + 36);
    int index = 0;
    for (var line : series.entrySet()) {
      String colour = COLOURS.get(index % COLOURS.size());
      List<Double> ratios = line.getValue();
      String points =
          IntStream.range(0, sizes.size())
              .filter(i -> Double.isFinite(ratios.get(i)))
              .mapToObj(i -> String.format(Locale.ROOT, "%.1f,%.1f", left + x(i), y(ratios.get(i))))
              .collect(Collectors.joining(" "));
      add("<polyline points='%s' fill='none' stroke='%s' stroke-width='2'/>", points, colour);
      add(
          "<text x='%d' y='%d' fill='%s'>%s</text>",
          left + 60 + 68 * index++, TOP - 18, colour, line.getKey());
    }
  }

  /** The sizes have a logarithmic scale. */
  private double x(int index) {
    double whole = Math.log((double) sizes.get(sizes.size() - 1) / sizes.get(0));
    return (PANEL - MARGIN - 25) * Math.log((double) sizes.get(index) / sizes.get(0)) / whole;
  }

  private double y(double ratio) {
    return BOTTOM - (BOTTOM - TOP) * ratio / most;
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on this module's class path.
  private void add(String format, Object... arguments) {
    svg.append(String.format(Locale.ROOT, format, arguments)).append('\n');
  }
}
