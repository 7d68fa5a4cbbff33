package plyground.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** Runs groups of benchmarks, and prints their figures as Markdown tables. */
@Command(
    name = "./plyground bench",
    description = "Measures the library beside its peers and baselines.")
public final class Main implements Callable<Integer> {
  /** The benchmarks that can be asked for by name. */
  enum Group {
    PATHS,
    TICTACTOE,
    QUEENS,
    CONNECT,
    SUDOKU,
    CONSTRAINTS,
    CHOCO,
    THREADS,
    SCALING,
    EARTHQUAKE,
    MONTECARLO,
    SOLVER,
    STARTUP,
    LIVE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Parameters(paramLabel = "GROUP", description = "${COMPLETION-CANDIDATES}; all by default")
  List<Group> groups = new ArrayList<>();

  @Option(names = "--short", description = "brief timings and small samples, for a first look")
  boolean isShort;

  @Option(names = "--write", description = "also replace the measured rows of docs/performance.md")
  boolean writes;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "show this help")
  boolean wantsHelp;

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new Main()).execute(arguments));
  }

  @Override
  public Integer call() throws Exception {
    if (isShort && writes) {
      throw new ParameterException(
          new CommandLine(new Main()), "The page holds full runs only: leave out --short.");
    }
    var report = new Report();
    Machine.describe(report);
    int status = 0;
    for (Group group : groups.isEmpty() ? List.of(Group.values()) : groups) {
      System.err.println("Measuring " + group + ".");
      try {
        measure(group, report);
      } catch (Skipped skipped) {
        System.err.println("Skipped " + group + ": " + skipped.getMessage());
      } catch (IllegalStateException | IOException failure) {
        System.err.println("FAILED " + group + ": " + failure);
        status = 1;
      }
    }
    System.out.print(report.markdown());
    if (writes) {
      report.update(home().resolve("docs/performance.md"));
    }
    return status;
  }

  private void measure(Group group, Report report) throws Exception {
    var jmh = new Jmh(isShort);
    switch (group) {
      case PATHS -> PathBench.report(jmh, report);
      case TICTACTOE -> TicTacToeBench.report(jmh, report);
      case QUEENS -> QueensBench.report(jmh, report);
      case CONNECT -> ConnectBench.report(jmh, report);
      case SUDOKU -> SudokuBench.report(jmh, report);
      case CONSTRAINTS -> ConstraintBench.report(jmh, report);
      case CHOCO -> ChocoBench.report(jmh, report);
      case THREADS -> BatchBench.reportThreads(jmh, report);
      case SCALING -> {
        BatchBench.reportScaling(jmh, report);
        TreeBench.report(jmh, report);
      }
      case EARTHQUAKE -> EarthquakeTrials.report(isShort, report);
      case MONTECARLO -> MonteCarloTrials.report(isShort, report);
      case SOLVER -> SolverTrials.report(isShort, report);
      case STARTUP -> Startup.report(isShort, report);
      case LIVE -> LiveWaits.report(isShort, report);
    }
  }

  static Path home() {
    return Skipped.unlessSet("PLYGROUND_HOME");
  }
}
