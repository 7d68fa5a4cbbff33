// Loads the library into a notebook. Its first cell is: %load setup.jsh
// Each statement and import is compiled on its own and adds to the wait, so keep them few.
import java.nio.file.*;
if (System.getProperty("plyground.jar") == null) {
  boolean isCheckout = Files.exists(Path.of("../pom.xml"));
  Path jar = Path.of(isCheckout ? "../lib/target" : "../lib", "plyground.jar");
  if (!Files.isRegularFile(jar)) {
    throw new IllegalStateException(
        "The library " + jar + " is missing. Keep this notebook in the kit's notebooks folder and"
            + " start with ./plyground lab, which builds it (or run: mvn -Dquick -DskipTests package)."
            + " Then run this cell again.");
  }
  if (isCheckout && Files.isWritable(Path.of(".."))) {
    // The kernel reads the jar again for every cell, so it gets a copy that no rebuild replaces.
    Path copies = Files.createDirectories(Path.of("../.plyground/jars"));
    Path copy = copies.resolve(Files.getLastModifiedTime(jar).toMillis() + ".jar");
    if (!Files.exists(copy)) {
      Path draft = Files.copy(jar, copies.resolve(UUID.randomUUID() + ".tmp"));
      Files.move(draft, copy, StandardCopyOption.ATOMIC_MOVE);
    }
    jar = copy;
  }
  getKernelInstance().addToClasspath(jar.toAbsolutePath().toString());
  System.setProperty("plyground.jar", jar.toString());
}
import java.time.Duration;
import java.util.function.*;
import java.util.stream.*;
import java.util.random.RandomGenerator;
import tech.tablesaw.api.Table;
import plyground.core.*;
import plyground.game.*;
import plyground.adversarial.*;
import plyground.local.*;
import plyground.problems.tictactwist.*;
import plyground.problems.yahtzee.*;
import plyground.problems.sudoku.*;
import plyground.problems.connect.*;
import plyground.problems.queens.*;
import plyground.problems.earthquake.*;
import plyground.experiment.*;
import plyground.view.*;
import plyground.exercise.*;
plyground.jupyter.Notebook.connect(getKernelInstance());
