// Connect Earthquake's expectiminimax and its alpha-beta pruning are in
// plyground/adversarial/internal/search/DeepeningStarSearch.java.
// EarthquakeCommand.java names the methods.
package plyground.cli;

import java.util.concurrent.CancellationException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import plyground.core.BadInputException;

/** The jar's entry point, which runs one of the terminal commands. */
@Command(
    name = "plyground",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {EarthquakeCommand.class, RefereeCommand.class})
public final class Main {
  private static final int INTERRUPTED = 130;

  @CommandLine.Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private Main() {}

  /** Runs a command, and exits with its status: 2 if the command line is wrong. */
  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    return new CommandLine(new Main())
        .setExpandAtFiles(false)
        .setExecutionExceptionHandler(Main::explain);
  }

  private static int explain(Exception problem, CommandLine command, ParseResult parsed)
      throws Exception {
    if (problem instanceof CancellationException) {
      return INTERRUPTED;
    }
    if (problem instanceof BadInputException) {
      command.getErr().println(problem.getMessage());
      command.getErr().flush();
      return CommandLine.ExitCode.USAGE;
    }
    throw problem;
  }
}
