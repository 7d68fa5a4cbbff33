package plyground.problems.connect;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import plyground.adversarial.Agent;
import plyground.adversarial.Match;
import plyground.core.BadInputException;
import plyground.game.Player;
import plyground.game.Position;
import plyground.problems.connect.ConnectK.Cell;

class ConnectKTest {
  private static final ConnectK EMPTY = ConnectK.empty(6, 7, 4);

  @ParameterizedTest
  @CsvSource({
    "4, 4, 3, 0, 0, 11223, 1, 7661",
    "4, 4, 4, 0, 0, 1441112224233334, 0, 90482",
    "6, 7, 4, 5, 5, 444444355553333573122222577721771116666166, 0, 15232",
    "6, 7, 4, 6, 6, 442344433343377772227711, -1, 25841",
    "6, 7, 4, 6, 5, 44234442224551162553331, 1, 20699",
    "6, 7, 4, 5, 6, 444444322666666223225111111777755755335337, 0, 25190"
  })
  void theCoursesGamesComeOutMoveForMove(
      int rows, int columns, int k, int x, int o, String moves, int utility, long nodes) {
    Match<ConnectK, Integer> match =
        Match.play(ConnectK.empty(rows, columns, k), agent(x), agent(o));
    assertThat(match.moves().stream().map(String::valueOf).collect(joining())).isEqualTo(moves);
    assertThat(match.isFinished()).isTrue();
    assertThat(match.utility()).isEqualTo(utility);
    assertThat(match.nodes()).isEqualTo(nodes);
  }

  private static Agent<Position<?, ?>> agent(int depth) {
    return depth == 0 ? Agent.alphaBeta() : Agent.alphaBeta(depth);
  }

  @Test
  void moveSequencesAreAsManyAsPublished() {
    assertThat(IntStream.rangeClosed(1, 8).mapToLong(length -> sequences(EMPTY, length)))
        .containsExactly(7L, 49L, 343L, 2_401L, 16_807L, 117_649L, 823_536L, 5_673_234L);
  }

  private static long sequences(ConnectK board, int length) {
    if (length == 1) {
      return board.moves().size();
    }
    long count = 0;
    for (int move : board.moves()) {
      count += sequences(board.play(move), length - 1);
    }
    return count;
  }

  @Property(seed = "4", tries = 120, edgeCases = EdgeCasesMode.NONE)
  void everyBoardOfAGameAgreesWithThePlainRules(
      @ForAll @IntRange(min = 1, max = 9) int rows,
      @ForAll @IntRange(min = 1, max = 9) int columns,
      @ForAll @IntRange(min = 1, max = 7) int k,
      @ForAll long seed) {
    compareAlongAGame(rows, columns, k, seed, 1);
  }

  @ParameterizedTest
  @CsvSource({"32, 32, 9", "32, 32, 32", "32, 32, 1000", "1, 32, 5", "32, 1, 2", "32, 3, 6"})
  void theLargestBoardsAgreeWithThePlainRules(int rows, int columns, int k) {
    compareAlongAGame(rows, columns, k, 1, 17);
  }

  private static void compareAlongAGame(int rows, int columns, int k, long seed, int stride) {
    Random random = new Random(seed);
    ConnectK board = ConnectK.empty(rows, columns, k);
    PlainConnect plain = new PlainConnect(new int[rows][columns], k, 1);
    for (int played = 0; !board.isOver(); played++) {
      if (played % stride == 0) {
        compare(board, plain);
        assertThat(board.moves()).isEqualTo(plain.moves());
      }
      int move = board.moves().get(random.nextInt(board.moves().size()));
      board = board.play(move);
      plain = plain.play(move);
    }
    compare(board, plain);
  }

  private static void compare(ConnectK board, PlainConnect plain) {
    assertThat(board.cells()).isEqualTo(plain.cells);
    assertThat(board.toMove()).isEqualTo(plain.toMove());
    assertThat(board.isOver()).isEqualTo(plain.isOver());
    assertThat(board.utility()).isEqualTo(plain.utility());
    assertThat(board.estimate()).isEqualTo(plain.estimate());
    assertThat(board.winningLines().isEmpty()).isEqualTo(plain.utility() == 0);
    assertThat(ConnectArrays.evaluate(plain.cells, board.k())).isEqualTo(plain.estimate());
    assertThat(ConnectArrays.isTerminal(plain.cells, board.k())).isEqualTo(plain.isOver());
    assertThat(ConnectK.of(board.toString(), board.k())).isEqualTo(board).hasSameHashCodeAs(board);
    ConnectEvaluation working = board.evaluation();
    if (!board.isOver() && !working.openRuns().isEmpty()) {
      double lead = working.sum(Player.MAX) - working.sum(Player.MIN);
      assertThat(lead / (board.k() * working.longest() * working.openRuns().size()))
          .isEqualTo(plain.estimate());
    }
  }

  @Test
  void theEvaluationShowsItsWorking() {
    assertThat(ConnectK.of(".../.../.X.", 3).evaluation())
        .hasToString(
            "(X's sum − O's sum) / (k × longest run × runs) = (6 − 0) / (3 × 3 × 14) = 0.04762");
  }

  @Test
  void oneLastPieceCanCompleteTwoLines() {
    assertThat(ConnectK.of("XXX../OOX../XOXOO", 3).winningLines())
        .containsExactly(
            List.of(new Cell(1, 3), new Cell(2, 3), new Cell(3, 3)),
            List.of(new Cell(3, 1), new Cell(3, 2), new Cell(3, 3)));
  }

  @Test
  void aWinningLineHoldsEveryPieceOfItsStretch() {
    assertThat(ConnectK.empty(2, 5, 4).after("112244553").winningLines())
        .containsExactly(IntStream.rangeClosed(1, 5).mapToObj(c -> new Cell(1, c)).toList());
  }

  @Test
  void boardsAreEqualWhenTheirPiecesAndRulesAre() {
    assertThat(EMPTY.after("123"))
        .isEqualTo(EMPTY.after("321"))
        .isNotEqualTo(EMPTY.after("213"))
        .isNotEqualTo(ConnectK.empty(6, 7, 5).after("123"));
  }

  @Test
  void successorsRunFromTheLeftAndSkipFullColumns() {
    ConnectK board = ConnectK.of(".O./.X.", 3);
    assertThat(board.successors())
        .containsExactly(ConnectK.of(".O./XX.", 3), ConnectK.of(".O./.XX", 3));
    int[][] cells = board.cells();
    List<int[][]> forO = ConnectArrays.successors(cells, ConnectK.O);
    assertThat(forO)
        .containsExactly(
            new int[][] {{0, -1, 0}, {-1, 1, 0}}, new int[][] {{0, -1, 0}, {0, 1, -1}});
    assertThat(cells).isEqualTo(board.cells());
    assertThatThrownBy(() -> ConnectArrays.successors(cells, 2)).hasMessageContaining("-1 for O");
  }

  @ParameterizedTest
  @CsvSource({
    "8, There is no column 8",
    "0, There is no column 0",
    "1111111, Column 1 is full",
    "12121212, 'Move 8 of \"12121212\": This game is over'",
    "4x, 'Move 2 is \"x\"'"
  })
  void anIllegalMoveIsExplained(String moves, String message) {
    assertThatThrownBy(() -> EMPTY.after(moves))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void sizesAreChecked() {
    assertThatThrownBy(() -> ConnectK.empty(33, 7, 4)).hasMessageContaining("from 1 to 32");
    assertThatThrownBy(() -> ConnectK.empty(6, 0, 4)).hasMessageContaining("columns");
    assertThatThrownBy(() -> ConnectK.empty(6, 7, 0)).hasMessageContaining("k must be at least 1");
  }
}
