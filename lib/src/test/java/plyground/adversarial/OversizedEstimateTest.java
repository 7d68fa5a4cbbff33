package plyground.adversarial;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import plyground.core.internal.Listener;
import plyground.game.Player;
import plyground.game.Position;
import plyground.problems.connect.ConnectK;
import plyground.problems.tictactwist.TicTacTwist;

class OversizedEstimateTest {
  private static final ConnectK X_WINS_IN_ONE = ConnectK.empty(6, 7, 4).after("717172");

  private final List<String> shown = new ArrayList<>();
  private final Listener before = Listener.current();

  @BeforeEach
  void listen() {
    Thread test = Thread.currentThread();
    Listener.CURRENT.set(
        new Listener() {
          @Override
          public void show(Object result) {
            if (Thread.currentThread().equals(test)) {
              shown.add(result.toString());
            }
          }
        });
  }

  @AfterEach
  void stopListening() {
    Listener.CURRENT.set(before);
  }

  /** A game of the reader's own, of which the kit cannot know that it is only won or lost. */
  private record Pile(int stones, Player toMove) implements Position<Pile, Integer> {
    @Override
    public boolean isOver() {
      return stones == 0;
    }

    @Override
    public List<Integer> moves() {
      return stones == 1 ? List.of(1) : List.of(1, 2);
    }

    @Override
    public Pile play(Integer taken) {
      return new Pile(stones - taken, toMove.opponent());
    }

    @Override
    public double utility() {
      return toMove == Player.MAX ? -1 : 1;
    }
  }

  @Test
  void theReaderIsToldOnceWhenAnEstimateOutweighsAWin() {
    for (int i = 0; i < 3; i++) {
      assertThat(Agent.alphaBeta(1, (Pile pile) -> 5).move(new Pile(2, Player.MAX))).isEqualTo(1);
    }
    assertThat(shown)
        .singleElement()
        .asString()
        .contains("the value 5, but a win for MAX is worth only 1.");
  }

  @Test
  void everySearchTellsForEitherPlayer() {
    Pile minWinsInOne = new Pile(2, Player.MIN);
    Agent.minimax(1, (Pile pile) -> -3).move(minWinsInOne);
    Agent.deepening(2, (Pile pile) -> -3).move(minWinsInOne);
    Agent.expectiminimax(1, (Pile pile) -> -3).move(minWinsInOne);
    Agent.deepeningStar(1, -9, 9, (Pile pile) -> -3).move(minWinsInOne);
    assertThat(shown).hasSize(4).allMatch(text -> text.contains("−3, but a win for MIN"));
  }

  @Test
  void inConnectKAWinOutranksEveryEstimateAndEstimatesKeepTheirOrder() {
    for (int depth = 1; depth <= 2; depth++) {
      assertThat(Agent.alphaBeta(depth, (ConnectK board) -> 5).move(X_WINS_IN_ONE)).isEqualTo(7);
      assertThat(
              Agent.expectiminimax(depth, (ConnectK board) -> -1)
                  .move(ConnectK.empty(6, 7, 4).after("1717273")))
          .isEqualTo(7);
    }
    ConnectK empty = ConnectK.empty(6, 7, 4);
    assertThat(
            Agent.alphaBeta(
                    1, (ConnectK board) -> board.equals(empty.play(6)) ? 1_000_001 : 1_000_000)
                .move(empty))
        .isEqualTo(6);
    assertThat(shown).isEmpty();
  }

  @Test
  void nothingIsSaidOfEstimatesInRangeOrOfAGameWithScores() {
    assertThat(Agent.alphaBeta(2, (ConnectK board) -> 0.99).move(X_WINS_IN_ONE)).isEqualTo(7);
    Agent.alphaBeta(4).move(X_WINS_IN_ONE);
    Agent.minimax(5, (TicTacTwist game) -> 7).move(TicTacTwist.empty("2 5 2 / 5 1 5 / 2 5 2"));
    assertThat(shown).isEmpty();
  }
}
