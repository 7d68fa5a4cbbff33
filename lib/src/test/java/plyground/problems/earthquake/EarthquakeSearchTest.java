package plyground.problems.earthquake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import plyground.adversarial.Agent;
import plyground.adversarial.Decision;
import plyground.adversarial.Derivation;
import plyground.adversarial.Expectiminimax;
import plyground.adversarial.Match;
import plyground.adversarial.Tournament;
import plyground.core.Fraction;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.problems.earthquake.Earthquake.Move;

class EarthquakeSearchTest {
  private static final ToDoubleFunction<Earthquake> ZERO = game -> 0;

  @ParameterizedTest
  @CsvFileSource(resources = "values.tsv", delimiter = '\t', numLinesToSkip = 1)
  void theReferenceValuesComeOutExactly(
      String history, char mover, int depth, String value, String bestSlots) {
    Earthquake game = Earthquake.after(history);
    assertThat(game.toMove()).isEqualTo(mover == 'X' ? Player.MAX : Player.MIN);
    Derivation exact = Expectiminimax.solve(Tree.of(game, depth, ZERO));
    assertThat(exact.value()).isEqualTo(Fraction.parse(value));
    assertThat(exact.bestMoves().stream().map(String::valueOf))
        .containsExactly(bestSlots.split(""));
    for (Agent<Earthquake> agent :
        List.of(
            Agent.expectiminimax(depth, ZERO),
            Agent.star1(depth, -1, 1, ZERO),
            Agent.star2(depth, -1, 1, ZERO),
            Agent.deepeningStar(depth, -1, 1, ZERO))) {
      Decision decision = agent.decide(game);
      assertThat(decision.value()).isCloseTo(exact.value().doubleValue(), within(1e-12));
      assertThat(bestSlots).contains(decision.move().toString());
    }
  }

  @Test
  void theDesignsCellGivesOneSixth() {
    assertThat(Expectiminimax.solve(Tree.of(Earthquake.after("366634"), 3, p -> 0)).value())
        .hasToString("1/6");
  }

  @Test
  void eachRefinementSearchesFewerNodesForTheSameValue() {
    Earthquake game = Earthquake.after("443526!1");
    List<Decision> decisions =
        List.of(
                Agent.expectiminimax(6),
                Agent.star1(6, -1, 1),
                Agent.star2(6, -1, 1),
                Agent.deepeningStar(6, -1, 1))
            .stream()
            .map(agent -> agent.decide(game))
            .toList();
    for (int i = 1; i < decisions.size(); i++) {
      assertThat(decisions.get(i).value()).isCloseTo(decisions.get(0).value(), within(1e-12));
      assertThat(decisions.get(i).nodes()).isLessThan(decisions.get(i - 1).nodes());
    }
    assertThat(decisions.get(3).nodes() * 40).isLessThan(decisions.get(0).nodes());
  }

  @Test
  void theComputerTakesTheFastestWin() {
    Earthquake game = Earthquake.after("2643476167637545");
    assertThat(game.play((Move) Agent.expectiminimax(5).decide(game).move()).isOver()).isFalse();
    Match<Earthquake, Move> match =
        Match.play(game, Agent.deepeningStar(7, -1, 1), Agent.expectiminimax(3), new Random(1));
    int fastest = 1;
    while (Agent.expectiminimax(fastest, ZERO).decide(game).value() < 1) {
      fastest++;
    }
    assertThat(match.utility()).isEqualTo(1);
    assertThat(match.moves()).hasSizeLessThanOrEqualTo(fastest);
  }

  @Test
  void inALostGameTheComputerStillBlocksAWinInOne() {
    Random random = new Random(4);
    int lost = 0;
    for (int i = 0; i < 100; i++) {
      Earthquake game =
          Match.play(Earthquake.empty(), Agent.random(), Agent.random(), random, 15)
              .end()
              .withQuakeProbability(0);
      if (game.isOver() || Agent.expectiminimax(2, ZERO).decide(game).value() == 1) {
        continue;
      }
      Decision decision = Agent.deepeningStar(4, -1, 1, ZERO).decide(game);
      if (decision.value() == 1) {
        lost++;
        Earthquake next = game.play((Move) decision.move());
        assertThat(Agent.expectiminimax(1, ZERO).decide(next.play(Move.CALM)).value()).isZero();
      }
    }
    assertThat(lost).isPositive();
  }

  @Test
  void theComputerBeatsRandomPlayFromBothSeats() {
    Tournament games =
        Tournament.play(Earthquake.empty(), 10, 1, Agent.deepeningStar(5, -1, 1), Agent.random());
    assertThat(games.standings().get(0).agent()).isEqualTo("deepening Star 5");
    assertThat(games.standings().get(0).score()).isEqualTo(1);
  }
}
