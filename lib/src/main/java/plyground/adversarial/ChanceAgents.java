package plyground.adversarial;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import plyground.core.internal.Text;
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
      Duration budget, ToDoubleFunction<P> evaluation, ValueRange range) {
    SearchAgents.requireBudget(budget);
    Horizon<P> horizon = Horizon.at(DEEPEST_IN_TIME, evaluation);
    return agent(
        "deepening Star " + Text.number(budget.toNanos() / 1e9) + " s",
        root -> {
          long deadline = System.nanoTime() + budget.toNanos();
          BooleanSupplier isTimeUp = () -> System.nanoTime() - deadline > 0;
          return DeepeningStarSearch.decide(root, horizon, range, isTimeUp);
        });
  }

  private static <P extends Position<?, ?>> Agent<P> agent(
      String name, Function<Position<?, ?>, Decision> search) {
    return Agent.of(name, (position, random) -> search.apply(position));
  }
}
