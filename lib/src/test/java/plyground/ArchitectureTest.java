package plyground;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import plyground.core.Fraction;

class ArchitectureTest {
  private static final JavaClasses LIBRARY =
      new ClassFileImporter()
          .importUrl(Fraction.class.getProtectionDomain().getCodeSource().getLocation());

  private static final Map<String, Integer> LAYERS =
      Map.of(
          "core",
          0,
          "game",
          1,
          "adversarial",
          2,
          "local",
          2,
          "problems",
          3,
          "experiment",
          3,
          "view",
          4,
          "exercise",
          5,
          "jupyter",
          6,
          "cli",
          6);

  private static String partOf(JavaClass type) {
    return type.getPackageName().split("\\.")[1];
  }

  private static boolean isInternal(JavaClass type) {
    return type.getPackageName().matches("plyground\\..*\\binternal\\b.*");
  }

  private static boolean isPublic(JavaClass type) {
    return type.getModifiers().contains(JavaModifier.PUBLIC)
        && type.getEnclosingClass().map(ArchitectureTest::isPublic).orElse(true);
  }

  static Stream<JavaClass> api() {
    return LIBRARY.stream().filter(type -> isPublic(type) && !isInternal(type));
  }

  @Test
  void importsGoOnlyTowardsTheCore() {
    assertThat(
            LIBRARY.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> use.getTargetClass().getPackageName().startsWith("plyground.")))
        .isNotEmpty()
        .filteredOn(
            use -> {
              String from = partOf(use.getOriginClass());
              String to = partOf(use.getTargetClass());
              return !from.equals(to) && LAYERS.get(to) >= LAYERS.get(from);
            })
        .isEmpty();
  }

  @Test
  void onlyTheJupyterPackageKnowsTheKernel() {
    noClasses()
        .that()
        .resideOutsideOfPackage("plyground.jupyter..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("io.github.spencerpark..")
        .check(LIBRARY);
  }

  @Test
  void onlyViewsDraw() {
    noClasses()
        .that()
        .resideOutsideOfPackage("plyground.view..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.awt..", "org.knowm..", "org.abego..")
        .check(LIBRARY);
  }

  @Test
  void onlyTheCommandsPrint() {
    noClasses()
        .that()
        .resideOutsideOfPackage("plyground.cli..")
        .should(ACCESS_STANDARD_STREAMS)
        .check(LIBRARY);
  }

  @Test
  void noPublicMethodShowsAnInternalType() {
    assertThat(
            api()
                .flatMap(type -> type.getCodeUnits().stream())
                .filter(method -> method.getModifiers().contains(JavaModifier.PUBLIC))
                .filter(method -> !method.getModifiers().contains(JavaModifier.SYNTHETIC)))
        .isNotEmpty()
        .filteredOn(
            (JavaCodeUnit method) ->
                method.getAllInvolvedRawTypes().stream().anyMatch(ArchitectureTest::isInternal))
        .isEmpty();
  }

  /** A notebook imports all of these packages with a star, so a shared name would not compile. */
  @Test
  void publicNamesAreUnambiguousInANotebook() {
    List<String> imported =
        List.of(
            "java.lang",
            "java.io",
            "java.math",
            "java.net",
            "java.nio.file",
            "java.time",
            "java.util",
            "java.util.concurrent",
            "java.util.function",
            "java.util.prefs",
            "java.util.regex",
            "java.util.stream");
    List<String> names =
        api().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName).toList();
    assertThat(names)
        .doesNotHaveDuplicates()
        .noneMatch(name -> imported.stream().anyMatch(place -> isPublicClass(place + "." + name)));
  }

  private static boolean isPublicClass(String name) {
    try {
      return java.lang.reflect.Modifier.isPublic(Class.forName(name).getModifiers());
    } catch (ClassNotFoundException e) {
      return false;
    }
  }
}
