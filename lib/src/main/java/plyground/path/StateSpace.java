package plyground.path;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import plyground.core.BadInputException;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;
import plyground.path.Heuristic.Move;
import plyground.path.internal.Costs;

/** All the states and moves of a problem, and the true cost from each state to a goal. */
final class StateSpace<S> {
  private static final int MOST_STATES = 300_000;
  private static final int MOST_MOVES = 2_500_000;

  final List<S> states = new ArrayList<>();
  final List<Move<S>> moves = new ArrayList<>();
  private final Map<S, Place<S>> places = new HashMap<>();

  /** A state, the moves that lead to it, and the lowest cost known from it to a goal. */
  private static final class Place<S> {
    final S state;
    final List<Move<S>> arriving = new ArrayList<>(2);
    double trueCost = Double.POSITIVE_INFINITY;

    Place(S state) {
      this.state = state;
    }
  }

  private record Offer<S>(Place<S> place, double cost) {}

  /** The roots, and all that they lead to. */
  StateSpace(PathProblem<S> problem, List<S> roots) {
    roots.forEach(this::meet);
    for (int i = 0; i < states.size(); i++) {
      Interrupts.check();
      S from = states.get(i);
      for (S to : CheckedProblem.successors(problem, from)) {
        double cost = CheckedProblem.cost(problem, from, to);
        Place<S> end = meet(to);
        moves.add(new Move<>(from, end.state, Costs.rounded(cost)));
        end.arriving.add(moves.get(moves.size() - 1));
      }
      if (states.size() > MOST_STATES || moves.size() > MOST_MOVES) {
        throw new BadInputException(
            Text.format(
                "A heuristic is judged on every state. That is limited to %,d states and %,d moves. Use a smaller problem.",
                MOST_STATES, MOST_MOVES));
      }
    }
    searchBackwards(problem);
  }

  double trueCost(S state) {
    return place(state).trueCost;
  }

  private Place<S> place(S state) {
    Place<S> place = places.get(state);
    if (place == null) {
      throw new BadInputException(
          "There is no state "
              + Text.quote(state.toString())
              + ". The states are "
              + Text.and(states, 8)
              + ".");
    }
    return place;
  }

  private Place<S> meet(S state) {
    return places.computeIfAbsent(
        state,
        first -> {
          states.add(first);
          return new Place<>(first);
        });
  }

  /** Dijkstra's algorithm, from all the goals at once and against the moves. */
  private void searchBackwards(PathProblem<S> problem) {
    PriorityQueue<Offer<S>> offers = new PriorityQueue<>(Comparator.comparingDouble(Offer::cost));
    states.stream()
        .filter(problem::isGoal)
        .forEach(goal -> offers.add(new Offer<>(place(goal), 0)));
    while (!offers.isEmpty()) {
      Interrupts.check();
      Offer<S> best = offers.remove();
      if (best.cost < best.place.trueCost) {
        best.place.trueCost = best.cost;
        for (Move<S> move : best.place.arriving) {
          offers.add(new Offer<>(place(move.from()), Costs.sum(best.cost, move.cost())));
        }
      }
    }
  }
}
