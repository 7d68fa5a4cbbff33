package plyground.exercise.internal.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import plyground.core.BadInputException;
import plyground.exercise.Check;
import plyground.exercise.Climb;
import plyground.exercise.Code;
import plyground.exercise.Reply;
import plyground.exercise.internal.credit.Verdict;
import plyground.experiment.Batch;
import plyground.local.HillClimbing;
import plyground.problems.sudoku.Sudoku;
import plyground.problems.sudoku.SudokuGrids;
import plyground.problems.sudoku.SudokuState;

class SudokuCodeTest extends CodeTest {
  /** An empty name stands for a mistake that the check does not know, and must not guess at. */
  @ParameterizedTest
  @CsvSource({
    "errors, no boxes, boxes left out, boxes are left out",
    "errors, no columns, columns left out, columns are left out",
    "errors, rows twice, rows counted twice, columns not at all",
    "errors, units, faulty units counted, can miss several digits",
    "errors, from zero, one error too many in each unit, digits start at 1",
    "errors, repeated digits, repeated digits counted, push out two",
    "errors, no boxes+units, boxes left out, can miss several digits",
    "errors, boxes of two, boxes always 2 by 2, square root",
    "errors, sorts rows, changes its input, changed its input in place",
    "errors, skips the first, , but your code counts",
    "plain, first better, takes the first better successor, one with the fewest errors",
    "plain, last better, takes the last better successor, the best so far",
    "plain, any better, , but the best successor has",
    "plain, half the successors, , but the best successor has",
    "plain, ties not cleared, list of ties not cleared, Empty the list",
    "plain, ties of all steps, , your run",
    "plain, one step, stops after one move, although a successor is better",
    "plain, final missing, final state not listed, ends one move early",
    "plain, lists the refused, refused successor listed, must not move to it",
    "plain, extra sideways, one sideways move too many, no sideways move is allowed",
    "plain, no limit, moves without end, never returns",
    "plain, spins if empty, loops when there are no successors, never returns",
    "plain, moves clues, moves a clue, A clue was moved",
    "plain, never empty, throws when there are no successors, threw IllegalArgumentException",
    "sideways, no reset, sideways counter not reset, must go back to 0",
    "sideways, no reset+any swap+stops at limit, sideways counter not reset, must go back to 0",
    "sideways, extra sideways, one sideways move too many, too many",
    "sideways, lost sideways, one sideways move too few, the limit allows it",
    "sideways, no sideways, no sideways moves, never moves sideways",
    "restarts, no reset, sideways counter not reset, must go back to 0",
    "restarts, extra restart, one restart too many, once too often",
    "restarts, lost restart, one restart too few, first try is not a restart",
    "restarts, no restarts, no restarts, has a restart left",
    "restarts, same start, restarts from an old state, needs a new initial state",
    "restarts, restarts when solved, restarts from a solution, goes on from a solution"
  })
  void onlyAMistakeThatIsThereIsNamed(String exercise, String traits, String name, String words) {
    fails(() -> new SudokuStudent(traits).check(exercise), name, words);
  }

  @ParameterizedTest
  @CsvSource({
    "errors, right",
    "plain, right",
    "plain, any swap+first tie",
    "sideways, first tie",
    "sideways, any swap+stops at limit",
    "restarts, stops at limit+final twice",
    "restarts, any swap"
  })
  void everyReadingOfTheAssignmentPasses(String exercise, String traits) {
    passes(() -> new SudokuStudent(traits).check(exercise));
  }

  @Test
  void theLibrarysSearchPassesWithRandomNumbersOfItsOwn() {
    Random own = new Random(5);
    Code.RestartingClimber climber =
        (grid, start, sideways, restarts, unused) -> {
          Sudoku puzzle = Sudoku.of(grid);
          var search = HillClimbing.steepest().sideways(sideways).restarts(restarts);
          return search.runFrom(puzzle, puzzle.state(start), own).states().stream()
              .map(SudokuState::grid)
              .toList();
        };
    assertThat(
            List.of(
                Check.sudokuErrors(Sudoku::errors),
                Check.hillClimbing((p, s, r) -> climber.climb(p, s, 0, 0, r)),
                Check.sidewaysMoves((p, s, n, r) -> climber.climb(p, s, n, 0, r)),
                Check.restarts(climber)))
        .allMatch(verdict -> verdict.toString().contains("Correct"));
  }

  @Test
  void aListThatIsNoRunIsRefused() {
    assertThatThrownBy(() -> Check.hillClimbing((p, s, r) -> List.of()))
        .hasMessageContaining("must begin with start");
    assertThatThrownBy(() -> Check.hillClimbing((p, s, r) -> List.of(s, p)))
        .hasMessageContaining("not a full grid");
    assertThatThrownBy(() -> Check.hillClimbing((p, s, r) -> List.<int[][]>of(s)))
        .hasMessageContaining("although a successor is better");
  }

  @Test
  void aStartChangedInPlaceIsNamed() {
    Code.Climber climber =
        (puzzle, start, random) -> {
          SudokuGrids.successors(puzzle, start).stream()
              .min(Comparator.comparingInt(Sudoku::errors))
              .ifPresent(best -> System.arraycopy(best, 0, start, 0, best.length));
          return List.<int[][]>of(start);
        };
    assertThatThrownBy(() -> Check.hillClimbing(climber)).hasMessageContaining("in place: start");
  }

  private static List<Climb> climbs(String traits, int sideways) {
    return climbs(traits, sideways, 5);
  }

  private static List<Climb> climbs(String traits, int sideways, int clues) {
    Random random = new Random(3);
    List<Climb> climbs = new ArrayList<>();
    while (climbs.size() < 30) {
      int[][] puzzle =
          SudokuGrids.generate(2, clues, traits.equals("reseeds") ? new Random(3) : random);
      int[][] start = SudokuGrids.initialize(puzzle, random);
      climbs.add(
          Climb.of(puzzle, new SudokuStudent(traits).climb(puzzle, start, sideways, random)));
    }
    return climbs;
  }

  @ParameterizedTest
  @ValueSource(strings = {"right", "any swap"})
  void anExperimentsFiguresMustBeThoseOfItsRuns(String traits) {
    List<Climb> climbs = climbs(traits, 0);
    long solved = climbs.stream().filter(Climb::isSolved).count();
    double rate = solved / 30.0;
    double errors = climbs.stream().mapToDouble(Climb::cost).sum();
    assertThat(Check.sudokuExperiment(climbs, 2, 5, 30, rate, errors / 30).toString())
        .contains("Correct");
    assertThatThrownBy(() -> Check.sudokuExperiment(climbs, 2, 5, 30, 0, errors / 30))
        .hasMessageContaining("1 / 2 is 0");
    assertThatThrownBy(() -> Check.sudokuExperiment(climbs, 2, 5, 30, rate, errors / (30 - solved)))
        .hasMessageContaining("solved runs count too");
    assertThatThrownBy(() -> Check.sudokuExperiment(climbs, 2, 5, 31, rate, errors / 30))
        .hasMessageContaining("31 climbs");
  }

  private static Verdict experiment(List<Climb> climbs, double rateSlip) {
    double rate = climbs.stream().filter(Climb::isSolved).count() / 30.0;
    double mean = climbs.stream().mapToDouble(Climb::cost).sum() / 30;
    return Reply.verdict(() -> Check.sudokuExperiment(climbs, 2, 5, 30, rate * rateSlip, mean));
  }

  @Test
  void anExperimentEarnsByItsRunsAndByEachFigure() {
    assertThat(experiment(climbs("right", 0), 1).isRight()).isTrue();
    Verdict percent = experiment(climbs("right", 0), 100);
    assertThat(percent.earned()).isEqualTo(0.75);
    assertThat(percent.mistake()).isEqualTo("rate from 0 to 100");
  }

  @ParameterizedTest
  @CsvSource({"7, 0.5", "12, 0.5", "16, 0"})
  void anExperimentOnOtherPuzzlesFails(int clues, double most) {
    Verdict verdict = experiment(climbs("right", 0, clues), 1);
    assertThat(verdict.message())
        .contains("with " + clues + " clues", "asks for order 2 with 5 clues");
    assertThat(verdict.earned()).isLessThanOrEqualTo(most);
  }

  @Test
  void finalStatesAloneAreNoRuns() {
    List<Climb> ends =
        climbs("right", 0).stream()
            .map(Climb::state)
            .map(end -> Climb.of(end.puzzle().grid(), List.<int[][]>of(end.grid())))
            .toList();
    assertThat(experiment(ends, 1).earned()).isZero();
  }

  @Test
  void anExperimentNeedsPlainClimbsOnDifferentPuzzles() {
    assertThatThrownBy(() -> Check.sudokuExperiment(List.of(), 2, 5, 30, 0, 0))
        .hasMessageContaining("not answered yet");
    assertThatThrownBy(() -> Check.sudokuExperiment(climbs("right", 5), 2, 5, 30, 0, 0))
        .hasMessageContaining("not plain hill climbing");
    assertThatThrownBy(() -> Check.sudokuExperiment(climbs("reseeds", 0), 2, 5, 30, 0, 0))
        .hasMessageContaining("the same puzzle");
  }

  @Test
  void aStudentsClimbsMakeABatchWithTheKnownSuccessRate() {
    Batch<Climb> batch =
        Batch.run(
            400,
            1,
            random -> {
              int[][] puzzle = SudokuGrids.generate(2, 5, random);
              int[][] start = SudokuGrids.initialize(puzzle, random);
              return Climb.of(puzzle, new SudokuStudent("right").climb(puzzle, start, 10, random));
            });
    assertThat(batch.successRate()).isBetween(0.81, 0.91);
    Climb stuck = batch.unsolved().first();
    assertThat(stuck.costs()).endsWith(stuck.cost());
    assertThat(stuck.html()).contains("<img").contains("Stuck after");
    assertThatThrownBy(() -> Climb.of(new int[4][4], List.of()))
        .isInstanceOf(BadInputException.class);
  }
}
