package plyground.constraint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import plyground.experiment.Batch;
import plyground.problems.queens.Queens;
import plyground.problems.sudoku.Sudoku;

class BacktrackingTest {
  private static final Csp CHAIN = Csp.parse("A, B, C in 1..3; A < B; B < C");
  private static final Csp AUSTRALIA =
      Csp.parse(
          "WA, NT, Q, NSW, V, SA, T in {red, green, blue}; alldiff(WA, NT, SA); alldiff(Q, NSW, SA); NT != Q; NSW != V; V != SA");

  @Test
  void arcConsistencyTakesItsArcsInTheOrderOfDeclaration() {
    Propagation result = ArcConsistency.enforce(CHAIN);
    assertThat(result.domain("B")).containsExactly(2);
    assertThat(result.steps().get(0).queue()).containsExactly("A → B", "B → A", "B → C", "C → B");
    assertThat(result.steps().stream().skip(1).map(CspStep::reason))
        .containsExactly(
            "Check A → B. B is in {1, 2, 3}, so A loses 3, which would break A < B.",
            "Check B → A. A is in {1, 2}, so B loses 1, which would break A < B.",
            "Check B → C. C is in {1, 2, 3}, so B loses 3, which would break B < C. A → B goes back in the queue.",
            "Check C → B. B is 2, so C loses 1 and 2, which would break B < C.",
            "Check A → B. B is 2, so A loses 2, which would break A < B.");
  }

  @Test
  void aStepNamesTheConstraintThatRemovedEachValue() {
    assertThat(
            Backtracking.forwardChecking()
                .after(Queens.problem(4).asCsp(), "Q1 = 1")
                .steps()
                .get(2)
                .reason())
        .isEqualTo(
            "Q1 is 1, so Q2 loses 1, which would break Q1 ≠ Q2 (row). It also loses 2, which would break Q1 − 1 ≠ Q2 − 2 (diagonal).");
    assertThat(
            ArcConsistency.enforce(Csp.parse("A in {2}; B in 1..3; A < B; A > B"))
                .steps()
                .get(1)
                .reason())
        .contains("one of A < B and A > B", "A has no value left");
  }

  @Test
  void forwardCheckingMissesWhatArcConsistencySees() {
    Propagation checked = Backtracking.forwardChecking().after(AUSTRALIA, "WA = red, Q = green");
    assertThat(checked.domains())
        .hasToString(
            "WA = red; NT in {blue}; Q = green; NSW in {red, blue}; V in {red, green, blue}; SA in {blue}; T in {red, green, blue}");
    assertThat(
            Backtracking.maintainingArcs().after(AUSTRALIA, "WA = red, Q = green").isConsistent())
        .isFalse();
    assertThat(Backtracking.forwardChecking().mrv().nextVariable(checked.domains()))
        .isEqualTo("NT");
    assertThat(Backtracking.forwardChecking().mrv().degree().nextVariable(checked.domains()))
        .isEqualTo("SA");
    Domains two =
        Backtracking.forwardChecking().after(AUSTRALIA, "WA = blue, NT = green").domains();
    assertThat(Backtracking.forwardChecking().lcv().valueOrder(two, "Q"))
        .containsExactly("blue", "red");
  }

  @Test
  void theHeuristicsCountLegalValuesWhoeverMadeTheDomains() {
    Domains unpruned = Backtracking.plain().after(AUSTRALIA, "V = red").domains();
    assertThat(Backtracking.forwardChecking().mrv().nextVariable(unpruned)).isEqualTo("NSW");
  }

  @Test
  void impossibleRequestsSayWhy() {
    assertThatThrownBy(() -> Backtracking.forwardChecking().after(AUSTRALIA, "WA = red, NT = red"))
        .hasMessageContaining("WA ≠ NT");
    assertThatThrownBy(() -> Backtracking.plain().after(AUSTRALIA, "WA = red, NT = red"))
        .hasMessageContaining("WA ≠ NT");
    assertThatThrownBy(() -> Backtracking.plain().after(AUSTRALIA, "WA = pink"))
        .hasMessageContaining("{red, green, blue}");
    assertThatThrownBy(() -> ArcConsistency.enforce(CHAIN).domain("b"))
        .hasMessageContaining("are A, B and C");
    assertThatThrownBy(() -> CHAIN.isConsistent(Map.of("A", 7)))
        .hasMessageContaining("not a value of A");
    assertThatThrownBy(() -> Backtracking.plain().solve(Queens.problem(3).asCsp()).value("Q1"))
        .hasMessageContaining("no solution");
    assertThatThrownBy(() -> Backtracking.plain().budget(5).count(AUSTRALIA))
        .hasMessageContaining("budget of 5");
  }

  @Test
  void queensHaveTheirKnownCounts() {
    assertThat(
            List.of(1, 2, 3, 4, 5, 6, 7, 8).stream()
                .map(n -> Backtracking.plain().count(Queens.problem(n).asCsp())))
        .containsExactly(1L, 0L, 0L, 2L, 10L, 4L, 40L, 92L);
    Csp eight = Csp.parse(Queens.problem(8).asCsp().toString());
    assertThat(Backtracking.plain().solveAll(eight).assignments()).isEqualTo(2_056);
    assertThat(Backtracking.maintainingArcs().mrv().count(eight)).isEqualTo(92);
  }

  @Test
  void sudokusHaveAsManySolutionsAsTheirOwnSolverFinds() {
    assertThat(Backtracking.plain().count(Sudoku.empty(2).asCsp())).isEqualTo(288);
    Sudoku puzzle = Sudoku.random(3, 30, new Random(7));
    assertThat(Backtracking.maintainingArcs().mrv().count(puzzle.asCsp()))
        .isEqualTo(puzzle.countSolutions(1_000_000));
    Assignment solution = Backtracking.plain().solve(puzzle.asCsp()).solution();
    int[][] grid = new int[9][9];
    for (int cell = 0; cell < 81; cell++) {
      grid[cell / 9][cell % 9] =
          (Integer) solution.value("r" + (cell / 9 + 1) + "c" + (cell % 9 + 1));
    }
    assertThat(puzzle.state(grid).errors()).isZero();
  }

  @Test
  void aLongSearchKeepsItsCountsAndOnlyItsFirstSteps() {
    CspSearch search =
        Backtracking.forwardChecking().budget(1_000_000).solveAll(Queens.problem(14).asCsp());
    assertThat(search.assignments()).isEqualTo(1_000_000);
    assertThat(search.steps()).hasSize(1_000);
    assertThat(search.isCutShort() && search.isOutOfBudget()).isTrue();
  }

  @Test
  void aRunningSearchObeysAnInterrupt() {
    CspBuilder builder = Csp.builder();
    var scope =
        List.of("A", "B", "C", "D", "E", "F").stream()
            .map(x -> builder.variable(x, 1, 100))
            .toList();
    Csp endless =
        builder
            .require(
                "never",
                scope,
                values -> {
                  Thread.currentThread().interrupt();
                  return false;
                })
            .build();
    for (Runnable work :
        List.<Runnable>of(
            () -> Backtracking.plain().solve(endless),
            () -> ArcConsistency.enforce(endless),
            () -> MinConflicts.of(1_000_000).run(endless, new Random(1)))) {
      try {
        assertThatThrownBy(work::run).isInstanceOf(CancellationException.class);
      } finally {
        Thread.interrupted();
      }
    }
  }

  @Test
  void minConflictsSolvesAThousandQueens() {
    Assignment solution =
        MinConflicts.of(10_000).run(Queens.problem(1_000).asCsp(), new Random(7)).state();
    int[] rows =
        solution.csp().variables().stream().mapToInt(x -> (Integer) solution.value(x)).toArray();
    assertThat(Queens.board(rows).isSolved()).isTrue();
  }

  @Test
  void runsAndSearchesAreRowsOfABatch() {
    Csp queens = Queens.problem(20).asCsp();
    assertThat(
            Batch.run(10, 1, random -> MinConflicts.of(500).run(queens, random))
                .table()
                .columnNames())
        .contains("steps");
    assertThat(
            Batch.run(
                    4, 1, random -> Backtracking.plain().solve(Sudoku.random(2, 5, random).asCsp()))
                .table()
                .columnNames())
        .contains("assignments", "backtracks");
  }

  @Test
  void aListOfSolutionsEndsAtItsLimit() {
    Csp free = Csp.parse("A, B, C, D, E, F, G, H, I, J in 1..9");
    assertThatThrownBy(() -> Backtracking.plain().solutions(free))
        .hasMessageContaining("over 200,000 solutions");
  }
}
