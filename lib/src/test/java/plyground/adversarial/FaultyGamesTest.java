package plyground.adversarial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import plyground.core.BadInputException;
import plyground.game.Player;
import plyground.game.Position;
import plyground.game.Tree;
import plyground.problems.connect.ConnectK;

/** Each mistake in a home-made game is explained by everything that plays the game. */
class FaultyGamesTest {
  enum Fault {
    NO_MOVES("has no moves"),
    NULL_MOVE("moves() holds null"),
    NULL_MOVER("toMove() returned null"),
    NULL_SUCCESSOR("must return a new position"),
    IN_PLACE("changed the position"),
    NAN("is NaN"),
    ENDLESS("longer than the limit"),
    SHIFTING("other moves each time");

    final String explanation;

    Fault(String explanation) {
      this.explanation = explanation;
    }
  }

  record Game(Fault fault, int ply, List<Integer> played) implements Position<Game, Object> {
    Game(Fault fault) {
      this(fault, 0, new ArrayList<>());
    }

    @Override
    public Player toMove() {
      return fault == Fault.NULL_MOVER ? null : ply % 2 == 0 ? Player.MAX : Player.MIN;
    }

    @Override
    public boolean isOver() {
      return fault != Fault.ENDLESS && ply == 3;
    }

    @Override
    public List<Object> moves() {
      return switch (fault) {
        case NO_MOVES -> List.of();
        case NULL_MOVE -> Arrays.asList(null, 1);
        case SHIFTING -> List.of(new Object());
        default -> List.of(1, 2);
      };
    }

    @Override
    public Game play(Object move) {
      if (fault == Fault.IN_PLACE) {
        played.add(ply);
      }
      return fault == Fault.NULL_SUCCESSOR ? null : new Game(fault, ply + 1, played);
    }

    @Override
    public double utility() {
      return fault == Fault.NAN ? Double.NaN : 0;
    }
  }

  private static final int DEEP = 100_000;

  private static void assertExplained(Fault fault, ThrowingCallable play) {
    assertThatThrownBy(play)
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(fault.explanation);
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "SHIFTING")
  void unfoldingExplainsIt(Fault fault) {
    assertExplained(fault, () -> Tree.of(new Game(fault)));
  }

  @ParameterizedTest
  @EnumSource
  void everySearchExplainsIt(Fault fault) {
    for (var agent :
        List.of(
            Agent.minimax(),
            Agent.alphaBeta(),
            Agent.unorderedAlphaBeta(),
            Agent.expectiminimax(),
            Agent.star1(DEEP, -1, 1),
            Agent.star2(DEEP, -1, 1))) {
      assertExplained(fault, () -> agent.decide(new Game(fault)));
    }
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "ENDLESS")
  void deepeningAndTournamentsExplainIt(Fault fault) {
    assertExplained(fault, () -> Agent.deepening(4).decide(new Game(fault)));
    assertExplained(fault, () -> Agent.deepeningStar(4, -1, 1).decide(new Game(fault)));
    assertExplained(
        fault, () -> Tournament.play(new Game(fault), 1, 1, Agent.random(), Agent.random()));
  }

  @Test
  void anEndlessGameIsLeftUnfinishedInATournament() {
    var tournament =
        Tournament.play(new Game(Fault.ENDLESS), 1, 1, Agent.random(), Agent.deepening(2));
    assertThat(tournament.standings())
        .extracting(Tournament.Standing::unfinished)
        .containsExactly(2, 2);
  }

  @Test
  void anIllegalMoveIsBlamedOnTheAgentsLatestName() {
    Agent<ConnectK> lambda = board -> 9;
    for (var agent : List.of(lambda.named("Ada"), lambda.named("Bob").named("Ada"))) {
      assertThatThrownBy(() -> agent.decide(ConnectK.empty(4, 4, 3)))
          .hasMessageContaining("but Ada chose it");
    }
  }

  @Test
  void deepeningStopsAtAForcedWinButNotAtABoldGuess() {
    ConnectK board = ConnectK.empty(6, 7, 4).after("4455");
    Decision forced = Agent.deepening(3).decide(board);
    assertThat(forced.value()).isEqualTo(1);
    assertThat(Agent.deepening(Duration.ofSeconds(5)).decide(board)).isEqualTo(forced);
    ToDoubleFunction<ConnectK> bold = position -> 1;
    assertThat(Agent.deepening(2, bold).decide(board).nodes())
        .isGreaterThan(Agent.deepening(1, bold).decide(board).nodes());
  }
}
