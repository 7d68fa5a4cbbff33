package plyground.problems.sudoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import plyground.core.BadInputException;
import plyground.local.HillClimbing;
import plyground.local.Run;
import plyground.local.Stop;
import plyground.problems.sudoku.Sudoku.Cell;

class SudokuTest {
  private static final int[][] TWO_ERRORS = {
    {4, 2, 3, 1}, {3, 1, 2, 4}, {1, 4, 2, 3}, {2, 3, 4, 1}
  };

  @Test
  void errorsAreTheDigitsMissingFromRowsColumnsAndBoxes() {
    SudokuState state = Sudoku.empty(2).state(TWO_ERRORS);
    assertThat(state.errors()).isEqualTo(2);
    assertThat(state.conflicts())
        .containsExactly(new Cell(1, 4), new Cell(2, 3), new Cell(3, 3), new Cell(4, 4));
    assertThat(Sudoku.errors(TWO_ERRORS)).isEqualTo(2);
    assertThat(Sudoku.errors(new int[4][4])).isEqualTo(48);
    assertThat(Sudoku.errors(new int[][] {{1, 2, 3, 4}, {2, 3, 4, 1}, {3, 4, 1, 2}, {4, 1, 2, 3}}))
        .as("only the boxes are wrong")
        .isEqualTo(4);
  }

  /** The reference rates come from 20,000 runs at order 2, and from 400 at order 3. */
  @ParameterizedTest
  @CsvSource({
    "2, 5, 0, 0, true, 0.544, 1.90", "2, 5, 0, 0, false, 0.541, 1.29",
    "2, 5, 10, 0, true, 0.863, 0.67", "2, 5, 10, 0, false, 0.943, 0.12",
    "2, 5, 10, 10, true, 1, 0", "2, 5, 10, 10, false, 1, 0",
    "3, 40, 0, 0, true, 0.003, 20.6", "3, 40, 0, 0, false, 0.015, 9.1",
    "3, 40, 10, 10, true, 0.35, 10.5", "3, 40, 10, 10, false, 0.975, 0.12"
  })
  void steepestDescentHasTheCoursesRates(
      int order, int clues, int sideways, int restarts, boolean isSafe, double rate, double mean) {
    int runs = order == 2 ? 4000 : 300;
    var random = new Random(1);
    var climber = HillClimbing.steepest().sideways(sideways).restarts(restarts);
    var errors = new DoubleSummaryStatistics();
    double squares = 0;
    double solved = 0;
    for (int i = 0; i < runs; i++) {
      Sudoku puzzle = Sudoku.random(order, clues, random);
      Run<SudokuState> run = climber.run(isSafe ? puzzle : puzzle.anySwap(), random);
      errors.accept(run.cost());
      squares += run.cost() * run.cost();
      solved += run.isSolved() ? 1 : 0;
    }
    double threeErrors = 3 * Math.sqrt(1.0 / runs + 1.0 / (order == 2 ? 20_000 : 400));
    double deviation = Math.sqrt(squares / runs - Math.pow(errors.getAverage(), 2));
    assertThat(solved / runs)
        .isCloseTo(rate, within(threeErrors * Math.sqrt(rate * (1 - rate)) + 0.0005));
    assertThat(errors.getAverage()).isCloseTo(mean, within(threeErrors * deviation + 0.005));
  }

  @Property(tries = 40, seed = "1")
  void theMovesAreExactlyTheSwapsThatTheRulesAllow(
      @ForAll @IntRange(min = 2, max = 5) int order, @ForAll long seed, @ForAll boolean isSafe) {
    var random = new Random(seed);
    int cells = order * order * order * order;
    Sudoku safe = Sudoku.random(order, cells - random.nextInt(Math.min(cells, 150) + 1), random);
    Sudoku puzzle = isSafe ? safe : safe.anySwap();
    SudokuState state = puzzle.initial(random);
    assertThat(
            puzzle.moves(state).stream().map(swap -> List.of(swap.first(), swap.second())).toList())
        .isEqualTo(plainMoves(puzzle, isSafe, state.grid()));
  }

  @Property(tries = 60, seed = "1")
  void aSwapCostsWhatARecountSays(
      @ForAll @IntRange(min = 2, max = 5) int order, @ForAll long seed) {
    var random = new Random(seed);
    Sudoku puzzle = Sudoku.random(order, order * order, random).anySwap();
    SudokuState state = puzzle.initial(random);
    for (int step = 0; step < 50; step++) {
      Swap swap = Objects.requireNonNull(puzzle.randomMove(state, random));
      int[][] before = state.grid();
      SudokuState next = puzzle.apply(state, swap);
      assertThat((int) puzzle.costAfter(state, swap)).isEqualTo(Sudoku.errors(next.grid()));
      assertThat(next.errors()).isEqualTo(puzzle.state(next.grid()).errors());
      assertThat(Arrays.deepEquals(state.grid(), before)).isTrue();
      state = next;
    }
  }

  @Test
  void everyMoveIsDrawnEquallyOften() {
    var random = new Random(3);
    Sudoku puzzle = Sudoku.random(3, 55, random);
    SudokuState state = puzzle.initial(random);
    List<Swap> moves = puzzle.moves(state);
    Map<Swap, Integer> draws = new HashMap<>();
    for (int i = 0; i < 1000 * moves.size(); i++) {
      draws.merge(puzzle.randomMove(state, random), 1, Integer::sum);
    }
    assertThat(draws.keySet()).hasSizeGreaterThan(3).containsExactlyInAnyOrderElementsOf(moves);
    assertThat(draws.values()).allSatisfy(count -> assertThat(count).isBetween(880, 1120));
  }

  @Test
  void aStateMayHaveNoClueSafeSwap() {
    Sudoku puzzle = Sudoku.parse("...4 / 3412 / 2143 / 4321");
    SudokuState state = puzzle.state(Sudoku.parse("1234 / 3412 / 2143 / 4321").grid());
    assertThat(puzzle.moves(state)).isEmpty();
    assertThat(puzzle.randomMove(state, new Random(1))).isNull();
    int[][] rotated = {{2, 3, 1, 4}, {3, 4, 1, 2}, {2, 1, 4, 3}, {4, 3, 2, 1}};
    var climber = HillClimbing.steepest();
    assertThat(climber.runFrom(puzzle, puzzle.state(rotated), new Random(1)).stop())
        .isEqualTo(Stop.LOCAL_MINIMUM);
    assertThat(climber.runFrom(puzzle.anySwap(), puzzle.state(rotated), new Random(1)).stop())
        .isEqualTo(Stop.SOLVED);
  }

  @Property(tries = 50, seed = "1")
  void childrenKeepTheCluesAndTheCountOfEachDigit(@ForAll long seed) {
    var random = new Random(seed);
    Sudoku puzzle = Sudoku.random(3, random.nextInt(82), random);
    SudokuState mother = puzzle.initial(random);
    assertThat(puzzle.fromGenes(puzzle.genes(mother))).isEqualTo(mother);
    int[] genes = puzzle.genes(puzzle.initial(random));
    int cut = random.nextInt(genes.length + 1);
    System.arraycopy(puzzle.genes(mother), 0, genes, 0, cut);
    SudokuState child = puzzle.fromGenes(genes);
    assertThat(puzzle.state(child.grid())).isEqualTo(child);
    assertThat(Arrays.copyOf(puzzle.genes(child), cut)).isEqualTo(Arrays.copyOf(genes, cut));
    assertThat(Arrays.stream(child.grid()).flatMapToInt(Arrays::stream).sorted().toArray())
        .isEqualTo(IntStream.range(0, 81).map(i -> i / 9 + 1).toArray());
  }

  @Test
  void theBuildingBlocksWorkOnPlainArrays() {
    var random = new Random(5);
    int[][] puzzle = SudokuGrids.generate(2, 5, random);
    int[][] grid = SudokuGrids.initialize(puzzle, random);
    Sudoku same = Sudoku.random(2, 5, new Random(5));
    assertThat(Sudoku.parse(SudokuGrids.display(puzzle))).isEqualTo(same);
    assertThat(SudokuGrids.display(TWO_ERRORS)).startsWith("4 2  3 1\n3 1  2 4\n");
    assertThat(SudokuGrids.successors(puzzle, grid).stream().map(same::state).distinct())
        .hasSameSizeAs(plainMoves(same, true, grid));
    assertThat(SudokuGrids.anySwapSuccessors(puzzle, grid))
        .hasSameSizeAs(plainMoves(same, false, grid));
    assertThatThrownBy(() -> SudokuGrids.successors(grid, puzzle))
        .hasMessageContaining("comes first");
    int[][] huge = new int[25][25];
    assertThatThrownBy(() -> SudokuGrids.successors(huge, SudokuGrids.initialize(huge, random)))
        .hasMessageContaining("over the limit of 32,000");
  }

  @Test
  void mistakesAreNamed() {
    var random = new Random(1);
    Sudoku puzzle = Sudoku.parse("1... / .... / .... / ....");
    SudokuState state = puzzle.initial(random);
    Sudoku empty = Sudoku.empty(2);
    refuses(() -> Sudoku.random(9, 40, random), "3 for 9 × 9) must be from 2 to 5, not 9");
    refuses(() -> Sudoku.random(2, 17, random), "4 × 4 puzzle must be from 0 to 16, not 17");
    refuses(() -> Sudoku.random(2, -1, random), "not -1");
    refuses(() -> Sudoku.of(new int[6][6]), "4, 9, 16 or 25 rows, not 6");
    refuses(() -> Sudoku.of(new int[4][3]), "Row 1 has 3 cells");
    refuses(() -> Sudoku.of(new int[4][]), "Row 1 has 0 cells");
    refuses(() -> Sudoku.of(TWO_ERRORS), "row 2, column 3 and at row 3, column 3");
    refuses(() -> Sudoku.errors(new int[][] {{5, 0, 0, 0}, {}, {}, {}}), "column 1 holds 5");
    refuses(() -> puzzle.state(TWO_ERRORS), "holds 4, but the clue there is 1");
    refuses(() -> puzzle.state(puzzle.grid()), "Row 1, column 2 is blank");
    refuses(() -> empty.moves(state), "another puzzle");
    refuses(() -> puzzle.apply(state, empty.moves(empty.initial(random)).get(0)), "move a clue");
    refuses(() -> puzzle.fromGenes(new int[3]), "needs 15 genes");
    refuses(() -> empty.state(TWO_ERRORS).keep(5, random), "has 2 errors");
  }

  private static void refuses(Runnable call, String cause) {
    assertThatThrownBy(call::run).isInstanceOf(BadInputException.class).hasMessageContaining(cause);
  }

  /** The neighbourhoods, straight from their definitions. */
  private static List<List<Cell>> plainMoves(Sudoku puzzle, boolean isSafe, int[][] grid) {
    int[][] clues = puzzle.grid();
    int n = clues.length;
    int[] free = IntStream.range(0, n * n).filter(cell -> clues[cell / n][cell % n] == 0).toArray();
    List<List<Cell>> moves = new ArrayList<>();
    for (int a : free) {
      for (int b : free) {
        int x = grid[a / n][a % n];
        int y = grid[b / n][b % n];
        if (a < b && x != y && !(isSafe && (sees(clues, a, y) || sees(clues, b, x)))) {
          moves.add(List.of(new Cell(a / n + 1, a % n + 1), new Cell(b / n + 1, b % n + 1)));
        }
      }
    }
    return moves;
  }

  private static boolean sees(int[][] clues, int cell, int digit) {
    int n = clues.length;
    int order = (int) Math.sqrt(n);
    int row = cell / n;
    int column = cell % n;
    return IntStream.range(0, n)
        .anyMatch(
            i ->
                clues[row][i] == digit
                    || clues[i][column] == digit
                    || clues[row / order * order + i / order][column / order * order + i % order]
                        == digit);
  }
}
