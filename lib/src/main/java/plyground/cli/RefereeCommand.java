package plyground.cli;

import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import plyground.core.BadInputException;
import plyground.core.internal.Require;

/** {@code plyground referee}: checks one program, or plays two or a whole class. */
@Command(
    name = "referee",
    sortOptions = false,
    customSynopsis = {
      "plyground referee [OPTIONS] \"COMMAND\" [\"COMMAND\"]",
      "       plyground referee [OPTIONS] FOLDER"
    },
    description = {
      "Referee Connect Earthquake. One program is checked against the protocol, two play each"
          + " other, and a folder of programs plays a round robin.",
      "The exit status is 1 if a program forfeits a game."
    })
final class RefereeCommand implements Callable<Integer> {
  private static final int MOST_ROUNDS = 1000;
  private static final int MOST_GAMES = 10_000;
  private static final int MOST_SECONDS = 3600;
  private static final int MOST_JOBS = 64;

  /** A seed that the referee picks is printed, so it should be short. */
  private static final int MOST_SEED = 1_000_000;

  @Parameters(
      paramLabel = "COMMAND",
      arity = "0..*",
      description =
          "A shell command that starts a program, such as \"python3 quake.py\". Or a folder with a file, a folder or a zip for each program.")
  List<String> commands = new ArrayList<>();

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "Games between two programs, which take turns to go first. Default: 2.")
  @Nullable Integer games;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "Rounds after which a game is unfinished. Default: 100.")
  int rounds = 100;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Time to start up, and to reply to each answer. Default: 10.")
  double timeout = 10;

  @Option(names = "--seed", paramLabel = "N", description = "Repeat the referee's rolls.")
  @Nullable Long seed;

  @Option(
      names = "--out",
      paramLabel = "FOLDER",
      description = "Save a round robin's standings, and the record of every game, here.")
  @Nullable Path results;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "Games of a round robin to play at once. Default: 1.")
  @Nullable Integer jobs;

  @Option(
      names = "--unconfined",
      description = "Run a round robin's programs with your own rights, and not behind bubblewrap.")
  boolean isUnconfined;

  @Spec
  @SuppressWarnings("NullAway.Init") // picocli sets it
  CommandSpec spec;

  @Override
  public Integer call() {
    checkArguments();
    Duration time = Duration.ofMillis(Math.round(timeout * 1000));
    PrintWriter out = spec.commandLine().getOut();
    if (isTournament()) {
      int each = games == null ? 2 : games;
      long rolls = seed == null ? new Random().nextInt(MOST_SEED) : seed;
      RoundRobin roundRobin = new RoundRobin(time, rounds, each, rolls, jobs == null ? 1 : jobs);
      Optional<TournamentFiles> records = Optional.ofNullable(results).map(TournamentFiles::new);
      ClassTournament tournament = new ClassTournament(roundRobin, records, out);
      return tournament.play(Path.of(commands.get(0)), !isUnconfined) ? 0 : 1;
    }
    boolean isClean =
        commands.size() == 1
            ? new ProtocolCheck(
                    Launch.shell(commands.get(0), null), time, rounds, new Die(seed), out)
                .check()
            : new Duel(time, rounds, new Die(seed), out).play(commands, games == null ? 2 : games);
    if (!isClean && commands.size() == 1 && isOneUnknownWord(commands.get(0))) {
      out.println("If you meant a folder of programs: there is no folder " + commands.get(0) + ".");
      out.flush();
    }
    return isClean ? 0 : 1;
  }

  private static boolean isOneUnknownWord(String command) {
    return !command.contains(" ") && !new File(command).exists();
  }

  private boolean isTournament() {
    return commands.size() == 1 && new File(commands.get(0)).isDirectory();
  }

  private void checkArguments() {
    if (commands.isEmpty() || commands.size() > 2 || commands.stream().anyMatch(String::isBlank)) {
      throw new BadInputException(
          """
          Give one command to check, or two to play each other, each in quotation marks:
            plyground referee "java Quake" "python3 quake.py"
          For a round robin, give the folder that holds the programs.\
          """);
    }
    String first = commands.get(0);
    if (first.matches("(?i).*\\.zip") && new File(first).isFile()) {
      throw new BadInputException(
          first + " is a zip. Unpack it, and give the folder that holds the programs.");
    }
    Require.between("--rounds", rounds, 1, MOST_ROUNDS);
    if (!(timeout >= 0.001 && timeout <= MOST_SECONDS)) {
      throw new BadInputException(
          "--timeout must be from 0.001 to " + MOST_SECONDS + " seconds, not " + timeout + ".");
    }
    if (games != null) {
      Require.between("--games", games, 1, MOST_GAMES);
      if (commands.size() == 1 && !isTournament()) {
        throw new BadInputException(
            "--games needs two programs. The check of one chooses its own games.");
      }
    }
    checkTournament();
  }

  private void checkTournament() {
    if (!isTournament() && (results != null || jobs != null || isUnconfined)) {
      throw new BadInputException(
          "--out, --jobs and --unconfined are for a round robin, but "
              + commands.get(0)
              + " is not a folder.");
    }
    if (isTournament() && games != null && games % 2 != 0) {
      throw new BadInputException(
          "--games must be even in a round robin, so that each pair plays from both seats.");
    }
    if (jobs != null) {
      Require.between("--jobs", jobs, 1, MOST_JOBS);
    }
  }
}
