package plyground.problems.sudoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import plyground.problems.sudoku.internal.Geometry;

class SolutionsTest {
  private static final List<SudokuState> GRIDS = Sudoku.empty(2).solutions(1000);

  @Test
  void theCoursesGeneratorReaches96OfThe288Grids() {
    var random = new Random(1);
    assertThat(GRIDS).hasSize(288).doesNotHaveDuplicates().allMatch(grid -> grid.errors() == 0);
    assertThat(Stream.generate(() -> Sudoku.random(2, 16, random)).limit(3000).distinct())
        .hasSize(96);
    assertThat(GRIDS.stream().map(grid -> grid.keep(16, random)).distinct()).hasSize(288);
  }

  @Test
  void fourCluesCanBeEnoughAndThreeNeverAre() {
    assertThat(SudokuCensus.of(3).unique()).isZero();
    assertThat(SudokuCensus.of(3).example()).isEmpty();
    assertThat(SudokuCensus.of(1).solvable()).isEqualTo(64);
    SudokuCensus four = SudokuCensus.of(4);
    assertThat(four.unique()).isEqualTo(25_728);
    assertThat(four.example().orElseThrow().clueCount()).isEqualTo(4);
    assertThat(four.example().orElseThrow().countSolutions(2)).isEqualTo(1);
  }

  @Property(tries = 100, seed = "1")
  void theCounterAgreesWithALookAtEveryGrid(
      @ForAll @IntRange(max = 16) int clues, @ForAll long seed) {
    var random = new Random(seed);
    Sudoku puzzle = GRIDS.get(random.nextInt(288)).keep(clues, random);
    assertThat(puzzle.countSolutions(1000))
        .isEqualTo(GRIDS.stream().filter(grid -> keeps(grid, puzzle)).count());
  }

  @Test
  void countingStopsAtTheMost() {
    assertThat(Sudoku.empty(3).countSolutions(50)).isEqualTo(50);
    assertThat(Sudoku.parse("12.. / ...3 / ...4 / ....").countSolutions(50)).isZero();
  }

  @ParameterizedTest
  @CsvSource({"2, 4", "2, 16", "3, 24", "3, 40", "4, 140", "5, 500"})
  void aUniquePuzzleHasItsCluesAndOneSolution(int order, int clues) {
    Sudoku puzzle = Sudoku.unique(order, clues, new Random(2));
    assertThat(puzzle.clueCount()).isEqualTo(clues);
    assertThat(puzzle.solutions(2))
        .singleElement()
        .matches(s -> s.errors() == 0 && keeps(s, puzzle));
    assertThat(Sudoku.unique(order, clues, new Random(2))).isEqualTo(puzzle);
  }

  @Test
  void tooFewCluesForAUniquePuzzleAreRefused() {
    assertThatThrownBy(() -> Sudoku.unique(2, 3, new Random(1)))
        .hasMessageContaining("fewer than 4");
    assertThatThrownBy(() -> Sudoku.unique(3, 16, new Random(1)))
        .hasMessageContaining("fewer than 17");
    assertThatThrownBy(() -> Generator.unique(Geometry.of(3), 17, 1_000_000, new Random(1)))
        .hasMessageMatching(".*reached its limit at 2\\d clues, short of 17.*");
  }

  @Test
  void anInterruptStopsEveryLongSearch() {
    List<Runnable> searches =
        List.of(
            () -> Sudoku.empty(5).countSolutions(Integer.MAX_VALUE),
            () -> Sudoku.unique(5, 100, new Random(1)),
            () -> SudokuCensus.of(8),
            () -> Sudoku.parse("3.4....12....4.3"));
    for (Runnable search : searches) {
      Thread.currentThread().interrupt();
      try {
        assertThatThrownBy(search::run).isInstanceOf(CancellationException.class);
      } finally {
        Thread.interrupted();
      }
    }
  }

  private static boolean keeps(SudokuState grid, Sudoku puzzle) {
    for (int cell = 0; cell < puzzle.clues.length; cell++) {
      if (puzzle.clues[cell] != 0 && puzzle.clues[cell] != grid.digits[cell]) {
        return false;
      }
    }
    return true;
  }
}
