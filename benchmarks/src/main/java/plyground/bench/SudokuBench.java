package plyground.bench;

import java.util.Arrays;
import java.util.Random;
import java.util.function.Function;
import org.openjdk.jmh.annotations.Benchmark;
import plyground.local.HillClimbing;
import plyground.local.Problem;
import plyground.local.Run;
import plyground.problems.sudoku.Sudoku;

/** Hill climbing on 9 × 9 puzzles with 40 clues, 10 sideways moves and 10 restarts. */
public class SudokuBench {
  static final int RUNS = 1_000;
  private static final HillClimbing CLIMBER = HillClimbing.steepest().sideways(10).restarts(10);

  static Run<?> climb(Random random) {
    return climb(random, puzzle -> puzzle);
  }

  private static Run<?> climb(Random random, Function<Sudoku, Problem<?, ?>> representation) {
    return CLIMBER.run(representation.apply(Sudoku.random(3, 40, random)), random);
  }

  @Benchmark
  public long runs() {
    return fingerprint(puzzle -> puzzle);
  }

  @Benchmark
  public long plainRuns() {
    return fingerprint(PlainSudoku::new);
  }

  /** A digest of every run's error curve and evaluations. */
  private static long fingerprint(Function<Sudoku, Problem<?, ?>> representation) {
    var random = new Random(42);
    long digest = 0;
    for (int i = 0; i < RUNS; i++) {
      Run<?> run = climb(random, representation);
      digest = 31 * digest + Arrays.hashCode(run.costs()) + run.evaluations();
    }
    return digest;
  }

  static void report(Jmh jmh, Report report) {
    var bench = new SudokuBench();
    Verify.same("The digest of the runs", bench.runs(), bench.plainRuns());
    Class<?> type = SudokuBench.class;
    new Race("Sudoku, 1,000 runs", "copy and recount")
        .report(jmh.measure(type, "runs"), jmh.measureSlow(type, "plainRuns"), report);
  }
}
