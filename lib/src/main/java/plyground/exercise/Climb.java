package plyground.exercise;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import plyground.core.BadInputException;
import plyground.core.Trial;
import plyground.core.internal.Text;
import plyground.problems.sudoku.Sudoku;
import plyground.problems.sudoku.SudokuState;
import plyground.view.Chart;
import plyground.view.View;

/**
 * A run of your own hill climbing. It draws the puzzle, the final state and the error curve, and a
 * batch can collect it.
 */
public final class Climb implements Trial, View {
  private final SudokuState state;
  private final int[] errors;

  private Climb(SudokuState state, int[] errors) {
    this.state = state;
    this.errors = errors;
  }

  /** The run that went through these states, from the initial one to the final one. */
  public static Climb of(int[][] puzzle, List<int[][]> states) {
    if (states == null || states.isEmpty() || states.stream().anyMatch(grid -> grid == null)) {
      throw new BadInputException(
          "A climb needs a list of grids that holds at least the initial state, and no null.");
    }
    SudokuState last = Sudoku.of(puzzle).state(states.get(states.size() - 1));
    return new Climb(last, states.stream().mapToInt(Sudoku::errors).toArray());
  }

  /** The final state. */
  public SudokuState state() {
    return state;
  }

  /** The errors at every iteration, starting with those of the initial state. */
  public double[] costs() {
    return Arrays.stream(errors).asDoubleStream().toArray();
  }

  /** How many steps left the errors as they were. */
  public int flatSteps() {
    return (int) IntStream.range(1, errors.length).filter(i -> errors[i] == errors[i - 1]).count();
  }

  @Override
  public boolean isSolved() {
    return state.errors() == 0;
  }

  /** The errors of the final state. */
  @Override
  public double cost() {
    return state.errors();
  }

  @Override
  public Map<String, Object> columns() {
    Map<String, Object> columns = new LinkedHashMap<>();
    columns.put("steps", errors.length - 1);
    columns.put("flat steps", flatSteps());
    return columns;
  }

  @Override
  public String html() {
    double[] steps = IntStream.range(0, errors.length).asDoubleStream().toArray();
    Chart curve = Chart.line("errors", steps, costs()).axes("iteration", "errors").size(320, 220);
    return View.column(View.row(state.puzzle(), state, curve), View.text(summary())).html();
  }

  private String summary() {
    return Text.format(
        "%s after %s, with %s.",
        isSolved() ? "Solved" : "Stuck",
        Text.count(errors.length - 1, "step"),
        Text.count(state.errors(), "error"));
  }

  @Override
  public String toString() {
    return summary() + "\n" + state;
  }
}
