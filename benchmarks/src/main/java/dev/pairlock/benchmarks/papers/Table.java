package dev.pairlock.benchmarks.papers;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints Markdown tables, with numbers to three digits. */
final class Table {
  private Table() {}

  static void begin(String title, List<?> columns) {
    begin(title, "Curve", columns);
  }

  static void begin(String title, String firstColumn, List<?> columns) {
    System.out.println("\n" + title + "\n");
    row(firstColumn, columns);
    row("---", columns.stream().map(column -> "---:").toList());
  }

  static void row(String name, List<?> cells) {
    System.out.println(
        Stream.concat(Stream.of(name), cells.stream().map(Table::text))
            .collect(Collectors.joining(" | ", "| ", " |")));
  }

  static String text(Object cell) {
    if (cell instanceof Double number) {
      return number.isNaN()
          ? "-"
          : BigDecimal.valueOf(number).round(new MathContext(3)).toPlainString();
    }
    return cell instanceof Enum<?> choice
        ? choice.name().toLowerCase(Locale.ROOT).replace('_', ' ')
        : cell.toString();
  }
}
