package plyground.adversarial;

import java.time.Duration;
import java.util.function.ToDoubleFunction;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.game.Position;

/** Names the searches of games without chance as agents. Each move gets a search of its own. */
final class SearchAgents {
  private static final Duration LONGEST_BUDGET = Duration.ofDays(1);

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
      Duration budget, ToDoubleFunction<P> evaluation) {
    requireBudget(budget);
    Horizon<P> horizon = Horizon.at(PositionSearch.LONGEST_LINE, evaluation);
    return Agent.of(
        "deepening " + Text.number(budget.toNanos() / 1e9) + " s",
        (position, random) -> {
          long deadline = System.nanoTime() + budget.toNanos();
          return DeepeningSearch.decide(position, horizon, () -> System.nanoTime() - deadline > 0);
        });
  }

  static void requireBudget(Duration budget) {
    if (budget.isNegative() || budget.isZero() || budget.compareTo(LONGEST_BUDGET) > 0) {
      throw new BadInputException(
          "The time for a move must be more than 0 and at most a day, such as"
              + " Duration.ofMillis(200).");
    }
  }
}
