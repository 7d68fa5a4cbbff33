package plyground.exercise.internal.sudoku;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import plyground.local.HillClimbing;
import plyground.problems.sudoku.Sudoku;
import plyground.problems.sudoku.SudokuState;
import plyground.view.View;

/** One input to a student's hill climbing: where to start, and the two limits. */
record ClimbTask(SudokuState start, int sideways, int restarts) {
  /** The smallest puzzles first. Those with few clues have most of the plateaus. */
  private static final List<Integer> CLUES = List.of(12, 9, 7, 6, 5, 5, 4, 4);

  private static final int RUNS_EACH = 15;
  private static final int LARGE_RUNS = 2;
  private static final int LARGE_CLUES = 64;

  /** A task with limits is the most telling of so many random ones. */
  private static final int CANDIDATES = 8;

  /** Tasks that take their limits from the two lists in turn. */
  static List<ClimbTask> draw(List<Integer> sideways, List<Integer> restarts, Random random) {
    List<ClimbTask> tasks = new ArrayList<>();
    for (int i = 0; i < CLUES.size() * RUNS_EACH + LARGE_RUNS; i++) {
      int inRow = sideways.get(i % sideways.size());
      SudokuState start =
          i / RUNS_EACH >= CLUES.size()
              ? Sudoku.random(3, LARGE_CLUES, random).initial(random)
              : start(CLUES.get(i / RUNS_EACH), inRow, i % 2 == 0, random);
      tasks.add(new ClimbTask(start, inRow, restarts.get(i % restarts.size())));
    }
    return tasks;
  }

  /** Few runs cross one plateau and then meet another, and only those test the limit well. */
  private static SudokuState start(int clues, int sideways, boolean isClueSafe, Random random) {
    SudokuState best = Sudoku.random(2, clues, random).initial(random);
    long most = 0;
    for (int i = 0; i < CANDIDATES && sideways > 0; i++) {
      SudokuState start = Sudoku.random(2, clues, random).initial(random);
      Sudoku puzzle = isClueSafe ? start.puzzle() : start.puzzle().anySwap();
      double[] costs =
          HillClimbing.steepest()
              .sideways(sideways)
              .runFrom(puzzle, puzzle.state(start.grid()), random)
              .costs();
      long plateaus =
          IntStream.range(1, costs.length)
              .filter(j -> costs[j] == costs[j - 1] && (j == 1 || costs[j - 2] > costs[j]))
              .count();
      best = plateaus > most ? start : best;
      most = Math.max(most, plateaus);
    }
    return best;
  }

  Sudoku puzzle() {
    return start.puzzle();
  }

  /**
   * More states than a run can hold, even one that is a little over its limits. A try improves at
   * most once for each error, and a free cell adds at most three errors.
   */
  int mostStates() {
    int size = puzzle().order() * puzzle().order();
    int mostErrors = 3 * (size * size - puzzle().clueCount());
    return (restarts + 2) * (sideways + 2) * (mostErrors + 2);
  }

  View picture() {
    return View.row(View.titled("puzzle", puzzle()), View.titled("start" + limits(), start));
  }

  String limits() {
    return (sideways + restarts > 0 ? ", with sideways = " + sideways : "")
        + (restarts > 0 ? " and restarts = " + restarts : "");
  }
}
