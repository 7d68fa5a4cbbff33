package plyground.bench;

import aima.core.search.csp.CSP;
import aima.core.search.csp.ImprovedBacktrackingStrategy;
import aima.core.search.csp.ImprovedBacktrackingStrategy.Inference;
import aima.core.search.csp.ImprovedBacktrackingStrategy.Selection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import plyground.constraint.Assignment;
import plyground.constraint.Backtracking;
import plyground.constraint.Csp;
import plyground.constraint.MinConflicts;
import plyground.problems.queens.Queens;
import plyground.problems.sudoku.Sudoku;

/**
 * Backtracking beside aima-core, with the same inference, heuristics and order on both sides, which
 * must find the same solutions. Both sides' times include making the problem.
 */
@State(Scope.Benchmark)
public class ConstraintBench {
  private static final List<String> HEADINGS = List.of("Work", "Plyground");
  private static final int QUEENS = 20;
  private static final int HARD_RACED = 10;
  private static final int MANY_QUEENS = 1_000;

  private List<Sudoku> hard = List.of();
  private List<Sudoku> easy = List.of();

  @Benchmark
  public Object plainQueens() {
    return solve(Backtracking.plain(), Queens.problem(QUEENS).asCsp());
  }

  @Benchmark
  public Object aimaPlainQueens() {
    return solve(Inference.NONE, Selection.DEFAULT_ORDER, AimaCsp.queens(QUEENS));
  }

  @Benchmark
  public Object checkedQueens() {
    return solve(Backtracking.forwardChecking(), Queens.problem(QUEENS).asCsp());
  }

  @Benchmark
  public Object aimaCheckedQueens() {
    return solve(Inference.FORWARD_CHECKING, Selection.DEFAULT_ORDER, AimaCsp.queens(QUEENS));
  }

  @Benchmark
  public Object checkedHard() {
    return solve(Backtracking.forwardChecking(), hard().subList(0, HARD_RACED));
  }

  @Benchmark
  public Object aimaCheckedHard() {
    return solve(Inference.FORWARD_CHECKING, hard().subList(0, HARD_RACED));
  }

  @Benchmark
  public Object maintainedHard() {
    return solve(Backtracking.maintainingArcs(), hard().subList(0, HARD_RACED));
  }

  @Benchmark
  public Object aimaMaintainedHard() {
    return solve(Inference.AC3, hard().subList(0, HARD_RACED));
  }

  @Benchmark
  public Object maintainedEasy() {
    return solve(Backtracking.maintainingArcs(), easy());
  }

  @Benchmark
  public Object aimaMaintainedEasy() {
    return solve(Inference.AC3, easy());
  }

  @Benchmark
  public List<Map<String, Object>> allHard() {
    return solve(Backtracking.maintainingArcs(), hard());
  }

  @Benchmark
  public Assignment manyQueens() {
    return MinConflicts.of(10_000).run(Queens.problem(MANY_QUEENS).asCsp(), new Random(1)).state();
  }

  /**
   * The rows that need no reference data come first, so that they are kept if the rest is skipped.
   */
  static void report(Jmh jmh, Report report) {
    var bench = new ConstraintBench();
    reportQueens(bench, jmh, report);
    reportSudokus(bench, jmh, report);
  }

  private static void reportQueens(ConstraintBench bench, Jmh jmh, Report report) {
    race(
        "20 queens, plain backtracking",
        "PlainQueens",
        bench::plainQueens,
        bench::aimaPlainQueens,
        jmh,
        report);
    race(
        "20 queens, forward checking",
        "CheckedQueens",
        bench::checkedQueens,
        bench::aimaCheckedQueens,
        jmh,
        report);
    Assignment queens = bench.manyQueens();
    int[] rows =
        queens.csp().variables().stream().mapToInt(x -> (Integer) queens.value(x)).toArray();
    Verify.same("Attacks among 1,000 queens", Queens.board(rows).attackingPairs(), 0);
    report.add(
        HEADINGS,
        "Min-conflicts on 1,000 queens",
        jmh.measure(ConstraintBench.class, "manyQueens").toString());
  }

  private static void reportSudokus(ConstraintBench bench, Jmh jmh, Report report) {
    race(
        "10 hard sudokus, forward checking and MRV",
        "CheckedHard",
        bench::checkedHard,
        bench::aimaCheckedHard,
        jmh,
        report);
    race(
        "10 hard sudokus, maintaining arcs and MRV",
        "MaintainedHard",
        bench::maintainedHard,
        bench::aimaMaintainedHard,
        jmh,
        report);
    race(
        "50 easy sudokus, maintaining arcs and MRV",
        "MaintainedEasy",
        bench::maintainedEasy,
        bench::aimaMaintainedEasy,
        jmh,
        report);
    List<Map<String, Object>> solutions = bench.allHard();
    for (int i = 0; i < solutions.size(); i++) {
      int[][] grid = bench.hard().get(i).solutions(1).get(0).grid();
      for (int cell = 0; cell < 81; cell++) {
        String name = new Sudoku.Cell(cell / 9 + 1, cell % 9 + 1).toString();
        Verify.same(
            name + " of puzzle " + (i + 1),
            solutions.get(i).getOrDefault(name, 0),
            grid[cell / 9][cell % 9]);
      }
    }
    report.add(
        HEADINGS,
        "All 95 hard sudokus, maintaining arcs and MRV",
        jmh.measureSlow(ConstraintBench.class, "allHard").toString());
  }

  private static void race(
      String work,
      String name,
      Supplier<Object> ours,
      Supplier<Object> theirs,
      Jmh jmh,
      Report report) {
    Verify.same(work, ours.get(), theirs.get());
    String own = Character.toLowerCase(name.charAt(0)) + name.substring(1);
    new Race(work, "aima-core")
        .report(
            jmh.measure(ConstraintBench.class, own),
            jmh.measure(ConstraintBench.class, "aima" + name),
            report);
  }

  private List<Sudoku> hard() {
    hard = hard.isEmpty() ? read("norvig-top95.txt") : hard;
    return hard;
  }

  private List<Sudoku> easy() {
    easy = easy.isEmpty() ? read("norvig-easy50.txt") : easy;
    return easy;
  }

  static List<Sudoku> read(String file) {
    return Sudoku.read(
        Skipped.unlessSet("PLYGROUND_REFERENCE_DATA").resolve("sudoku").resolve(file));
  }

  private static List<Map<String, Object>> solve(Backtracking search, List<Sudoku> puzzles) {
    return puzzles.stream().map(puzzle -> solve(search.mrv(), puzzle.asCsp())).toList();
  }

  private static List<Map<String, Object>> solve(Inference inference, List<Sudoku> puzzles) {
    return puzzles.stream()
        .map(puzzle -> solve(inference, Selection.MRV, AimaCsp.sudoku(puzzle.grid())))
        .toList();
  }

  private static Map<String, Object> solve(Backtracking search, Csp csp) {
    return csp.variables().stream()
        .collect(Collectors.toMap(name -> name, search.solve(csp).solution()::value));
  }

  private static Map<String, Object> solve(Inference inference, Selection selection, CSP csp) {
    var strategy = new ImprovedBacktrackingStrategy();
    strategy.setInference(inference);
    strategy.setVariableSelection(selection);
    return csp.getVariables().stream()
        .collect(Collectors.toMap(x -> x.getName(), strategy.solve(csp)::getAssignment));
  }
}
