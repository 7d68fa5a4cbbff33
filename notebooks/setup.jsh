// Loads the library into a notebook. Its first cell is: %load setup.jsh
import java.nio.file.Files;
import java.nio.file.Path;
{
  Path jar = Path.of(Files.exists(Path.of("../pom.xml")) ? "../lib/target" : "../lib", "plyground.jar");
  if (!Files.isRegularFile(jar)) {
    throw new IllegalStateException(
        "The library " + jar + " is missing. Keep this notebook in the kit's notebooks folder and"
            + " start with ./plyground lab, which builds it (or run: mvn -Dquick -DskipTests package)."
            + " Then run this cell again.");
  }
  lineMagic("jars", List.of(jar.toString()));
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
