package plyground.adversarial;

import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import plyground.adversarial.internal.search.AlphaBetaSearch;
import plyground.adversarial.internal.search.DeepeningSearch;
import plyground.adversarial.internal.search.DeepeningStarSearch;
import plyground.adversarial.internal.search.ExpectiminimaxSearch;
import plyground.adversarial.internal.search.Horizon;
import plyground.adversarial.internal.search.MinimaxSearch;
import plyground.adversarial.internal.search.MonteCarloSearch;
import plyground.adversarial.internal.search.PositionPlayouts;
import plyground.adversarial.internal.search.SearchResult;
import plyground.adversarial.internal.search.Star1Search;
import plyground.adversarial.internal.search.Star2Search;
import plyground.adversarial.internal.search.TimeLimit;
import plyground.adversarial.internal.search.Ucb1;
import plyground.adversarial.internal.search.ValueRange;
import plyground.core.internal.Text;
import plyground.game.Position;

/** Names the searches on positions as agents. Each move gets a search of its own. */
final class SearchAgents {
  /** As long as a line of play may be. */
  private static final int DEEPEST_IN_TIME = 10_000;

  /** With chance, only a game with hardly any choices gets this deep in a time budget. */
  private static final int DEEPEST_IN_TIME_WITH_CHANCE = 100;

  private SearchAgents() {}

  static <P extends Position<?, ?>> Agent<P> minimax(Horizon<P> horizon) {
    return agent(horizon.name("minimax"), root -> MinimaxSearch.decide(root, horizon));
  }

  static <P extends Position<?, ?>> Agent<P> alphaBeta(Horizon<P> horizon) {
    return agent(horizon.name("alpha-beta"), root -> AlphaBetaSearch.decide(root, horizon, true));
  }

  static <P extends Position<?, ?>> Agent<P> unorderedAlphaBeta(Horizon<P> horizon) {
    return agent(
        horizon.name("unordered alpha-beta"), root -> AlphaBetaSearch.decide(root, horizon, false));
  }

  static <P extends Position<?, ?>> Agent<P> deepening(Horizon<P> horizon) {
    return agent(
        horizon.name("deepening"), root -> DeepeningSearch.decide(root, horizon, () -> false));
  }

  static <P extends Position<?, ?>> Agent<P> deepening(
      TimeLimit budget, ToDoubleFunction<P> evaluation) {
    Horizon<P> horizon = Horizon.at(DEEPEST_IN_TIME, evaluation);
    return agent(
        budget.name("deepening"), root -> DeepeningSearch.decide(root, horizon, budget.start()));
  }

  static <P extends Position<?, ?>> Agent<P> expectiminimax(Horizon<P> horizon) {
    return agent(
        horizon.name("expectiminimax"), root -> ExpectiminimaxSearch.decide(root, horizon));
  }

  static <P extends Position<?, ?>> Agent<P> star1(Horizon<P> horizon, ValueRange range) {
    return agent(horizon.name("Star1 depth"), root -> Star1Search.decide(root, horizon, range));
  }

  static <P extends Position<?, ?>> Agent<P> star2(Horizon<P> horizon, ValueRange range) {
    return agent(horizon.name("Star2 depth"), root -> Star2Search.decide(root, horizon, range));
  }

  static <P extends Position<?, ?>> Agent<P> deepeningStar(Horizon<P> horizon, ValueRange range) {
    return agent(
        horizon.name("deepening Star"),
        root -> DeepeningStarSearch.decide(root, horizon, range, () -> false));
  }

  static <P extends Position<?, ?>> Agent<P> deepeningStar(
      TimeLimit budget, ToDoubleFunction<P> evaluation, ValueRange range) {
    Horizon<P> horizon = Horizon.at(DEEPEST_IN_TIME_WITH_CHANCE, evaluation);
    return agent(
        budget.name("deepening Star"),
        root -> DeepeningStarSearch.decide(root, horizon, range, budget.start()));
  }

  /** With no policy, the playouts' moves are random. */
  @SuppressWarnings("unchecked") // a playout meets only successors of a P, which have its type
  static <P extends Position<?, ?>> Agent<P> monteCarlo(
      int playouts, double exploration, @Nullable Agent<P> policy) {
    MonteCarloSearch.requirePlayouts(playouts);
    Ucb1 rule = Ucb1.of(exploration);
    PositionPlayouts.Policy choose =
        policy == null ? null : (position, random) -> policy.decide((P) position, random).move();
    String name =
        Text.format("Monte Carlo %,d", playouts)
            + (exploration == Ucb1.USUAL_EXPLORATION ? "" : ", C = " + Text.number(exploration))
            + (policy == null ? "" : ", playouts by " + policy.name());
    return Agent.of(
        name,
        (P root, RandomGenerator random) ->
            decision(
                PositionPlayouts.decide((Position<?, ?>) root, playouts, rule, choose, random)));
  }

  private static <P extends Position<?, ?>> Agent<P> agent(
      String name, Function<Position<?, ?>, SearchResult> search) {
    return Agent.of(name, (position, random) -> decision(search.apply(position)));
  }

  private static Decision decision(SearchResult found) {
    return new Decision(found.move(), found.value(), found.nodes(), found.leaves());
  }
}
