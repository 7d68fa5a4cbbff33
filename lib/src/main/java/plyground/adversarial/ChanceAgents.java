package plyground.adversarial;

import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import plyground.game.Position;

/** Names the searches of games with chance as agents. Each move gets a search of its own. */
final class ChanceAgents {
  /** Only a game with hardly any choices gets this deep in a time budget. */
  private static final int DEEPEST_IN_TIME = 100;

  private ChanceAgents() {}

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
      Budget budget, ToDoubleFunction<P> evaluation, ValueRange range) {
    Horizon<P> horizon = Horizon.at(DEEPEST_IN_TIME, evaluation);
    return agent(
        budget.name("deepening Star"),
        root -> DeepeningStarSearch.decide(root, horizon, range, budget.start()));
  }

  private static <P extends Position<?, ?>> Agent<P> agent(
      String name, Function<Position<?, ?>, Decision> search) {
    return Agent.of(name, (position, random) -> search.apply(position));
  }
}
