package plyground.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import plyground.core.BadInputException;

/**
 * The programs of a class: one file, folder or zip each. They run in copies, so that none changes
 * what was handed in. The copies are removed on {@link #close}, or when the JVM ends.
 */
final class ClassFolder implements AutoCloseable {
  private static final int MOST_ENTRIES = 200;

  private final Optional<Confinement> confinement;
  private final Path scratch;
  private final Thread cleaner = new Thread(this::removeCopies);
  private final List<Entrant> entrants = new ArrayList<>();
  private final List<String> leftOut = new ArrayList<>();

  private ClassFolder(Optional<Confinement> confinement) throws IOException {
    this.confinement = confinement;
    scratch = Files.createTempDirectory("plyground-class-");
    Runtime.getRuntime().addShutdownHook(cleaner);
  }

  static ClassFolder open(Path folder, Optional<Confinement> confinement) {
    try (Stream<Path> listed = Files.list(folder)) {
      List<Path> entries = listed.filter(entry -> !WorkingCopy.isLitter(entry)).sorted().toList();
      if (entries.size() > MOST_ENTRIES) {
        throw new BadInputException(
            folder + " holds over " + MOST_ENTRIES + " entries. Split the class into groups.");
      }
      ClassFolder opened = new ClassFolder(confinement);
      entries.forEach(entry -> opened.enter(entry, nameOf(entry, entries)));
      return opened;
    } catch (IOException | UncheckedIOException e) {
      throw new BadInputException("Cannot read the folder " + folder + ": " + e.getMessage());
    }
  }

  List<Entrant> entrants() {
    return entrants;
  }

  /** For each entry that holds no program, its name and why. */
  List<String> leftOut() {
    return leftOut;
  }

  /** The name without its ending, unless another entry would then have the same. */
  private static String nameOf(Path entry, List<Path> all) {
    boolean isShared = all.stream().filter(other -> stem(other).equals(stem(entry))).count() > 1;
    return Forfeit.printable(isShared ? entry.getFileName().toString() : stem(entry))
        .replace('\n', ' ');
  }

  private static String stem(Path entry) {
    String name = entry.getFileName().toString();
    return Files.isDirectory(entry) ? name : name.replaceFirst("\\.\\w{1,4}$", "");
  }

  private void enter(Path entry, String name) {
    Path home = scratch.resolve(String.valueOf(entrants.size() + leftOut.size()));
    try {
      List<Path> files = WorkingCopy.make(entry, home.resolve("files"));
      Entrant found = new ProgramFinder(name, home, files).find();
      Optional<Launch> launch =
          found.launch().map(bare -> confinement.map(it -> it.around(bare, home)).orElse(bare));
      entrants.add(new Entrant(name, launch, found.note()));
    } catch (BadInputException e) {
      leftOut.add(Forfeit.printable(entry.getFileName() + ": " + e.getMessage()));
    }
  }

  @Override
  public void close() {
    removeCopies();
    try {
      Runtime.getRuntime().removeShutdownHook(cleaner);
    } catch (IllegalStateException shuttingDown) {
      ProcessFamily.checkNotShuttingDown();
    }
  }

  /** Whatever cannot be removed is left to the system, which clears its temporary folder. */
  private synchronized void removeCopies() {
    try (Stream<Path> all = Files.walk(scratch)) {
      all.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
    } catch (IOException | UncheckedIOException e) {
      scratch.toFile().delete();
    }
  }
}
