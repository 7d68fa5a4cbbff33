package plyground.bench;

import javax.management.JMException;
import org.openjdk.jmh.annotations.Benchmark;
import plyground.experiment.Batch;
import plyground.local.HillClimbing;
import plyground.problems.queens.Queens;

/** Batches on one thread and on two, and of two sizes. */
public class BatchBench {
  private static final String THREADS = "plyground.threads";
  private static final int FEWER_RUNS = 10_000;

  @Benchmark
  public Batch<?> oneThread() {
    return sudoku(1);
  }

  @Benchmark
  public Batch<?> twoThreads() {
    return sudoku(2);
  }

  @Benchmark
  public Batch<?> smaller() {
    return queens(FEWER_RUNS);
  }

  @Benchmark
  public Batch<?> larger() {
    return queens(10 * FEWER_RUNS);
  }

  private static Batch<?> sudoku(int threads) {
    System.setProperty(THREADS, String.valueOf(threads));
    try {
      return Batch.run(SudokuBench.RUNS, 42, SudokuBench::climb);
    } finally {
      System.clearProperty(THREADS);
    }
  }

  /** Runs so short that the batch's own bookkeeping shows. */
  private static Batch<?> queens(int runs) {
    System.setProperty(THREADS, "1");
    try {
      return Batch.run(runs, 42, random -> HillClimbing.steepest().run(Queens.problem(8), random));
    } finally {
      System.clearProperty(THREADS);
    }
  }

  static void reportThreads(Jmh jmh, Report report) {
    if (Runtime.getRuntime().availableProcessors() < 2) {
      throw new Skipped("this machine has one core.");
    }
    Verify.same(
        "The digest of the table",
        sudoku(2).table().printAll().hashCode(),
        sudoku(1).table().printAll().hashCode());
    Class<?> type = BatchBench.class;
    new Race("Sudoku batch, two threads", "one thread")
        .report(jmh.measure(type, "twoThreads"), jmh.measure(type, "oneThread"), report);
  }

  static void reportScaling(Jmh jmh, Report report) throws JMException {
    var bench = new BatchBench();
    var growth = new Growth("A batch of 10,000 runs", report);
    growth.time(jmh.measure(BatchBench.class, "smaller"), jmh.measure(BatchBench.class, "larger"));
    growth.memory(bench::smaller, bench::larger);
  }
}
