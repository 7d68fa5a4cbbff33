package plyground;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import plyground.core.Fraction;
import plyground.view.internal.TopicViews;

class ArchitectureTest {
  private static final JavaClasses LIBRARY =
      new ClassFileImporter()
          .withImportOption(place -> !place.contains("/plyground/build/"))
          .importUrl(Fraction.class.getProtectionDomain().getCodeSource().getLocation());

  /** From the core outwards. Packages on one line do not know each other. */
  private static final List<String> LAYERS =
      List.of(
          "core",
          "game",
          "adversarial local path",
          "constraint",
          "problems experiment",
          "view",
          "exercise",
          "live marking",
          "jupyter cli");

  private static int layerOf(String part) {
    return IntStream.range(0, LAYERS.size())
        .filter(i -> List.of(LAYERS.get(i).split(" ")).contains(part))
        .findFirst()
        .orElseThrow(() -> new AssertionError("Give the package " + part + " a layer."));
  }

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
    return LIBRARY.stream()
        .filter(type -> isPublic(type) && !isInternal(type) && !partOf(type).equals("marking"));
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
              return !from.equals(to) && layerOf(to) >= layerOf(from);
            })
        .isEmpty();
  }

  @Test
  void theInternalPackagesFormNoCycle() {
    slices()
        .matching("plyground.(**)")
        .should()
        .beFreeOfCycles()
        .check(LIBRARY.that(describe("are internal", ArchitectureTest::isInternal)));
  }

  /** Only the gallery's circle remains: View.of asks the gallery, which gives a View. */
  @Test
  void theFilesOfViewsAndOfChecksFormNoCycle() {
    List<String> gallery =
        List.of("View", "Picture", "Drawable", "Gallery", "HtmlView", "Drawing", "TopicViews");
    slices()
        .assignedFrom(
            new SliceAssignment() {
              @Override
              public SliceIdentifier getIdentifierOf(JavaClass type) {
                String file = type.getName().replaceFirst("\\$.*", "");
                if (!file.matches("plyground\\.(view|exercise)\\..*")) {
                  return SliceIdentifier.ignore();
                }
                return SliceIdentifier.of(
                    gallery.contains(file.replaceFirst(".*\\.", "")) ? "the gallery" : file);
              }

              @Override
              public String getDescription() {
                return "files";
              }
            })
        .should()
        .beFreeOfCycles()
        .check(LIBRARY);
  }

  @Test
  void everyTopicIsListedForTheGallery() {
    assertThat(ServiceLoader.load(TopicViews.class).stream().map(topic -> topic.type().getName()))
        .containsExactlyInAnyOrderElementsOf(
            LIBRARY.get(TopicViews.class).getAllSubclasses().stream()
                .map(JavaClass::getName)
                .toList());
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
        .resideOutsideOfPackages("plyground.cli..", "plyground.marking")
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
