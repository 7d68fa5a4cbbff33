package plyground.problems.queens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static plyground.problems.queens.Queens.Count.ATTACKED_QUEENS;
import static plyground.problems.queens.Queens.Count.PAIRS;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import plyground.core.BadInputException;
import plyground.local.HillClimbing;
import plyground.local.Run;
import plyground.problems.queens.Queens.Board;
import plyground.problems.queens.Queens.Count;
import plyground.problems.queens.Queens.Move;

class QueensTest {
  private final Random random = new Random(1);

  @Test
  void aBoardKnowsItsCountsAndItsNumber() {
    Board board = Queens.board("2411");
    assertThat(board.attackingPairs()).isEqualTo(1);
    assertThat(board.attackedQueens()).isEqualTo(2);
    assertThat(board.number()).isEqualTo(392);
    assertThat(board.cost()).isEqualTo(1);
    assertThat(board.counting(ATTACKED_QUEENS).cost()).isEqualTo(2);
    assertThat(board.counting(ATTACKED_QUEENS)).isEqualTo(board).hasSameHashCodeAs(board);
  }

  @Test
  void aThousandQueensInOneLineAreCountedAndNumberedExactly() {
    Board flat = Queens.board(IntStream.generate(() -> 1000).limit(1000).toArray());
    assertThat(flat.attackingPairs()).isEqualTo(499_500);
    assertThat(flat.move(1, 1).attackingPairs()).isEqualTo(499_500 - 999 + 1);
    BigInteger n = BigInteger.valueOf(1000);
    assertThat(flat.number())
        .isEqualTo(n.pow(1002).subtract(n.pow(2)).divide(BigInteger.valueOf(999)));
  }

  @Property(tries = 150, seed = "1")
  void incrementalCountsAgreeWithComparingEveryPair(
      @ForAll @IntRange(min = 1, max = 11) int n, @ForAll Count count, @ForAll long seed) {
    Queens problem = Queens.problem(n, count);
    Board board = problem.initial(new Random(seed));
    assertThat(problem.cost(board)).isEqualTo(slowCount(board.rows(), count));
    assertThat(problem.moves(board)).hasSize(n * (n - 1)).doesNotHaveDuplicates();
    for (Move move : problem.moves(board)) {
      int[] rows = board.rows();
      assertThat(rows[move.column() - 1]).isNotEqualTo(move.row());
      rows[move.column() - 1] = move.row();
      Board next = problem.apply(board, move);
      assertThat(next).isEqualTo(Queens.board(rows)).hasSameHashCodeAs(Queens.board(rows));
      assertThat(problem.costAfter(board, move))
          .isEqualTo(slowCount(rows, count))
          .isEqualTo(problem.cost(next));
    }
  }

  @Test
  void countsStayRightOverManyMovesOfAThousandQueens() {
    for (Count count : Count.values()) {
      Queens problem = Queens.problem(1000, count);
      Run<Board> run = HillClimbing.firstChoice().maxSteps(300).run(problem, random);
      assertThat(run.length()).isEqualTo(300);
      assertThat(run.cost()).isEqualTo(slowCount(run.state().rows(), count));
    }
  }

  @Property(tries = 100, seed = "1")
  void boardsAreOrderedByNumberAndParseBackFromTheirText(
      @ForAll @IntRange(min = 1, max = 40) int n, @ForAll long seed) {
    var generator = new Random(seed);
    Board one = Queens.problem(n).initial(generator);
    Board other = Queens.problem(n).initial(generator);
    assertThat(Integer.signum(one.compareTo(other)))
        .isEqualTo(one.number().compareTo(other.number()));
    assertThat(Queens.board(one.toString())).isEqualTo(one);
    assertThat(Queens.board(Arrays.toString(one.rows()))).isEqualTo(one);
  }

  @Property(tries = 500, seed = "1")
  void anyTextGivesABoardOrAClearError(
      @ForAll
          @StringLength(max = 14)
          @Chars({'0', '1', '1', '2', '3', '9', ' ', ',', '-', '[', '٣'})
          String likely,
      @ForAll @StringLength(max = 30) String wild) {
    for (String text : List.of(likely, wild)) {
      try {
        Board board = Queens.board(text);
        assertThat(Queens.board(board.toString())).isEqualTo(board);
      } catch (BadInputException e) {
        assertThat(e.getMessage()).endsWith(".").hasSizeLessThan(300);
      }
    }
  }

  @Test
  void aPastedBoardJustWorks() {
    assertThat(List.of("2 4 1 1", "\uFEFF2\u00A04,1;1,", " (2411)\r\n"))
        .allSatisfy(text -> assertThat(Queens.board(text)).isEqualTo(Queens.board(2, 4, 1, 1)));
  }

  @Test
  void mistakesAreNamed() {
    assertThatThrownBy(() -> Queens.board("2415")).hasMessageContaining("column 4 is in row 5");
    assertThatThrownBy(() -> Queens.board("1302")).hasMessageContaining("rows 1 to 4");
    assertThatThrownBy(() -> Queens.board(" ")).hasMessageContaining("empty");
    assertThatThrownBy(() -> Queens.board("2 x 1")).hasMessageContaining("at \"x\"");
    assertThatThrownBy(() -> Queens.board("1 99999999999")).hasMessageContaining("small whole");
    assertThatThrownBy(() -> Queens.board("12345678910")).hasMessageContaining("spaces");
    assertThatThrownBy(() -> Queens.board("1 ".repeat(1001))).hasMessageContaining("1,000");
    assertThatThrownBy(() -> Queens.board("1".repeat(200_000))).hasMessageContaining("100,000");
    assertThatThrownBy(() -> Queens.problem(0)).hasMessageContaining("from 1 to 1,000");
    assertThatThrownBy(() -> Queens.board("2411").move(5, 1)).hasMessageContaining("column");
    assertThatThrownBy(() -> Queens.problem(8).cost(Queens.board("2411")))
        .hasMessageContaining("4 queens, but the problem has 8");
  }

  @Test
  void steepestDescentSolves14PercentOfEightQueensInAboutFourSteps() {
    List<Run<Board>> runs = eightQueens(HillClimbing.steepest(), 5000);
    assertThat(runs.stream().filter(Run::isSolved).count() / 5000.0).isCloseTo(0.14, within(0.015));
    assertThat(meanLength(runs, true)).isCloseTo(4, within(0.2));
    assertThat(meanLength(runs, false)).isCloseTo(3, within(0.2));
  }

  @Test
  void aHundredSidewaysMovesRaiseThatTo94Percent() {
    List<Run<Board>> runs = eightQueens(HillClimbing.steepest().sideways(100), 3000);
    assertThat(runs.stream().filter(Run::isSolved).count() / 3000.0).isCloseTo(0.94, within(0.015));
  }

  private List<Run<Board>> eightQueens(HillClimbing climber, int runs) {
    return Stream.generate(() -> climber.run(Queens.problem(8), random)).limit(runs).toList();
  }

  private static double meanLength(List<Run<Board>> runs, boolean isSolved) {
    return runs.stream()
        .filter(r -> r.isSolved() == isSolved)
        .mapToInt(Run::length)
        .average()
        .orElseThrow();
  }

  private static double slowCount(int[] rows, Count count) {
    int orderedPairs = 0;
    int attacked = 0;
    for (int i = 0; i < rows.length; i++) {
      int before = orderedPairs;
      for (int j = 0; j < rows.length; j++) {
        if (i != j && (rows[i] == rows[j] || Math.abs(rows[i] - rows[j]) == Math.abs(i - j))) {
          orderedPairs++;
        }
      }
      attacked += orderedPairs > before ? 1 : 0;
    }
    return count == PAIRS ? orderedPairs / 2.0 : attacked;
  }
}
