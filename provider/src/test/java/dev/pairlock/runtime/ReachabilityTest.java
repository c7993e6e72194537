package dev.pairlock.runtime;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.pairlock.PairlockProvider;
import dev.pairlock.testing.Jvm;
import dev.pairlock.testing.OnOneBackend;
import java.io.File;
import java.io.IOException;
import java.io.ObjectStreamClass;
import java.io.ObjectStreamField;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Key;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the metadata for GraalVM to the code. */
@OnOneBackend
class ReachabilityTest {
  private static final Path CLASSES = Jvm.locationOf(PairlockProvider.class);

  private static JsonElement config(String kind) throws IOException {
    Path folder = CLASSES.resolve("META-INF/native-image/dev.pairlock/pairlock");
    return JsonParser.parseString(Files.readString(folder.resolve(kind + "-config.json")));
  }

  private static List<String> values(JsonElement array, String member) {
    return array.getAsJsonArray().asList().stream()
        .map(entry -> entry.getAsJsonObject().get(member).getAsString())
        .toList();
  }

  private static List<String> files() throws IOException {
    try (Stream<Path> files = Files.walk(CLASSES.resolve("dev"))) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> CLASSES.relativize(file).toString().replace(File.separatorChar, '/'))
          .toList();
    }
  }

  @Test
  void reflectionCoversTheProviderAndItsServices() throws IOException {
    Set<String> needed = new HashSet<>(Set.of(PairlockProvider.class.getName()));
    new PairlockProvider().getServices().forEach(service -> needed.add(service.getClassName()));
    needed.add("javax.crypto.KEMSpi");

    assertThat(values(config("reflect"), "name"))
        .containsAll(needed)
        // Not every JDK has these services.
        .allMatch(name -> needed.contains(name) || name.endsWith("Kem"));
  }

  @Test
  void jniCoversTheClassesThatTheBridgeNames() throws IOException {
    Path bridge = Path.of(System.getProperty("pairlock.root"), "native/src/jni/bridge.cpp");
    Stream<String> named =
        Pattern.compile("\"(java/[\\w/]+)\"")
            .matcher(Files.readString(bridge))
            .results()
            .map(match -> match.group(1).replace('/', '.'));
    Stream<String> served = Stream.of("dev.pairlock.internal.nativelib.Jni");

    assertThat(values(config("jni"), "name"))
        .hasSameElementsAs(Stream.concat(named, served).collect(toSet()));
  }

  @Test
  void everyResourceIsIncluded() throws IOException {
    JsonElement includes =
        config("resource").getAsJsonObject().getAsJsonObject("resources").get("includes");

    assertThat(files().stream().filter(name -> !name.endsWith(".class")))
        .isNotEmpty()
        .allMatch(name -> values(includes, "pattern").stream().anyMatch(name::matches));
  }

  @Test
  void serializationCoversTheKeysAndTheirSerialForms() throws Exception {
    Set<String> needed = new HashSet<>();
    for (String file : files()) {
      if (file.matches(".*(Key\\w*|\\$Serialized)\\.class") && !file.contains("/jca/")) {
        String name = file.replace(".class", "").replace('/', '.');
        Class<?> type = Class.forName(name, false, getClass().getClassLoader());
        if (name.endsWith("$Serialized")) {
          needed.add(name);
          for (ObjectStreamField field : ObjectStreamClass.lookup(type).getFields()) {
            needed.add(field.getType().getTypeName());
          }
        } else if (Key.class.isAssignableFrom(type) && !type.isInterface()) {
          needed.add(name);
        }
      }
    }

    assertThat(values(config("serialization"), "name")).hasSameElementsAs(needed);
  }
}
