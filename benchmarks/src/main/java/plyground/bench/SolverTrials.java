package plyground.bench;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import plyground.core.internal.Text;
import plyground.problems.connect.internal.Bitboard;
import plyground.problems.connect.internal.Solver;

/** The solver on Pons' six sets, with every score checked and an empty table for each position. */
final class SolverTrials {
  private static final List<String> HEADINGS =
      List.of("Set", "Positions", "Mean nodes", "Pons' mean", "Mean time", "Nodes a second");
  private static final int ALL = Integer.MAX_VALUE;
  private static final int NO_FIGURE = 0;

  /** After no moves, X wins with its last piece. */
  private static final String EMPTY_BOARD = " 1";

  /** A file of positions, how many of them a full and a short run take, and Pons' mean. */
  private record Positions(String name, int full, int brief, int ponsMean) {}

  private static final List<Positions> SETS =
      List.of(
          new Positions("L3_R1", ALL, ALL, 51),
          new Positions("L2_R1", ALL, ALL, 449),
          new Positions("L2_R2", ALL, ALL, 39_808),
          new Positions("L1_R1", ALL, ALL, 3_296),
          new Positions("L1_R2", ALL, 50, 1_187_923),
          new Positions("L1_R3", 20, 2, NO_FIGURE));

  private record Effort(int positions, long nodes, double seconds, long bytes) {
    Effort plus(Effort other) {
      return new Effort(
          positions + other.positions,
          nodes + other.nodes,
          seconds + other.seconds,
          bytes + other.bytes);
    }
  }

  private SolverTrials() {}

  static void report(boolean isShort, Report report) throws IOException {
    Path folder = Skipped.unlessSet("PLYGROUND_REFERENCE_DATA").resolve("connect4");
    solve(folder, "L2_R2", ALL); // warms the JVM up
    Effort total = new Effort(0, 0, 0, 0);
    for (Positions set : SETS) {
      Effort effort = solve(folder, set.name(), isShort ? set.brief() : set.full());
      add(
          report,
          set.name(),
          effort,
          set.ponsMean() == NO_FIGURE ? "" : Text.format("%,d", set.ponsMean()));
      total = total.plus(effort);
    }
    if (!isShort) {
      Effort effort = solve(List.of(EMPTY_BOARD));
      add(report, "The empty board", effort, "");
      total = total.plus(effort);
    }
    add(report, "All together", total, "");
  }

  private static void add(Report report, String name, Effort effort, String pons) {
    double positions = effort.positions();
    report.add(
        HEADINGS,
        name,
        Text.format("%,d", effort.positions()),
        Text.format("%,.0f", effort.nodes() / positions),
        pons,
        new Timing(effort.seconds() / positions, effort.bytes() / positions).toString(),
        millions(effort.nodes() / effort.seconds()));
  }

  private static String millions(double count) {
    return Units.rounded(count / 1e6) + " million";
  }

  private static Effort solve(Path folder, String name, int most) throws IOException {
    return solve(Files.readAllLines(folder.resolve("Test_" + name)).stream().limit(most).toList());
  }

  /** Each line is some moves, a space, and the score to expect. */
  private static Effort solve(List<String> lines) {
    var thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long bytes = thread.getCurrentThreadAllocatedBytes();
    long start = thread.getCurrentThreadCpuTime();
    long nodes = 0;
    for (String line : lines) {
      int space = line.indexOf(' ');
      Bitboard board = Bitboard.empty(Bitboard.MOST_ROWS, Bitboard.MOST_COLUMNS);
      for (int i = 0; i < space; i++) {
        board = board.play(line.charAt(i) - '0');
      }
      try (var solver = new Solver(board.rows(), board.columns())) {
        Verify.same(line, solver.score(board), Integer.valueOf(line.substring(space).strip()));
        nodes += solver.nodes();
      }
    }
    double seconds = (thread.getCurrentThreadCpuTime() - start) / 1e9;
    return new Effort(
        lines.size(), nodes, seconds, thread.getCurrentThreadAllocatedBytes() - bytes);
  }
}
