package plyground.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import plyground.core.BadInputException;
import plyground.core.internal.Wall;

/**
 * Keeps each program of a class to its own copy.
 *
 * @param interpreters the folders of the Python and the Node.js on the PATH
 */
record Confinement(Wall wall, List<Path> interpreters) {
  /** Refuses if there is no wall, or if it would show one of these folders to the programs. */
  static Confinement hiding(List<Path> folders) {
    Wall wall =
        Wall.find()
            .orElseThrow(
                () ->
                    new BadInputException(
                        """
                        The programs cannot be confined: bubblewrap (bwrap) is missing, or does not start here.
                        On Linux, install the package bubblewrap. Or add --unconfined: each program can \
                        then read and change your files, its rivals and the results.\
                        """));
    List<Path> interpreters =
        Stream.of("python3", "node")
            .flatMap(name -> Wall.program(name).map(Path::getParent).stream())
            .filter(bin -> bin.endsWith("bin") && !wall.shows(bin, List.of()))
            .flatMap(bin -> Stream.of(bin, bin.resolveSibling("lib")))
            .distinct()
            .toList();
    for (Path folder : folders) {
      if (wall.shows(folder, interpreters)) {
        throw new BadInputException(
            folder
                + " lies among the files of the system, Java or Python, which every program can"
                + " read. Use a folder elsewhere.");
      }
    }
    return new Confinement(wall, interpreters);
  }

  /** The same program, which can write only to {@code home}. */
  Launch around(Launch launch, Path home) {
    Path start = Objects.requireNonNullElse(launch.folder(), home);
    List<String> words = new ArrayList<>(wall.prefix(interpreters, List.of(home), start));
    words.addAll(launch.words());
    return new Launch(words, null);
  }
}
