package plyground.local;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.local.internal.StateValues;

/**
 * Keeps k states, and in each round replaces them by the k best of their successors, even if those
 * are worse. Without a limit it plays 100 rounds. A run's steps are the best state of each round.
 *
 * <pre>{@code
 * BeamSearch.bestOfAll(10).run(problem, random)
 * BeamSearch.bestOfEach(2).round(problem, List.of(first, second))
 * }</pre>
 *
 * <p>Follows Russell and Norvig, <i>Artificial Intelligence: A Modern Approach</i>, 4th US edition,
 * section 4.1.3. With b successors to a state, a round takes kb evaluations, O(kb log k) time and
 * memory for O(k) states. The run also keeps one state for each round.
 */
public final class BeamSearch implements LocalSearch {
  private static final int WIDEST = 1_000;
  private static final int USUAL_ROUNDS = 100;
  private static final int MOST_VISITED = 1_000_000;

  /**
   * A successor that was considered for the next beam.
   *
   * @param parent the index, in the round's beam, of the state that it came from
   */
  public record Candidate<S>(int parent, S state, double cost) {
    @Override
    public String toString() {
      return StateValues.text(state) + " (" + Text.number(cost) + ")";
    }
  }

  /**
   * One round.
   *
   * @param beam the states that it started with
   * @param candidates the successors that were kept for the choice, by parent and then best first
   * @param chosen those of the candidates that go on, best first
   */
  public record Round<S>(List<S> beam, List<Candidate<S>> candidates, List<Candidate<S>> chosen) {
    /** The states with which the next round starts. */
    public List<S> nextBeam() {
      return chosen.stream().map(Candidate::state).toList();
    }

    @Override
    public String toString() {
      return Text.format(
          "From %s: %s. Chosen: %s.",
          Text.and(beam.stream().map(StateValues::text).toList(), 10),
          candidates.isEmpty() ? "no successors" : Text.and(candidates, 20),
          chosen.isEmpty() ? "none" : Text.and(chosen, 10));
    }
  }

  /** A run with all its rounds. */
  public record History<S>(Run<S> run, List<Round<S>> rounds) {
    @Override
    public String toString() {
      return rounds.stream().map(round -> round + "\n").collect(joining()) + run.summary();
    }
  }

  private final int width;
  private final boolean isBestOfEach;
  private final boolean mayRevisit;
  private final Limits limits;

  private BeamSearch(int width, boolean isBestOfEach, boolean mayRevisit, Limits limits) {
    this.mayRevisit = mayRevisit;
    this.width = Require.between("The width of a beam", width, 1, WIDEST);
    this.isBestOfEach = isBestOfEach;
    this.limits = limits;
  }

  /** The textbook's: the k best of all successors, ties at random. A state may be kept twice. */
  public static BeamSearch bestOfAll(int k) {
    return new BeamSearch(k, false, true, Limits.NONE);
  }

  /**
   * The assignment's: the k best successors of each state, then the k best different ones of those,
   * ties by {@link Problem#tieOrder()}. It stops when it only swings between two beams.
   */
  public static BeamSearch bestOfEach(int k) {
    return new BeamSearch(k, true, true, Limits.NONE);
  }

  /** This search, in which no state is in a beam twice. It stops when no successor is new. */
  public BeamSearch neverRevisit() {
    return new BeamSearch(width, isBestOfEach, false, limits);
  }

  @Override
  public BeamSearch budget(long evaluations) {
    return new BeamSearch(width, isBestOfEach, mayRevisit, limits.withBudget(evaluations));
  }

  @Override
  public BeamSearch maxSteps(int steps) {
    return new BeamSearch(
        width, isBestOfEach, mayRevisit, limits.withSteps(steps, Limits.MOST_ROUNDS));
  }

  @Override
  public <S, M> Run<S> run(Problem<S, M> problem, RandomGenerator random) {
    List<S> beam =
        Stream.generate(() -> CheckedProblem.initial(problem, random)).limit(width).toList();
    return runFrom(problem, beam, random);
  }

  /** Searches from given states. */
  public <S, M> Run<S> runFrom(Problem<S, M> problem, List<S> beam, RandomGenerator random) {
    return new Search<>(problem, beam, limits, new BeamRecorder<S>(false)).search(random);
  }

  /** The same run as {@link #runFrom}, with every round. */
  public <S, M> History<S> recorded(Problem<S, M> problem, List<S> beam, RandomGenerator random) {
    var log = new BeamRecorder<S>(true);
    return new History<>(new Search<>(problem, beam, limits, log).search(random), log.rounds());
  }

  /** One round as it is worked on paper, with ties broken by {@link Problem#tieOrder()}. */
  public <S, M> Round<S> round(Problem<S, M> problem, List<S> beam) {
    var log = new BeamRecorder<S>(true);
    var paper = new Search<>(problem, beam, Limits.NONE, log);
    log.round(paper.beam, isBestOfEach ? paper.bestOfEachRound() : paper.bestOfAllRound(null));
    return log.rounds().get(0);
  }

  /** One search in progress. Its walk follows the best state of each round. */
  private final class Search<S, M> {
    private final Problem<S, M> problem;
    private final Evaluator<S, M> evaluator;
    private final Walk<S, M> walk;
    private final BeamRecorder<S> log;
    private final Set<KBest.Key> visited = new HashSet<>();
    private List<S> beam;
    private List<S> previousBeam = List.of();

    Search(Problem<S, M> problem, List<S> start, Limits limits, BeamRecorder<S> log) {
      Require.between("The number of states in a beam", start.size(), 1, WIDEST);
      limits.requireRoomFor(start.size());
      this.problem = problem;
      this.log = log;
      beam = List.copyOf(start);
      evaluator = new Evaluator<>(problem, limits.evaluations());
      Limits actual = limits.orElse(USUAL_ROUNDS, Limits.MOST_ROUNDS);
      walk = Walk.from(Population.of(beam, evaluator), actual);
      markVisited();
    }

    /** Replaces the k states of the beam by k of their successors, until one is a solution. */
    Run<S> search(RandomGenerator random) {
      while (!walk.isSolved()) {
        if (!walk.canAffordStep(countSuccessors())) {
          return walk.end(Stop.OUT_OF_STEPS); // a limit on rounds or evaluations is reached
        }
        var chosen =
            isBestOfEach ? bestOfEachRound() : bestOfAllRound(random); // random breaks ties
        if (chosen.isEmpty()) {
          return walk.end(Stop.LOCAL_MINIMUM); // there is no successor to go to
        }
        log.round(beam, chosen);
        List<S> twoRoundsAgo = previousBeam;
        replaceBeam(chosen); // the walk moves to a solution among them, or else to the best
        if (isBestOfEach && Arrays.deepEquals(beam.toArray(), twoRoundsAgo.toArray())) {
          return walk.end(Stop.LOCAL_MINIMUM, "Swinging between two beams");
        }
      }
      return walk.end(Stop.SOLVED);
    }

    /** The k best of all the successors. Ties are broken at random, if there is a generator. */
    List<Candidate<S>> bestOfAllRound(@Nullable RandomGenerator random) {
      var all = new KBest<>(width, !mayRevisit, problem.tieOrder(), random);
      for (int parent = 0; parent < beam.size(); parent++) {
        gatherSuccessors(parent, all);
      }
      List<Candidate<S>> chosen = all.sorted();
      log.candidates(chosen);
      return chosen;
    }

    /** The k best successors of each state, and then the k best different ones of those. */
    List<Candidate<S>> bestOfEachRound() {
      var all = KBest.different(width, problem.tieOrder()); // k is the width of the beam
      for (int parent = 0; parent < beam.size(); parent++) {
        var own = KBest.different(width, problem.tieOrder());
        gatherSuccessors(parent, own);
        List<Candidate<S>> candidates = own.sorted();
        log.candidates(candidates);
        all.addAll(candidates);
      }
      return all.sorted();
    }

    /** Adds a state's successors to a list that sorts them by cost, and keeps the first k. */
    void gatherSuccessors(int parent, KBest<S> best) {
      S state = beam.get(parent);
      for (M move : CheckedProblem.moves(problem, state)) {
        double cost = evaluator.costAfter(state, move);
        if (best.mayKeep(cost) && (mayRevisit || !isVisited(after(state, move)))) {
          best.add(parent, cost, () -> after(state, move)); // the state is built only if needed
        }
      }
    }

    private S after(S state, M move) {
      return CheckedProblem.apply(problem, state, move);
    }

    private long countSuccessors() {
      return beam.stream().mapToLong(state -> CheckedProblem.moves(problem, state).size()).sum();
    }

    /** The walk goes to a solution among the chosen states, or else to the best. */
    private void replaceBeam(List<Candidate<S>> chosen) {
      Candidate<S> leader =
          chosen.stream().filter(c -> problem.isSolved(c.state)).findFirst().orElse(chosen.get(0));
      walk.jumpTo(leader.state, leader.cost);
      previousBeam = beam;
      beam = chosen.stream().map(Candidate::state).toList();
      markVisited();
    }

    private boolean isVisited(S state) {
      return visited.contains(new KBest.Key(state));
    }

    private void markVisited() {
      if (!mayRevisit) {
        beam.forEach(state -> visited.add(new KBest.Key(state)));
        Require.between(
            "With neverRevisit, the number of states in all beams",
            visited.size(),
            1,
            MOST_VISITED);
      }
    }
  }

  @Override
  public String toString() {
    return "Beam search, best " + width + (isBestOfEach ? " of each" : " of all") + limits;
  }
}
