package plyground.exercise.internal.sudoku;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import plyground.core.internal.Text;
import plyground.exercise.internal.code.ArrayPictures;
import plyground.exercise.internal.code.CodeFault;
import plyground.exercise.internal.code.CodeRunner;
import plyground.exercise.internal.code.MethodCheck;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Mistake;
import plyground.problems.sudoku.Sudoku;
import plyground.problems.sudoku.SudokuState;
import plyground.view.View;

/** The check of sudoku's error count. */
public final class ErrorCountCheck extends MethodCheck<SudokuState, Integer, Mistake> {
  private static final Mistake NO_BOXES =
      Mistake.slip("boxes left out", "The boxes are left out of the count.");
  private static final Mistake NO_COLUMNS =
      Mistake.slip("columns left out", "The columns are left out of the count.");
  private static final Mistake NO_ROWS =
      Mistake.slip("rows left out", "The rows are left out of the count.");
  private static final Mistake ROWS_TWICE =
      Mistake.slip("rows counted twice", "The rows are counted twice, and the columns not at all.");
  private static final Mistake DIAGONAL_BOXES =
      Mistake.slip("only diagonal boxes", "Only the boxes on the diagonal are counted.");
  private static final Mistake BOXES_OF_TWO =
      Mistake.slip(
          "boxes always 2 by 2",
          "A box is taken to be 2 × 2 on every grid. Its side is the square root of grid.length.");
  private static final Mistake UNITS =
      Mistake.slip(
          "faulty units counted",
          "A row, column or box counts as one error at most. But it can miss several digits.");
  private static final Mistake PAIRS =
      Mistake.slip(
          "equal pairs counted",
          "Pairs of equal digits are counted. Three of a kind are three pairs, but miss two digits.");
  private static final Mistake CELLS =
      Mistake.slip(
          "clashing cells counted",
          "Every cell in a clash is counted. But two equal digits push out only one digit.");
  private static final Mistake REPEATED_DIGITS =
      Mistake.slip(
          "repeated digits counted",
          "A repeated digit is counted once. But three of a kind push out two digits.");
  private static final Mistake ZERO =
      Mistake.slip(
          "one error too many in each unit",
          "Each row, column and box gets one error too many. The digits start at 1, not at 0.");
  private static final Mistake NO_LAST_DIGIT =
      Mistake.slip(
          "highest digit left out",
          "The highest digit is never looked for. The digits run from 1 to grid.length.");
  private static final Catalogue<Mistake> MISTAKES =
      Catalogue.of(
          NO_BOXES,
          NO_COLUMNS,
          NO_ROWS,
          ROWS_TWICE,
          DIAGONAL_BOXES,
          BOXES_OF_TWO,
          UNITS,
          PAIRS,
          CELLS,
          REPEATED_DIGITS,
          ZERO,
          NO_LAST_DIGIT);

  /** How many grids there are of orders 2, 3 and 4. */
  private static final List<Integer> GRIDS = List.of(51, 20, 9);

  private final ToIntFunction<int[][]> numErrors;

  public ErrorCountCheck(ToIntFunction<int[][]> numErrors) {
    super("grids", MISTAKES);
    this.numErrors = numErrors;
  }

  /** From solved grids to shuffled ones, and from 4 × 4 to 16 × 16. */
  @Override
  protected List<SudokuState> questions(Random random) {
    List<SudokuState> grids = new ArrayList<>();
    for (int order = 2; order <= 4; order++) {
      int cells = order * order * order * order;
      int count = GRIDS.get(order - 2);
      Sudoku empty = Sudoku.empty(order);
      for (int i = 0; i < count; i++) {
        int free = i * cells / (count - 1);
        grids.add(empty.state(Sudoku.random(order, cells - free, random).initial(random).grid()));
      }
    }
    grids.sort(
        Comparator.comparingInt((SudokuState grid) -> grid.puzzle().order())
            .thenComparingInt(SudokuState::errors));
    return grids;
  }

  @Override
  protected Integer ask(CodeRunner runner, SudokuState state) {
    int[][] grid = state.grid();
    int count = runner.call(() -> numErrors.applyAsInt(grid), () -> View.titled("grid", state));
    if (!Arrays.deepEquals(state.grid(), grid)) {
      throw CodeRunner.changedInput(
              "the grid",
              () ->
                  View.row(View.titled("Before", state), Grids.draw("After", state.puzzle(), grid)))
          .halfIf(count == state.errors());
    }
    return count;
  }

  @Override
  protected Optional<CodeFault> judge(SudokuState state, Integer count) {
    if (count == state.errors()) {
      return Optional.empty();
    }
    return Optional.of(
        new CodeFault(
            Text.format(
                "This grid has %s, but your code counts %d.",
                Text.count(state.errors(), "error"), count),
            () -> View.row(state, ArrayPictures.comparison("errors", state.errors(), count))));
  }

  @Override
  protected boolean isEasy(SudokuState state, Integer count) {
    return state.errors() == 0;
  }

  @Override
  protected boolean fits(List<Mistake> slips, List<Evidence<SudokuState, Integer>> evidence) {
    return evidence.stream().allMatch(one -> count(slips, one.question()) == one.answer());
  }

  /** What code with these slips counts in a grid. */
  private static int count(List<Mistake> slips, SudokuState state) {
    int[][] grid = state.grid();
    int size = grid.length;
    int n = slips.contains(BOXES_OF_TWO) ? 2 : state.puzzle().order();
    int total = 0;
    for (int unit = 0; unit < size; unit++) {
      int u = unit;
      int row = faults(slips, size, size, i -> grid[u][i]);
      int column = slips.contains(ROWS_TWICE) ? row : faults(slips, size, size, i -> grid[i][u]);
      total += slips.contains(NO_ROWS) ? 0 : row;
      total += slips.contains(NO_COLUMNS) ? 0 : column;
      boolean skipsBox = slips.contains(DIAGONAL_BOXES) && u / n != u % n;
      if (u < n * n && !skipsBox && !slips.contains(NO_BOXES)) {
        total += faults(slips, size, n * n, i -> grid[u / n * n + i / n][u % n * n + i % n]);
      }
    }
    return total;
  }

  /** What code with these slips counts in one row, column or box of so many cells. */
  private static int faults(List<Mistake> slips, int size, int cells, IntUnaryOperator digitAt) {
    int[] times = new int[size + 1];
    for (int i = 0; i < cells; i++) {
      times[digitAt.applyAsInt(i)]++;
    }
    int count = slips.contains(ZERO) ? 1 : 0;
    for (int digit = 1; digit <= size; digit++) {
      count += cost(slips, times[digit]);
    }
    count -= slips.contains(NO_LAST_DIGIT) && times[size] == 0 ? 1 : 0;
    return slips.contains(UNITS) ? Math.min(1, count) : count;
  }

  /** What a digit adds if it occurs so many times. Each repeat pushes out one other digit. */
  private static int cost(List<Mistake> slips, int times) {
    if (times < 2) {
      return 0;
    }
    if (slips.contains(PAIRS)) {
      return times * (times - 1) / 2;
    }
    if (slips.contains(CELLS)) {
      return times;
    }
    return slips.contains(REPEATED_DIGITS) ? 1 : times - 1;
  }
}
