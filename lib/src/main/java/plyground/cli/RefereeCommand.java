package plyground.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import plyground.core.BadInputException;
import plyground.core.internal.Require;

/** {@code plyground referee}: plays two programs against each other, or checks one. */
@Command(
    name = "referee",
    sortOptions = false,
    customSynopsis = "plyground referee [OPTIONS] \"COMMAND\" [\"COMMAND\"]",
    description = {
      "Referee Connect Earthquake between two programs, or check one against the protocol.",
      "The exit status is 1 if a program forfeits a game."
    })
final class RefereeCommand implements Callable<Integer> {
  private static final int MOST_ROUNDS = 1000;
  private static final int MOST_GAMES = 10_000;
  private static final int MOST_SECONDS = 3600;

  @Parameters(
      paramLabel = "COMMAND",
      arity = "0..*",
      description = "A shell command that starts a program, such as \"python3 quake.py\".")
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

  @Spec
  @SuppressWarnings("NullAway.Init") // picocli sets it
  CommandSpec spec;

  @Override
  public Integer call() {
    checkArguments();
    Duration time = Duration.ofMillis(Math.round(timeout * 1000));
    PrintWriter out = spec.commandLine().getOut();
    boolean isClean =
        commands.size() == 1
            ? new Audition(time, rounds, new Die(seed), out).check(commands.get(0))
            : new Duel(time, rounds, new Die(seed), out).play(commands, games == null ? 2 : games);
    return isClean ? 0 : 1;
  }

  private void checkArguments() {
    if (commands.isEmpty() || commands.size() > 2 || commands.stream().anyMatch(String::isBlank)) {
      throw new BadInputException(
          "Give one command to check, or two to play each other, each in quotation marks:\n"
              + "  plyground referee \"java Quake\" \"python3 quake.py\"");
    }
    Require.between("--rounds", rounds, 1, MOST_ROUNDS);
    if (!(timeout >= 0.001 && timeout <= MOST_SECONDS)) {
      throw new BadInputException(
          "--timeout must be from 0.001 to " + MOST_SECONDS + " seconds, not " + timeout + ".");
    }
    if (games != null) {
      Require.between("--games", games, 1, MOST_GAMES);
      if (commands.size() == 1) {
        throw new BadInputException("--games needs two programs. One is checked in eight games.");
      }
    }
  }
}
