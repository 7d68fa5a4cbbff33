package plyground.core.internal;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * The system's wall around a command: bubblewrap, on Linux. Behind it a command sees the system and
 * this Java, an empty /tmp, and the folders that it is given. It has no network, sees no other
 * process, and inherits no environment variable but its language.
 *
 * <p>All that the command starts ends with it. It also ends with the <em>thread</em> that started
 * it, so start it from one that lasts.
 */
public final class Wall {
  private static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));
  private static final int SECONDS_TO_START = 30;

  private final Path bubblewrap;
  private final List<Path> system = system();

  private Wall(Path bubblewrap) {
    this.bubblewrap = bubblewrap;
  }

  /** The wall, unless it is missing or Java does not start behind it, as in many containers. */
  public static Optional<Wall> find() {
    return program("bwrap").map(Wall::new).filter(Wall::startsJava);
  }

  /** The real file of a program on the PATH. */
  public static Optional<Path> program(String name) {
    String path = Objects.requireNonNullElse(System.getenv("PATH"), "");
    return Stream.of(path.split(File.pathSeparator, -1))
        .map(folder -> new File(folder, name))
        .filter(file -> file.isAbsolute() && file.isFile() && file.canExecute())
        .findFirst()
        .map(file -> real(file.toPath()));
  }

  /**
   * The words to put before a command, which then runs in {@code start}. Read-only folders that are
   * called bin come first on its PATH.
   */
  public List<String> prefix(List<Path> readOnly, List<Path> writable, Path start) {
    List<String> path = new ArrayList<>(List.of(JAVA_HOME + "/bin"));
    readOnly.stream().filter(one -> one.endsWith("bin")).forEach(one -> path.add(one.toString()));
    path.add("/usr/local/bin:/usr/bin:/bin");
    List<String> words = new ArrayList<>(List.of("/usr/bin/env", "-i", "HOME=/tmp"));
    words.add("PATH=" + String.join(":", path));
    Stream.of("LANG", "LC_ALL", "LC_CTYPE")
        .filter(name -> System.getenv(name) != null)
        .forEach(name -> words.add(name + "=" + System.getenv(name)));
    words.addAll(List.of(bubblewrap.toString(), "--unshare-all", "--cap-drop", "ALL"));
    words.addAll(List.of("--die-with-parent", "--new-session"));
    words.addAll(List.of("--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"));
    bind(words, "--ro-bind-try", system);
    bind(words, "--ro-bind-try", readOnly);
    bind(words, "--bind", writable);
    words.addAll(List.of("--remount-ro", "/", "--chdir", start.toAbsolutePath().toString(), "--"));
    return words;
  }

  /** Whether a command with these read-only folders could read the file, now or once it is made. */
  public boolean shows(Path file, List<Path> readOnly) {
    return Stream.concat(system.stream(), readOnly.stream())
        .anyMatch(folder -> real(file).startsWith(real(folder)));
  }

  private static void bind(List<String> words, String option, List<Path> folders) {
    for (Path folder : folders) {
      String name = folder.toAbsolutePath().toString();
      words.addAll(List.of(option, name, name));
    }
  }

  /** Of /etc, only what programs need to start: the rest may hold passwords. */
  private static List<Path> system() {
    List<Path> folders = new ArrayList<>();
    Stream.of("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64")
        .map(Path::of)
        .forEach(folders::add);
    String needed = "alternatives|ld\\.so\\..*|localtime|fonts|java.*|crypto-policies";
    File[] settings = new File("/etc").listFiles((folder, name) -> name.matches(needed));
    Stream.ofNullable(settings).flatMap(Stream::of).map(File::toPath).forEach(folders::add);
    // Conda's Java lies among the libraries that it needs.
    folders.add(JAVA_HOME.endsWith("lib/jvm") ? JAVA_HOME.resolve("..").normalize() : JAVA_HOME);
    return folders;
  }

  private static Path real(Path file) {
    try {
      return file.toFile().getCanonicalFile().toPath();
    } catch (IOException e) {
      return file.toAbsolutePath();
    }
  }

  private boolean startsJava() {
    List<String> words = new ArrayList<>(prefix(List.of(), List.of(), Path.of("/")));
    words.addAll(List.of(JAVA_HOME + "/bin/java", "-version"));
    try {
      Process trial =
          new ProcessBuilder(words)
              .redirectErrorStream(true)
              .redirectOutput(Redirect.DISCARD)
              .start();
      try {
        return trial.waitFor(SECONDS_TO_START, TimeUnit.SECONDS) && trial.exitValue() == 0;
      } finally {
        trial.destroyForcibly();
      }
    } catch (IOException e) {
      return false;
    } catch (InterruptedException e) {
      throw Interrupts.stopped();
    }
  }
}
