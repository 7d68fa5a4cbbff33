package plyground.problems.queens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static plyground.problems.queens.Queens.Count.ATTACKED_QUEENS;
import static plyground.problems.queens.Queens.Count.PAIRS;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import plyground.local.BeamSearch;
import plyground.local.BeamSearch.Candidate;
import plyground.local.BeamSearch.Round;
import plyground.local.HillClimbing;
import plyground.local.Run;
import plyground.problems.queens.Queens.Board;
import plyground.problems.queens.Queens.Count;

/** The hill-climbing, local-minimum and beam-search problems, under both ways of counting. */
class FourQueensTest {
  private final Random random = new Random(1);

  @Test
  void hillClimbingFromTheBottomRowTakesTheSameThreeStepsUnderBothCounts() {
    for (Count count : Count.values()) {
      Board start = Queens.board("1111").counting(count);
      List<Board> path = Stream.iterate(start, b -> Successors.of(b).next()).limit(4).toList();
      assertThat(path).hasToString("[1111, 1411, 2411, 2413]");
      assertThat(path.stream().map(b -> b.number().intValue())).containsExactly(340, 388, 392, 904);
      assertThat(path.stream().map(Board::cost))
          .isEqualTo(count == PAIRS ? List.of(6, 3, 1, 0) : List.of(4, 3, 2, 0));
      assertThat(climb(start).states()).isEqualTo(path);
    }
  }

  @Test
  void theTextbooksEightQueensBoardHas17PairsAndEightBestSuccessorsOf12() {
    Successors step = Successors.of(Queens.board("43254323"));
    assertThat(step.board().cost()).isEqualTo(17);
    assertThat(step.lowestCost()).isEqualTo(12);
    assertThat(step.bestMoves()).hasSize(8);
    assertThat(IntStream.rangeClosed(1, 8).map(column -> step.cost(column, 8)))
        .containsExactly(18, 12, 14, 13, 13, 12, 14, 14);
  }

  @Property(tries = 100, seed = "1")
  void tiedMovesComeInTheOrderOfTheirBoardNumbers(
      @ForAll @IntRange(min = 2, max = 20) int n, @ForAll Count count, @ForAll long seed) {
    Queens problem = Queens.problem(n, count);
    Board board = problem.initial(new Random(seed));
    assertThat(Successors.of(board).bestMoves().stream().map(m -> problem.apply(board, m).number()))
        .isSorted();
  }

  @Test
  void countingPairsThereAre16LocalMinimaAndNoneIsStrict() {
    Basins basins = Basins.of(Queens.problem(4));
    assertThat(basins.localMinima()).hasSize(16).isSorted();
    assertThat(basins.toString()).contains("(none strict)");
    assertBoard(basins.localMinima().get(0), "3421", 2, 460);
    assertThat(basins.solutions()).hasToString("[3142, 2413]");
  }

  @Test
  void countingAttackedQueensThereAre18() {
    Basins basins = Basins.of(Queens.problem(4, ATTACKED_QUEENS));
    assertThat(basins.localMinima()).hasSize(18);
    assertBoard(basins.localMinima().get(0), "4321", 4, 448);
  }

  @Test
  void eachOfThe256StartsEndsWhereHillClimbingTakesIt() {
    for (Count count : Count.values()) {
      Queens problem = Queens.problem(4, count);
      Basins basins = Basins.of(problem);
      List<Board> ends = new ArrayList<>();
      for (int index = 0; index < basins.starts(); index++) {
        Board start = problem.boardAt(index);
        ends.add(climb(start).state());
        assertThat(basins.end(start)).isEqualTo(ends.get(index));
        assertThat(Successors.of(start).isLocalMinimum())
            .isEqualTo(basins.localMinima().contains(start));
      }
      assertThat(ends).hasSize(256).filteredOn(Board::isSolved).hasSize(basins.solvedStarts());
      for (Board minimum : basins.localMinima()) {
        assertThat(ends).filteredOn(minimum::equals).hasSize(basins.size(minimum));
      }
    }
  }

  @Test
  void aStrictLocalMinimumIsOneThatEveryMoveWorsens() {
    assertThat(Successors.of(Queens.board("16257483")).toString()).contains("is a strict local");
    assertThat(Successors.of(Queens.board("3421")).isStrictLocalMinimum()).isFalse();
    Board strict =
        Stream.generate(() -> climb(Queens.problem(8).initial(random)).state())
            .limit(2000)
            .filter(board -> Successors.of(board).isStrictLocalMinimum())
            .findFirst()
            .orElseThrow();
    Queens problem = strict.problem();
    assertThat(problem.moves(strict))
        .allMatch(move -> problem.apply(strict, move).cost() > strict.cost());
  }

  @Test
  void sizesThatMakeNoSenseAreRefused() {
    assertThatThrownBy(() -> Basins.of(Queens.problem(8))).hasMessageContaining("2 to 7 queens");
    assertThatThrownBy(() -> Successors.of(Queens.board("1"))).hasMessageContaining("single queen");
    assertThatThrownBy(() -> Basins.of(Queens.problem(4)).end(Queens.board("123")))
        .hasMessageContaining("3 queens");
  }

  @Test
  void beamRoundsCountingPairs() {
    List<Round<Board>> rounds = twoRounds(PAIRS, "3421");
    assertRound(rounds.get(0), "[1411, 1141, 1421, 2421]", "[1421, 2421]");
    assertRound(rounds.get(1), "[1423, 2421, 2411, 2431]", "[2411, 2431]");
  }

  @Test
  void beamRoundsCountingAttackedQueens() {
    List<Round<Board>> rounds = twoRounds(ATTACKED_QUEENS, "4321");
    assertRound(rounds.get(0), "[1411, 1141, 4311, 4121]", "[1411, 1141]");
    assertRound(rounds.get(1), "[2411, 1413, 3141, 1142]", "[2411, 3141]");
  }

  private List<Round<Board>> twoRounds(Count count, String minimum) {
    Queens problem = Queens.problem(4, count);
    List<Board> beam = List.of(Queens.board("1111"), Queens.board(minimum));
    BeamSearch search = BeamSearch.bestOfEach(2).maxSteps(2);
    List<Round<Board>> rounds = search.recorded(problem, beam, random).rounds();
    Round<Board> first = search.round(problem, beam);
    assertThat(rounds).containsExactly(first, search.round(problem, first.nextBeam()));
    return rounds;
  }

  private static void assertRound(Round<Board> round, String candidates, String chosen) {
    assertThat(round.candidates().stream().map(Candidate::state).toList()).hasToString(candidates);
    assertThat(round.nextBeam()).hasToString(chosen);
  }

  private static void assertBoard(Board board, String rows, int cost, int number) {
    assertThat(board).hasToString(rows);
    assertThat(board.cost()).isEqualTo(cost);
    assertThat(board.number()).isEqualTo(number);
  }

  private Run<Board> climb(Board start) {
    return HillClimbing.steepest().orderedTies().runFrom(start.problem(), start, random);
  }
}
