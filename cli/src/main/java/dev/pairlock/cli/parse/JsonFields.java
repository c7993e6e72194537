package dev.pairlock.cli.parse;

import static java.util.Objects.requireNonNullElse;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.reflect.TypeToken;
import dev.pairlock.cli.io.Failure;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The fields of a JSON object, by their names in any letter case. */
final class JsonFields {
  private final String what;
  private final Map<String, JsonElement> fields = new HashMap<>();

  private JsonFields(String what, Map<String, JsonElement> object) {
    this.what = what;
    object.forEach(
        (name, value) -> {
          if (fields.put(key(name), value) != null) {
            throw new IllegalArgumentException("the field \"" + name + "\" is there twice");
          }
        });
  }

  /** Reads a file's text as {@code what}. The reader's refusals come with the file's name. */
  static <T> T read(
      Path file, String text, String what, String hint, Function<JsonFields, T> reader) {
    if (!text.stripLeading().startsWith("{")) {
      throw new Failure(file + (text.isBlank() ? " is empty" : " does not begin with {"), hint);
    }
    try {
      // As a map, since Gson then refuses a repeated field instead of keeping the last.
      Map<String, JsonElement> object =
          new Gson().fromJson(text, new TypeToken<Map<String, JsonElement>>() {});
      return reader.apply(new JsonFields(what, object));
    } catch (JsonParseException e) {
      String fault = String.valueOf(requireNonNullElse(e.getCause(), e).getMessage());
      String place = fault.replaceFirst("(?s)^Use JsonReader.*? to accept | path \\$.*", "");
      throw new Failure(file + " is not valid JSON: " + place.split("\n", 2)[0], hint);
    } catch (IllegalArgumentException e) {
      throw new Failure(file + ": " + e.getMessage(), hint);
    }
  }

  boolean has(String name) {
    return find(name).isPresent();
  }

  Optional<JsonElement> find(String name) {
    return Optional.ofNullable(fields.get(key(name))).filter(value -> !value.isJsonNull());
  }

  /** Empty unless the field is an object with something in it. */
  Optional<JsonFields> object(String name) {
    return fields.get(key(name)) instanceof JsonObject inner && !inner.isEmpty()
        ? Optional.of(new JsonFields(what, inner.asMap()))
        : Optional.empty();
  }

  String text(String name) {
    return find(name)
        .filter(JsonElement::isJsonPrimitive)
        .orElseThrow(
            () -> new IllegalArgumentException(what + " has no value for \"" + name + "\""))
        .getAsString()
        .strip();
  }

  /** Curves have the points P and R beside the numbers p and r. */
  private static String key(String name) {
    return name.equals("P") || name.equals("R") ? name : name.toLowerCase(Locale.ROOT);
  }
}
