package plyground.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import plyground.core.BadInputException;
import plyground.core.internal.JavaSyntax;
import plyground.core.internal.Text;

/**
 * Compiles a student's Java program once, so that no game waits for the compiler. The compiler
 * needs no wall: it gets only this student's sources, no class path, and runs none of their code.
 */
final class JavaBuild {
  /** The JVM itself. The java on the PATH may be a wrapper, which hides the real process. */
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private JavaBuild() {}

  static Entrant compile(String name, JavaSource main, Path classes, List<JavaSource> files) {
    JavaCompiler compiler = JavaSyntax.compiler();
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    try (StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, UTF_8)) {
      manager.setLocationFromPaths(
          StandardLocation.CLASS_OUTPUT, List.of(Files.createDirectories(classes)));
      manager.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
      List<String> options = List.of("-proc:none", "-nowarn");
      if (!compiler.getTask(null, manager, found, options, null, needed(main, files)).call()) {
        return Entrant.broken(name, "It does not compile." + firstError(found));
      }
    } catch (IOException e) {
      throw new BadInputException("It cannot be compiled: " + e.getMessage());
    }
    List<String> words = List.of(JAVA, "-cp", classes.toString(), main.mainClass().orElseThrow());
    return Entrant.ready(name, new Launch(words, main.path.getParent()), main.code.getName());
  }

  /** The main file, and every file that those name. Tests and notebook code are so left out. */
  private static List<JavaFileObject> needed(JavaSource main, List<JavaSource> files) {
    List<JavaSource> needed = new ArrayList<>(List.of(main));
    for (int i = 0; i < needed.size(); i++) {
      for (JavaSource file : files) {
        if (needed.get(i).needs(file) && !needed.contains(file)) {
          needed.add(file);
        }
      }
    }
    return needed.stream().map(file -> file.code).toList();
  }

  private static String firstError(DiagnosticCollector<JavaFileObject> found) {
    return found.getDiagnostics().stream()
        .filter(one -> one.getKind() == Diagnostic.Kind.ERROR)
        .findFirst()
        .map(
            error ->
                Forfeit.exhibit(
                    error.getSource() == null
                        ? "The first error"
                        : Text.format(
                            "%s, line %d",
                            Forfeit.printable(error.getSource().getName()), error.getLineNumber()),
                    error.getMessage(Locale.ROOT)))
        .orElse("");
  }
}
