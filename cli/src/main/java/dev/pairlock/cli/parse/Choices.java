package dev.pairlock.cli.parse;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** The constants of an enum, as words with hyphens. */
public final class Choices {
  private Choices() {}

  public static String name(Enum<?> choice) {
    return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static <E extends Enum<E>> E parse(Class<E> type, String text) {
    E[] all = type.getEnumConstants();
    return Arrays.stream(all)
        .filter(choice -> name(choice).equalsIgnoreCase(text.replace('_', '-')))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "choose one of "
                        + Arrays.stream(all).map(Choices::name).collect(Collectors.joining(", "))));
  }
}
