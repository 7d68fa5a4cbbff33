package plyground.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.core.internal.UserFiles;

/**
 * Compiles a student's Java program once, so that no game waits for the compiler. The compiler
 * needs no wall: it gets only this student's sources, no class path, and runs none of their code.
 */
final class JavaBuild {
  /** The JVM itself. The java on the PATH may be a wrapper, which hides the real process. */
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private static final int MOST_MEGABYTES = 10;
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)\\s*;");
  private static final Pattern LANDMARK =
      Pattern.compile("[{}]|\\b(?:class|enum|record|interface)\\s+(\\w+)|\\bvoid\\s+main\\s*\\(");
  private static final Pattern NOT_CODE =
      Pattern.compile("//[^\\n]*|/\\*.*?\\*/|\"(?:\\\\.|[^\"\\\\\\n])*+\"|'.'", Pattern.DOTALL);

  /** A source in any encoding, and under any name: course systems rename what is handed in. */
  private static final class Source extends SimpleJavaFileObject {
    private final Path file;

    Source(Path file) {
      super(URI.create("source:///" + Integer.toHexString(file.hashCode())), Kind.SOURCE);
      this.file = file;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreErrors) {
      return UserFiles.read(file, MOST_MEGABYTES);
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return !simpleName.endsWith("-info");
    }

    @Override
    public String getName() {
      return ProgramFinder.fileName(file);
    }
  }

  private JavaBuild() {}

  /** A file's source without its comments and strings. */
  static String codeIn(Path file) {
    return NOT_CODE.matcher(UserFiles.read(file, MOST_MEGABYTES)).replaceAll(" ");
  }

  static Entrant compile(String name, Path main, Path classes, List<Path> files) {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new BadInputException("This Java has no compiler. Install a JDK, or use a jar.");
    }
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
    List<String> words = List.of(JAVA, "-cp", classes.toString(), mainClass(main));
    return Entrant.ready(name, new Launch(words, main.getParent()), ProgramFinder.fileName(main));
  }

  /** The main file, and every file that those name. Tests and notebook code are so left out. */
  private static List<Source> needed(Path main, List<Path> files) {
    List<Path> needed = new ArrayList<>(List.of(main));
    for (int i = 0; i < needed.size(); i++) {
      Set<String> words = new HashSet<>(List.of(codeIn(needed.get(i)).split("\\W+", -1)));
      files.stream()
          .filter(file -> ProgramFinder.ending(file).equals("java") && !needed.contains(file))
          .filter(file -> !Collections.disjoint(words, typesIn(file)))
          .toList()
          .forEach(needed::add);
    }
    return needed.stream().map(Source::new).toList();
  }

  /** The top-level types of a file. The one that holds a main method, if any, comes last. */
  private static List<String> typesIn(Path file) {
    List<String> types = new ArrayList<>();
    String holder = null;
    int depth = 0;
    for (Matcher mark = LANDMARK.matcher(codeIn(file)); mark.find(); ) {
      if (mark.group().length() == 1) {
        depth += mark.group().equals("{") ? 1 : -1;
      } else if (mark.group(1) == null) {
        holder = types.isEmpty() ? null : types.get(types.size() - 1);
      } else if (depth == 0) {
        types.add(mark.group(1));
      }
    }
    Stream.ofNullable(holder).forEach(types::add);
    return types;
  }

  private static String mainClass(Path main) {
    Matcher home = PACKAGE.matcher(codeIn(main));
    List<String> types = typesIn(main);
    return (home.find() ? home.group(1) + "." : "")
        + (types.isEmpty() ? "Main" : types.get(types.size() - 1));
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
