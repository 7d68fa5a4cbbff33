package plyground.adversarial;

import java.util.function.ToDoubleFunction;
import plyground.game.Position;

/** Names the searches of games without chance as agents. Each move gets a search of its own. */
final class SearchAgents {

  private SearchAgents() {}

  static <P extends Position<?, ?>> Agent<P> minimax(Horizon<P> horizon) {
    return Agent.of(
        horizon.name("minimax"), (position, random) -> MinimaxSearch.decide(position, horizon));
  }

  static <P extends Position<?, ?>> Agent<P> alphaBeta(Horizon<P> horizon) {
    return Agent.of(
        horizon.name("alpha-beta"),
        (position, random) -> AlphaBetaSearch.decide(position, horizon, true));
  }

  static <P extends Position<?, ?>> Agent<P> unorderedAlphaBeta(Horizon<P> horizon) {
    return Agent.of(
        horizon.name("unordered alpha-beta"),
        (position, random) -> AlphaBetaSearch.decide(position, horizon, false));
  }

  static <P extends Position<?, ?>> Agent<P> deepening(Horizon<P> horizon) {
    return Agent.of(
        horizon.name("deepening"),
        (position, random) -> DeepeningSearch.decide(position, horizon, () -> false));
  }

  static <P extends Position<?, ?>> Agent<P> deepening(
      Budget budget, ToDoubleFunction<P> evaluation) {
    Horizon<P> horizon = Horizon.at(PositionSearch.LONGEST_LINE, evaluation);
    return Agent.of(
        budget.name("deepening"),
        (position, random) -> DeepeningSearch.decide(position, horizon, budget.start()));
  }
}
