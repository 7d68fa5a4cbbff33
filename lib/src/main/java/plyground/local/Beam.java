package plyground.local;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.local.BeamSearch.Candidate;
import plyground.local.BeamSearch.Round;

/** A beam search in progress: the current states, and the bookkeeping of its rounds. */
final class Beam<S, M> {
  private static final int USUAL_ROUNDS = 100;
  private static final int MOST_RECORDED = 10_000;
  private static final int MOST_VISITED = 1_000_000;

  private final Problem<S, M> problem;
  private final Evaluator<S, M> evaluator;
  private final Walk<S, M> walk;
  private final boolean mayRevisit;
  private final Set<KBest.Key> visited = new HashSet<>();
  private final boolean isRecorded;
  private final List<Round<S>> rounds = new ArrayList<>();
  private final List<Candidate<S>> shortlisted = new ArrayList<>();
  private List<S> states;
  private List<S> previous = List.of();
  private List<S> beforePrevious = List.of();
  private int recorded;

  Beam(
      Problem<S, M> problem, List<S> start, boolean mayRevisit, Limits limits, boolean isRecorded) {
    limits.requireRoomFor(start.size());
    this.problem = problem;
    this.evaluator = new Evaluator<>(problem, limits.evaluations());
    this.walk =
        Walk.from(Population.of(start, evaluator), limits.orElse(USUAL_ROUNDS, Limits.MOST_ROUNDS));
    this.isRecorded = isRecorded;
    this.mayRevisit = mayRevisit;
    this.states = start;
    remember(start);
  }

  private void remember(List<S> beam) {
    if (!mayRevisit) {
      beam.forEach(state -> visited.add(new KBest.Key(state)));
      Require.between(
          "With neverRevisit, the number of states in all beams", visited.size(), 1, MOST_VISITED);
    }
  }

  private boolean isVisited(S state, M move) {
    return !mayRevisit
        && visited.contains(new KBest.Key(CheckedProblem.apply(problem, state, move)));
  }

  /** The best state of each round. */
  Walk<S, M> walk() {
    return walk;
  }

  /** The index of each state. If the limits do not allow a whole round, the run ends here. */
  int[] parents() {
    walk.requireRoom(states.stream().mapToLong(s -> CheckedProblem.moves(problem, s).size()).sum());
    return IntStream.range(0, states.size()).toArray();
  }

  /** Room for the k best states. Ties are broken at random, or with no generator by their order. */
  KBest<S> roomFor(int k, @Nullable RandomGenerator random) {
    return new KBest<>(k, !mayRevisit, problem.tieOrder(), random);
  }

  /** Room for the k best different states. Ties are broken by their order. */
  KBest<S> roomForDifferent(int k) {
    return new KBest<>(k, true, problem.tieOrder(), null);
  }

  void offerSuccessors(int parent, KBest<S> shortlist) {
    S state = states.get(parent);
    for (M move : CheckedProblem.moves(problem, state)) {
      double cost = evaluator.costAfter(state, move);
      if (shortlist.admits(cost) && !isVisited(state, move)) {
        shortlist.offer(parent, cost, () -> CheckedProblem.apply(problem, state, move));
      }
    }
  }

  /** The candidates of a shortlist, best first, which a recorded round will show. */
  List<Candidate<S>> noted(KBest<S> shortlist) {
    List<Candidate<S>> candidates = shortlist.best();
    if (isRecorded) {
      shortlisted.addAll(candidates);
      recorded += candidates.size();
      if (recorded > MOST_RECORDED) {
        throw new BadInputException(
            Text.format(
                "Recorded rounds may hold %,d candidates in all. Narrow the beam, set maxSteps, or"
                    + " use run, which keeps only the best state of each round.",
                MOST_RECORDED));
      }
    }
    return candidates;
  }

  /** The round that ends with these candidates chosen. */
  Round<S> round(List<Candidate<S>> chosen) {
    shortlisted.sort(Comparator.comparingInt(Candidate::parent));
    return new Round<>(states, List.copyOf(shortlisted), chosen);
  }

  /** Ends a round. The walk goes to a solution among the chosen states, or else to the best. */
  void replaceBy(List<Candidate<S>> chosen) {
    if (isRecorded) {
      rounds.add(round(chosen));
      shortlisted.clear();
    }
    Candidate<S> leader =
        chosen.stream().filter(c -> problem.isSolved(c.state())).findFirst().orElse(chosen.get(0));
    walk.jumpTo(leader.state(), leader.cost());
    beforePrevious = previous;
    previous = states;
    states = chosen.stream().map(Candidate::state).toList();
    remember(states);
  }

  /** Whether the states are those of two rounds ago. */
  boolean isSwinging() {
    return Arrays.deepEquals(states.toArray(), beforePrevious.toArray());
  }

  List<Round<S>> rounds() {
    return List.copyOf(rounds);
  }
}
