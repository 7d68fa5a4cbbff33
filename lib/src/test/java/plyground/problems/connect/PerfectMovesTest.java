package plyground.problems.connect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import plyground.adversarial.Agent;
import plyground.core.BadInputException;

class PerfectMovesTest {
  private static final PerfectMoves SAMPLE = PerfectMoves.sample(20, 7);

  @Test
  void thePerfectMovesAreThoseThatKeepTheSignOfTheScore() {
    for (PerfectMoves.Question question : SAMPLE.questions().subList(0, 8)) {
      ConnectK board = question.board();
      int sign = Integer.signum(ConnectFour.score(board));
      assertThat(question.perfect())
          .hasSizeBetween(1, board.moves().size() - 1)
          .isEqualTo(
              board.moves().stream()
                  .filter(column -> -Integer.signum(ConnectFour.score(board.play(column))) == sign)
                  .toList());
    }
  }

  @Test
  void theSolverFindsThemAllAndSearchBeatsChance() {
    assertThat(SAMPLE.foundBy(ConnectFour.agent())).isEqualTo(1);
    assertThat(SAMPLE.foundBy(Agent.alphaBeta(6))).isGreaterThan(SAMPLE.foundBy(Agent.random()));
  }

  @Test
  void aSeedFixesThePositions() {
    assertThat(PerfectMoves.sample(3, 7).questions())
        .isEqualTo(SAMPLE.questions().subList(0, 3))
        .isNotEqualTo(PerfectMoves.sample(3, 8).questions());
  }

  @Test
  void anEmptySampleIsRefused() {
    assertThatThrownBy(() -> PerfectMoves.sample(0, 1)).isInstanceOf(BadInputException.class);
  }
}
