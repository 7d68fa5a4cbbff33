package plyground.bench;

import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.variables.IntVar;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import plyground.constraint.Assignment;
import plyground.constraint.Backtracking;
import plyground.constraint.Csp;
import plyground.problems.queens.Queens;
import plyground.problems.sudoku.Sudoku;

/**
 * Backtracking beside Choco, which must give the same answers. Both sides take the variable with
 * the fewest values first, and both sides' times include making the problem.
 */
@State(Scope.Benchmark)
public class ChocoBench {
  private static final int QUEENS = 11;
  private static final String LETTERS = "SENDMORY";

  private List<Sudoku> hard = List.of();

  @Benchmark
  public Object money() {
    Csp csp =
        Csp.parse(
            "S, E, N, D, M, O, R, Y in 0..9; alldiff(S, E, N, D, M, O, R, Y); S != 0; M != 0;"
                + "1000*S + 100*E + 10*N + D + 1000*M + 100*O + 10*R + E = 10000*M + 1000*O + 100*N + 10*E + Y");
    return csp.variables().stream()
        .map(Backtracking.maintainingArcs().mrv().solve(csp).solution()::value)
        .toList();
  }

  @Benchmark
  public Object chocoMoney() {
    Model model = new Model();
    IntVar[] digits =
        LETTERS
            .chars()
            .mapToObj(c -> model.intVar(c == 'S' || c == 'M' ? 1 : 0, 9))
            .toArray(IntVar[]::new);
    model.allDifferent(digits).post();
    model.scalar(digits, new int[] {1000, 91, -90, 1, -9000, -900, 10, -1}, "=", 0).post();
    return solve(model, digits);
  }

  @Benchmark
  public Object sudokus() {
    Backtracking search = Backtracking.maintainingArcs().wholeAllDifferent().mrv();
    return hard().stream()
        .map(
            puzzle -> {
              Assignment solution = search.solve(puzzle.asCsp()).solution();
              return IntStream.range(0, 81)
                  .mapToObj(i -> solution.value(new Sudoku.Cell(i / 9 + 1, i % 9 + 1).toString()))
                  .toList();
            })
        .toList();
  }

  @Benchmark
  public Object chocoSudokus() {
    return hard().stream().map(puzzle -> sudoku(puzzle.grid())).toList();
  }

  private static List<Integer> sudoku(int[][] grid) {
    Model model = new Model();
    IntVar[] cells =
        Stream.of(grid)
            .flatMapToInt(IntStream::of)
            .mapToObj(clue -> clue == 0 ? model.intVar(1, 9) : model.intVar(clue))
            .toArray(IntVar[]::new);
    for (IntUnaryOperator unitOf :
        List.<IntUnaryOperator>of(i -> i / 9, i -> i % 9, i -> i / 27 * 3 + i % 9 / 3)) {
      IntStream.range(0, 9)
          .forEach(
              unit ->
                  model
                      .allDifferent(
                          IntStream.range(0, 81)
                              .filter(i -> unitOf.applyAsInt(i) == unit)
                              .mapToObj(i -> cells[i])
                              .toArray(IntVar[]::new))
                      .post());
    }
    return solve(model, cells);
  }

  @Benchmark
  public Object queens() {
    return Backtracking.forwardChecking().mrv().count(Queens.problem(QUEENS).asCsp());
  }

  @Benchmark
  public Object chocoQueens() {
    Model model = new Model();
    IntVar[] rows = model.intVarArray(QUEENS, 1, QUEENS);
    for (int slope : new int[] {-1, 0, 1}) {
      model
          .allDifferent(
              IntStream.range(0, QUEENS)
                  .mapToObj(i -> model.offset(rows[i], slope * i))
                  .toArray(IntVar[]::new),
              "FC")
          .post();
    }
    model.getSolver().setSearch(Search.minDomLBSearch(rows));
    long count = 0;
    while (model.getSolver().solve()) {
      count++;
    }
    return count;
  }

  static void report(Jmh jmh, Report report) {
    var bench = new ChocoBench();
    race(
        new Race("SEND + MORE = MONEY, maintaining arcs", "Choco"),
        "Money",
        bench::money,
        bench::chocoMoney,
        jmh,
        report);
    race(
        new Race("Counting 11 queens, forward checking", "Choco"),
        "Queens",
        bench::queens,
        bench::chocoQueens,
        jmh,
        report);
    race(
        new Race("95 hard sudokus, whole all-differents", "Choco"),
        "Sudokus",
        bench::sudokus,
        bench::chocoSudokus,
        jmh,
        report);
  }

  private static void race(
      Race race,
      String name,
      Supplier<Object> ours,
      Supplier<Object> theirs,
      Jmh jmh,
      Report report) {
    Verify.same(race.work(), ours.get(), theirs.get());
    race.report(
        jmh.measure(ChocoBench.class, name.toLowerCase(Locale.ROOT)),
        jmh.measure(ChocoBench.class, "choco" + name),
        report);
  }

  private static List<Integer> solve(Model model, IntVar[] variables) {
    model.getSolver().setSearch(Search.minDomLBSearch(variables));
    Verify.same("Whether Choco finds a solution", model.getSolver().solve(), true);
    return Stream.of(variables).map(IntVar::getValue).toList();
  }

  private List<Sudoku> hard() {
    hard = hard.isEmpty() ? ConstraintBench.read("norvig-top95.txt") : hard;
    return hard;
  }
}
