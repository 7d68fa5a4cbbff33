package plyground.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.core.internal.UserFiles;

/**
 * Finds the program among one student's files. Where that is in doubt it never guesses, and asks
 * for a {@code command.txt}.
 *
 * @param home the student's scratch folder, which holds the files under "files"
 */
record ProgramFinder(String name, Path home, List<Path> files) {
  private static final String COMMAND_FILE = "command.txt";
  private static final String ADVICE =
      " Put the command that starts it in a " + COMMAND_FILE + ", in a folder with the program.";

  private static final int MOST_MEGABYTES = 10;

  /** What runs a file with this ending. On Windows, python3 only opens the app store. */
  private static final Map<String, List<String>> RUNNERS =
      Map.of(
          "py", List.of(Launch.IS_WINDOWS ? "python" : "python3"),
          "js", List.of("node"),
          "sh", List.of("sh"),
          "jar", List.of(JavaBuild.JAVA, "-jar"));

  Entrant find() {
    List<Path> commands = those(files, file -> fileName(file).equalsIgnoreCase(COMMAND_FILE));
    if (!commands.isEmpty()) {
      return byCommand(only(commands));
    }
    List<JavaSource> sources =
        those(files, file -> ending(file).equals("java")).stream().map(JavaSource::new).toList();
    Path main = only(mainFiles(sources));
    for (JavaSource source : sources) {
      if (source.path.equals(main)) {
        return JavaBuild.compile(name, source, home.resolve("classes"), sources);
      }
    }
    List<String> words = new ArrayList<>(RUNNERS.getOrDefault(ending(main), List.of()));
    words.add(main.toString());
    return Entrant.ready(name, new Launch(words, main.getParent()), fileName(main));
  }

  private Entrant byCommand(Path file) {
    String command =
        UserFiles.read(file, 1)
            .lines()
            .map(String::strip)
            .filter(line -> !line.isEmpty() && !line.startsWith("#"))
            .findFirst()
            .orElseThrow(() -> new BadInputException("Its " + COMMAND_FILE + " is empty."));
    return Entrant.ready(name, Launch.shell(command, file.getParent()), command);
  }

  /** Source is preferred to what was built from it, and a marked main file to its helpers. */
  private List<Path> mainFiles(List<JavaSource> sources) {
    List<Path> scripts = those(files, file -> List.of("py", "js").contains(ending(file)));
    List<Path> marked = new ArrayList<>();
    sources.stream()
        .filter(one -> one.mainClass().isPresent())
        .forEach(one -> marked.add(one.path));
    marked.addAll(those(scripts, ProgramFinder::isMainScript));
    List<Path> built = those(files, ProgramFinder::isBuilt);
    return !marked.isEmpty() ? marked : !scripts.isEmpty() ? scripts : built;
  }

  private static boolean isMainScript(Path file) {
    return fileName(file).toLowerCase(Locale.ROOT).startsWith("main.")
        || UserFiles.readLoosely(file, MOST_MEGABYTES).contains("__main__");
  }

  private static boolean isBuilt(Path file) {
    if (RUNNERS.containsKey(ending(file))) {
      return true;
    }
    return Launch.IS_WINDOWS
        ? ending(file).equals("exe")
        : ending(file).isEmpty() && Files.isExecutable(file);
  }

  private Path only(List<Path> candidates) {
    if (candidates.isEmpty()) {
      throw new BadInputException("No program was found in it." + ADVICE);
    }
    if (candidates.size() > 1) {
      List<Path> names = candidates.stream().map(home.resolve("files")::relativize).toList();
      throw new BadInputException(
          "It holds several programs: " + Text.and(names, 5) + "." + ADVICE);
    }
    return candidates.get(0);
  }

  private static List<Path> those(List<Path> files, Predicate<Path> test) {
    return files.stream().filter(test).toList();
  }

  static String fileName(Path file) {
    return String.valueOf(file.getFileName());
  }

  static String ending(Path file) {
    String name = fileName(file);
    return name.contains(".")
        ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)
        : "";
  }
}
