package plyground.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import plyground.adversarial.Agent;
import plyground.core.internal.Text;
import plyground.problems.connect.ConnectFour;
import plyground.problems.connect.ConnectK;

/** How fast Monte Carlo tree search plays Connect Four out, and how often it keeps a win. */
final class MonteCarloTrials {
  private static final List<String> HEADINGS = List.of("Monte Carlo tree search", "Measured");
  private static final ConnectK EMPTY = ConnectK.empty(6, 7, 4);
  private static final int PLAYOUTS = 10_000;

  private MonteCarloTrials() {}

  static void report(boolean isShort, Report report) throws IOException {
    speed(isShort ? 9 : 101, report);
    Path set = Skipped.unlessSet("PLYGROUND_REFERENCE_DATA").resolve("connect4/Test_L3_R1");
    strength(
        Files.readAllLines(set).stream().limit(isShort ? 50 : Long.MAX_VALUE).toList(), report);
  }

  /** The two take turns, so that a busy machine slows both alike. Half the rounds only warm up. */
  private static void speed(int rounds, Report report) {
    ThreadMXBean thread = ManagementFactory.getThreadMXBean();
    var random = new Random(1);
    double[] bare = new double[rounds];
    double[] searching = new double[rounds];
    for (int round = -rounds; round < rounds; round++) {
      long start = thread.getCurrentThreadCpuTime();
      Verify.same("Whether X wins more random games than O", randomGames(random) > 0, true);
      long middle = thread.getCurrentThreadCpuTime();
      Verify.same(
          "The playouts",
          Agent.monteCarlo(PLAYOUTS).decide(EMPTY, random).leaves(),
          (long) PLAYOUTS);
      bare[Math.max(round, 0)] = PLAYOUTS * 1e9 / (middle - start);
      searching[Math.max(round, 0)] = PLAYOUTS * 1e9 / (thread.getCurrentThreadCpuTime() - middle);
    }
    report.add(
        HEADINGS,
        "Bare random games from the empty board",
        Text.format("%,.0f a second", Units.round(median(bare))));
    double share = median(searching) / median(bare);
    report.add(
        HEADINGS,
        "Playouts inside the search",
        Text.format("%,.0f a second: %.0f%% of that", Units.round(median(searching)), 100 * share));
  }

  private static double randomGames(Random random) {
    double total = 0;
    for (int game = 0; game < PLAYOUTS; game++) {
      ConnectK board = EMPTY;
      while (!board.isOver()) {
        List<Integer> moves = board.moves();
        board = board.play(moves.get(random.nextInt(moves.size())));
      }
      total += board.utility();
    }
    return total;
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }

  /** Each line is some moves, a space, and a score that is positive if the mover can win. */
  private static void strength(List<String> lines, Report report) {
    var random = new Random(1);
    int won = 0;
    int kept = 0;
    for (String line : lines) {
      int space = line.indexOf(' ');
      if (Integer.parseInt(line.substring(space).strip()) > 0) {
        ConnectK board = EMPTY.after(line.substring(0, space));
        ConnectK next =
            board.play((Integer) Agent.monteCarlo(PLAYOUTS).decide(board, random).move());
        won++;
        kept += (next.isOver() ? next.utility() != 0 : ConnectFour.score(next) < 0) ? 1 : 0;
      }
    }
    report.add(
        HEADINGS,
        Text.format("Won positions of L3_R1 in which %,d playouts keep the win", PLAYOUTS),
        Text.format("%d of %d: %.1f%%", kept, won, 100.0 * kept / won));
  }
}
