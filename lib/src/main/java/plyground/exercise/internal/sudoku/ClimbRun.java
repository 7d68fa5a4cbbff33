package plyground.exercise.internal.sudoku;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import plyground.core.internal.Interrupts;
import plyground.problems.sudoku.Sudoku;
import plyground.problems.sudoku.SudokuState;
import plyground.problems.sudoku.Swap;

/** The states that a student's hill climbing returned, and the choices that it had at each. */
final class ClimbRun {
  /**
   * The successors of one state, in the order in which the building blocks list them.
   *
   * @param errors those of each successor
   * @param taken the place of the run's next state among them, or -1
   */
  record Choices(List<Swap> swaps, List<Integer> errors, int taken, int fewest) {}

  private record Key(int step, boolean isClueSafe) {}

  private final ClimbTask task;
  private final List<SudokuState> states;
  private final Sudoku anySwap;
  private final Map<Key, Choices> known = new HashMap<>();

  ClimbRun(ClimbTask task, List<SudokuState> states) {
    this.task = task;
    this.states = states;
    anySwap = task.puzzle().anySwap();
  }

  ClimbTask task() {
    return task;
  }

  SudokuState state(int step) {
    return states.get(step);
  }

  int errors(int step) {
    return states.get(step).errors();
  }

  int lastStep() {
    return states.size() - 1;
  }

  boolean isRepeated(int step) {
    return step < lastStep() && states.get(step + 1).equals(states.get(step));
  }

  Choices choices(int step, boolean isClueSafe) {
    return known.computeIfAbsent(new Key(step, isClueSafe), this::listChoices);
  }

  /** The successor with the fewest errors that comes first. There must be one. */
  SudokuState best(int step, boolean isClueSafe) {
    Choices choices = choices(step, isClueSafe);
    Swap swap = choices.swaps().get(choices.errors().indexOf(choices.fewest()));
    return anySwap.apply(state(step), swap);
  }

  /** In how many cells two of the states differ. */
  int differences(int step, int other) {
    int[] these = digits(step);
    int[] those = digits(other);
    return (int) IntStream.range(0, these.length).filter(i -> these[i] != those[i]).count();
  }

  /** Whether a state has each digit as often as the first one, as every initial state does. */
  boolean hasAllDigits(int step) {
    int[] these = digits(step);
    int[] those = digits(0);
    Arrays.sort(these);
    Arrays.sort(those);
    return Arrays.equals(these, those);
  }

  private int[] digits(int step) {
    return anySwap.genes(state(step));
  }

  private Choices listChoices(Key key) {
    Interrupts.check();
    Sudoku puzzle = key.isClueSafe() ? task.puzzle() : anySwap;
    SudokuState state = state(key.step());
    List<Swap> swaps = puzzle.moves(state);
    List<Integer> errors = new ArrayList<>();
    int taken = -1;
    int fewest = Integer.MAX_VALUE;
    for (Swap swap : swaps) {
      int after = (int) puzzle.costAfter(state, swap);
      if (key.step() < lastStep()
          && after == errors(key.step() + 1)
          && puzzle.apply(state, swap).equals(state(key.step() + 1))) {
        taken = errors.size();
      }
      errors.add(after);
      fewest = Math.min(fewest, after);
    }
    return new Choices(swaps, errors, taken, fewest);
  }
}
