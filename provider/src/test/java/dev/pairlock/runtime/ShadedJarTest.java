package dev.pairlock.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pairlock.PairlockProvider;
import dev.pairlock.example.ServicesProgram;
import dev.pairlock.testing.Jvm;
import dev.pairlock.testing.OnOneBackend;
import dev.pairlock.testing.Slow;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1Object;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** Moves classes, resources, services and string constants, as Maven's shade plugin does. */
@Slow
@OnOneBackend
class ShadedJarTest {
  private static final Remapper RELOCATION =
      new Remapper() {
        @Override
        public String map(String name) {
          return moved(name);
        }

        @Override
        public Object mapValue(Object value) {
          return value instanceof String text ? moved(text) : super.mapValue(value);
        }
      };

  private static String moved(String text) {
    return text.replace("dev/pairlock", "com/acme/lock").replace("dev.pairlock", "com.acme.lock");
  }

  private static byte[] moved(String name, byte[] bytes) {
    if (name.endsWith(".class")) {
      ClassWriter writer = new ClassWriter(0);
      new ClassReader(bytes).accept(new ClassRemapper(writer, RELOCATION), 0);
      return writer.toByteArray();
    }
    return name.startsWith("META-INF/") ? moved(new String(bytes, UTF_8)).getBytes(UTF_8) : bytes;
  }

  private static void add(JarOutputStream jar, Path root, String folder) throws IOException {
    try (Stream<Path> files = Files.walk(root.resolve(folder))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = root.relativize(file).toString().replace(File.separatorChar, '/');
        jar.putNextEntry(new JarEntry(moved(name)));
        jar.write(moved(name, Files.readAllBytes(file)));
      }
    }
  }

  @Test
  void aRelocatedCopyFindsItsServicesResourcesAndLibraries(@TempDir Path folder) throws Exception {
    Path shaded = folder.resolve("shaded.jar");
    try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(shaded))) {
      jar.setLevel(0);
      add(jar, Jvm.locationOf(PairlockProvider.class), "dev");
      add(jar, Jvm.locationOf(PairlockProvider.class), "META-INF/services");
      add(jar, Jvm.locationOf(ServicesProgram.class), "dev/pairlock/example");
    }
    Jvm jvm = Jvm.current().with("-cp", shaded + File.pathSeparator + Jvm.pathOf(ASN1Object.class));

    assertThat(jvm.run(moved(ServicesProgram.class.getName())).output())
        .contains("it opens", "served by com.acme.lock.PairlockProvider");
  }
}
