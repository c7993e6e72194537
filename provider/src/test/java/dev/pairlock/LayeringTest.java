package dev.pairlock;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.Architectures.LayeredArchitecture;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;

class LayeringTest {
  private static final JavaClasses LIBRARY =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.pairlock")
          // Only the tests have it on their class path.
          .that(resideOutsideOfPackage("dev.pairlock.generator.."));

  private static final LayeredArchitecture LAYERS =
      layeredArchitecture()
          .consideringOnlyDependenciesInLayers()
          .ensureAllClassesAreContainedInArchitecture()
          .layer("jca")
          .definedBy("dev.pairlock", "dev.pairlock.jca")
          .layer("ibe")
          .definedBy("dev.pairlock.ibe")
          .layer("bls")
          .definedBy("dev.pairlock.bls..")
          .layer("sm9")
          .definedBy("dev.pairlock.sm9")
          .layer("ietf")
          .definedBy("dev.pairlock.ietf")
          .layer("sharing")
          .definedBy("dev.pairlock.sharing")
          .layer("timelock")
          .definedBy("dev.pairlock.timelock")
          .layer("scheme")
          .definedBy("dev.pairlock.internal.scheme")
          .layer("keys")
          .definedBy("dev.pairlock.internal.keys")
          .layer("curves")
          .definedBy("dev.pairlock.internal.curves")
          .layer("bytes")
          .definedBy("dev.pairlock.internal.bytes")
          .layer("age")
          .definedBy("dev.pairlock.age..")
          .layer("pairing")
          .definedBy("dev.pairlock.pairing")
          .layer("engine")
          .definedBy("dev.pairlock.internal.engine..")
          .layer("general")
          .definedBy("dev.pairlock.general")
          .layer("group")
          .definedBy("dev.pairlock.internal.group")
          .layer("field")
          .definedBy("dev.pairlock.internal.field")
          .layer("integers")
          .definedBy("dev.pairlock.internal.integers")
          .layer("native")
          .definedBy("dev.pairlock.internal.nativelib");

  @Test
  void dependenciesPointOneWay() {
    LAYERS
        .whereLayer("jca")
        .mayOnlyAccessLayers("ibe", "bls", "sm9", "ietf")
        .whereLayer("sm9")
        .mayOnlyAccessLayers("scheme", "keys", "pairing", "bytes")
        .whereLayer("ietf")
        .mayOnlyAccessLayers("scheme", "keys", "pairing", "general", "bytes")
        .whereLayer("bls")
        .mayOnlyAccessLayers("sharing", "keys", "pairing", "curves", "native", "bytes")
        .whereLayer("sharing")
        .mayOnlyAccessLayers("pairing")
        .whereLayer("ibe")
        .mayOnlyAccessLayers("scheme", "sharing", "keys", "age", "pairing", "curves", "bytes")
        .whereLayer("timelock")
        .mayOnlyAccessLayers("scheme", "age", "pairing", "bytes")
        .whereLayer("scheme")
        .mayOnlyAccessLayers("pairing", "bytes")
        .whereLayer("pairing")
        .mayOnlyAccessLayers("engine", "general", "group", "field", "curves", "native", "bytes")
        .whereLayer("engine")
        .mayOnlyAccessLayers("general", "group", "field", "integers", "native", "bytes")
        .whereLayer("general")
        .mayOnlyAccessLayers("group", "field", "integers", "bytes")
        .whereLayer("group")
        .mayOnlyAccessLayers("field", "integers")
        .whereLayer("field")
        .mayOnlyAccessLayers("integers", "native")
        .whereLayer("integers")
        .mayNotAccessAnyLayer()
        .whereLayer("curves")
        .mayOnlyAccessLayers("bytes")
        .whereLayer("keys")
        .mayOnlyAccessLayers("bytes")
        .whereLayer("bytes")
        .mayNotAccessAnyLayer()
        .whereLayer("age")
        .mayOnlyAccessLayers("bytes")
        .whereLayer("native")
        .mayOnlyAccessLayers("bytes")
        .check(LIBRARY);
  }

  @Test
  void onlyTheKemAdaptersLinkToWhatSomeJdksLack() {
    noClasses()
        .that()
        .haveNameNotMatching(".*\\.(Ibe|Sm9|Sakke|Fixed)Kem(\\$.*)?")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "javax\\.crypto\\.(KEM.*|DecapsulateException)|.*\\.(Ibe|Sm9|Sakke|Fixed)Kem(\\$.*)?")
        .check(LIBRARY);
  }

  @Test
  void onlyThePkixPackageLinksToTheOptionalDependency() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..bls.pkix")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..bls.pkix", "org.bouncycastle.operator..", "org.bouncycastle.cert..")
        .check(LIBRARY);
  }

  @Test
  void sm9UsesBigIntegerOnlyToReduceItsPublicHashes() {
    noClasses()
        .that()
        .resideInAPackage("..sm9")
        .and()
        .doNotHaveSimpleName("Sm3")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(BigInteger.class)
        .check(LIBRARY);
  }

  @Test
  void theIetfSchemesUseBigIntegerOnlyForParametersAndIdentities() {
    noClasses()
        .that()
        .resideInAPackage("..ietf")
        .and()
        .haveNameNotMatching(
            ".*\\.(TypeOneCurve|PublicParameters|Rfc5091ParameterSpec|Rfc5091MasterPublicKey|SakkeDialect)")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(BigInteger.class)
        .check(LIBRARY);
  }

  @Test
  void ourOwnSchemeUsesNoBigInteger() {
    noClasses()
        .that()
        .resideInAnyPackage("..ibe", "..internal.scheme", "..jca")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(BigInteger.class)
        .check(LIBRARY);
  }
}
