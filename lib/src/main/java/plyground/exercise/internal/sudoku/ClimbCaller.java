package plyground.exercise.internal.sudoku;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Text;
import plyground.exercise.Code;
import plyground.exercise.internal.code.ArrayPictures;
import plyground.exercise.internal.code.CodeFault;
import plyground.exercise.internal.code.CodeRunner;
import plyground.exercise.internal.credit.Mistake;
import plyground.problems.internal.BoardObserver;
import plyground.problems.internal.BoardObserver.Event;
import plyground.problems.sudoku.SudokuState;
import plyground.view.View;

/**
 * Gets runs out of a student's hill climbing. It watches which states the code asks about, and so
 * ends most endless loops within milliseconds, at the same point on every machine.
 */
final class ClimbCaller {
  /** Even code that asks for the list again for every item in it stays below this. */
  private static final int MOST_REPEATS = 1000;

  /** The lists of successors that endless loops may use up, before no further run is tried. */
  private static final int MOST_WASTED = 5000;

  private static final Mistake SPINS_IF_EMPTY =
      Mistake.slip(
          "loops when there are no successors",
          "The last list of successors that it got was empty. Leave the loop when there are none.");
  private static final Mistake SPINS_IN_PLACE =
      Mistake.slip("loops without moving", "The loop neither moves to another state nor ends.");
  private static final Mistake WANDERS =
      Mistake.slip(
          "moves without end", "It keeps going to other states, past every limit of the rules.");
  private static final Mistake THROWS_IF_EMPTY =
      Mistake.slip(
          "throws when there are no successors",
          "Your code had just been given an empty list of successors. That list can be empty.");
  private static final Mistake ONE_ARRAY =
      Mistake.slip("one array listed many times", "Add a copy to the list each time.");

  private final Code.RestartingClimber climber;
  private int wasted;

  ClimbCaller(Code.RestartingClimber climber) {
    this.climber = climber;
  }

  /** The run, or a {@link CodeFault} if the code gives no list of the puzzle's states. */
  ClimbRun run(CodeRunner runner, ClimbTask task, Random random) {
    int[][] puzzle = task.puzzle().grid();
    int[][] start = task.start().grid();
    Watch watch = new Watch(task);
    List<int[][]> grids;
    try {
      grids =
          runner.call(
              () ->
                  BoardObserver.watch(
                      watch,
                      () -> climber.climb(puzzle, start, task.sideways(), task.restarts(), random)),
              task::picture);
    } catch (CodeFault fault) {
      throw explained(runner, fault, watch);
    }
    if (!Arrays.deepEquals(task.puzzle().grid(), puzzle)) {
      throw CodeRunner.changedInput("puzzle", () -> beside(task, puzzle));
    }
    if (!Arrays.deepEquals(task.start().grid(), start)) {
      throw CodeRunner.changedInput("start", () -> beside(task, start));
    }
    if (grids == null || grids.isEmpty() || !Arrays.deepEquals(grids.get(0), start)) {
      if (grids != null && grids.size() > 1 && grids.get(0) == grids.get(1)) {
        throw new CodeFault(
                "Your list holds one array several times, changed in place.", task::picture)
            .because(ONE_ARRAY);
      }
      throw new CodeFault(
          "Your list must begin with start, and then hold the state after every move.",
          task::picture);
    }
    return new ClimbRun(
        task, grids.stream().limit(task.mostStates()).map(grid -> state(task, grid)).toList());
  }

  private CodeFault explained(CodeRunner runner, CodeFault fault, Watch watch) {
    if (fault.causes().contains(SPINS_IN_PLACE) || fault.causes().contains(WANDERS)) {
      wasted += watch.lists;
      if (wasted > MOST_WASTED) {
        runner.giveUp();
      }
    }
    if (!watch.isLastEmpty || fault.causes().contains(WANDERS)) {
      return fault;
    }
    if (runner.hasTimedOut()) {
      return fault.because(SPINS_IF_EMPTY);
    }
    // What taking the best, the first or a random one of no successors throws.
    String thrown =
        "(?s).*threw (NoSuchElement|\\w*IndexOutOfBounds|IllegalArgument|NullPointer).*";
    return fault.text().matches(thrown) ? fault.because(THROWS_IF_EMPTY) : fault;
  }

  private static SudokuState state(ClimbTask task, int[][] grid) {
    if (grid == null || !Grids.isFull(task.puzzle(), grid)) {
      throw new CodeFault(
          "Your list holds something that is not a full grid of the puzzle's size.",
          () -> beside(task, grid));
    }
    if (!Grids.keepsClues(task.puzzle(), grid)) {
      throw new CodeFault("A clue was moved in one of your states.", () -> beside(task, grid))
          .because(Mistake.slip("moves a clue", "Only cells that are 0 in the puzzle may change."));
    }
    return task.puzzle().state(grid);
  }

  private static View beside(ClimbTask task, int @Nullable [][] grid) {
    return View.row(task.picture(), Grids.draw("Yours", task.puzzle(), grid));
  }

  /** Counts the lists of successors that one call asks for, and ends a call that asks too often. */
  private static final class Watch implements BoardObserver {
    private final ClimbTask task;
    private int[][] last = new int[0][];
    private volatile boolean isLastEmpty;
    private int lists;
    private int repeats;
    private int moves;

    Watch(ClimbTask task) {
      this.task = task;
    }

    @Override
    public void sees(Event event, int[][] grid) {
      isLastEmpty = event == Event.FOUND_NO_SUCCESSORS;
      lists++;
      if (!Arrays.deepEquals(grid, last)) {
        last = ArrayPictures.copy(grid);
        repeats = 0;
        moves++;
      }
      if (++repeats > MOST_REPEATS) {
        throw endless("the same state", MOST_REPEATS, "times in a row")
            .because(isLastEmpty ? SPINS_IF_EMPTY : SPINS_IN_PLACE);
      }
      if (moves > task.mostStates()) {
        throw endless("over", task.mostStates(), "states").because(WANDERS);
      }
    }

    private CodeFault endless(String what, int count, String unit) {
      return new CodeFault(
          Text.format(
              "Your code was stopped on this input, since it never returns. It asked for the"
                  + " successors of %s %,d %s.",
              what, count, unit),
          () -> View.row(task.picture(), Grids.draw("Its last state", task.puzzle(), last)));
    }
  }
}
