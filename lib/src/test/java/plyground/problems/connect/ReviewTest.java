package plyground.problems.connect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import plyground.adversarial.Agent;
import plyground.adversarial.Match;
import plyground.core.BadInputException;
import plyground.game.Player;

class ReviewTest {
  private static final String DEPTH_SIX_GAME = "442344433343377772227711";

  private static Match<ConnectK, Integer> replay(String moves) {
    var columns = moves.chars().map(digit -> digit - '0').iterator();
    Agent<ConnectK> script = board -> columns.next();
    return Match.play(ConnectFour.empty(), script, script, new Random(1), moves.length());
  }

  @Test
  void xLostTheDepthSixGameWithItsSecondPiece() {
    Review review = Review.of(replay(DEPTH_SIX_GAME));
    assertThat(review.mistakes()).containsExactly(new Review.Mistake(3, Player.MAX, 2, 4, 1, -1));
    assertThat(review)
        .hasToString(
            """
            1 mistake in the last 22 moves. Moves 1 and 2 are left unsolved after 25,000,000 nodes.
            Move 3: X played column 2 and turned a win into a loss. Column 4 keeps the win.""");
  }

  @Test
  void aSmallerBudgetLeavesMoreOfTheOpeningUnsolved() {
    var match = replay(DEPTH_SIX_GAME);
    Review review = Review.of(match, 5_000);
    int unsolved = review.unsolvedMoves();
    assertThat(review.nodes()).isEqualTo(5_000);
    assertThat(unsolved).isGreaterThan(Review.of(match, 500_000).unsolvedMoves());
    assertThat(review.valueAfter(unsolved)).hasValue(-1);
    assertThat(review.valueAfter(unsolved - 1)).isEmpty();
    assertThat(review.toString()).contains("No mistake", "Moves 1 to " + unsolved + " are left");
  }

  @Test
  void anUnfinishedMatchMayBeOutOfReachAltogether() {
    Review review = Review.of(replay("444"), 100);
    assertThat(review.valueAfter(3)).isEmpty();
    assertThat(review).hasToString("Moves 1 to 3 are left unsolved after 100 nodes.");
  }

  @Test
  void theMistakesAreExactlyTheMovesThatChangeThePlainValue() {
    var random = new Random(2);
    int seen = 0;
    for (int game = 0; game < 40; game++) {
      var plain = new PlainSolver();
      ConnectK start = PlainSolver.randomBoard(5, 5, 10 + game % 2, random);
      var match = Match.play(start, Agent.random(), Agent.random(), random);
      Review review = Review.of(match);
      List<Integer> changes = new ArrayList<>();
      for (int moves = 0; moves <= match.moves().size(); moves++) {
        ConnectK board = match.positions().get(moves);
        assertThat(review.valueAfter(moves))
            .hasValue(ConnectFour.forX(board, Integer.signum(plain.score(board))));
        if (moves > 0 && !review.valueAfter(moves).equals(review.valueAfter(moves - 1))) {
          changes.add(moves);
        }
      }
      assertThat(review.mistakes()).extracting(Review.Mistake::number).isEqualTo(changes);
      for (Review.Mistake mistake : review.mistakes()) {
        ConnectK board = match.positions().get(mistake.number() - 1);
        assertThat(-Integer.signum(plain.score(board.play(mistake.better()))))
            .isEqualTo(mistake.before());
        assertThat(-Integer.signum(plain.score(board.play(mistake.column()))))
            .isEqualTo(mistake.after());
        seen++;
      }
    }
    assertThat(seen).isGreaterThan(20);
  }

  @Test
  void aNegativeBudgetAndAnotherGameAreRefused() {
    assertThatThrownBy(() -> Review.of(replay("4"), -1)).isInstanceOf(BadInputException.class);
    var three = Match.play(ConnectK.empty(4, 4, 3), Agent.alphaBeta(1), Agent.alphaBeta(1));
    assertThatThrownBy(() -> Review.of(three)).hasMessageContaining("k = 3");
  }
}
