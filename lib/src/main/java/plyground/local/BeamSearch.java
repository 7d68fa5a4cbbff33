package plyground.local;

import static java.util.stream.Collectors.joining;

import java.util.List;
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
   * @param candidates the successors that were shortlisted, by parent and then best first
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
    return run(new Beam<>(problem, checked(beam), mayRevisit, limits, false), random);
  }

  /** The same run as {@link #runFrom}, with every round. */
  public <S, M> History<S> recorded(Problem<S, M> problem, List<S> beam, RandomGenerator random) {
    var recording = new Beam<>(problem, checked(beam), mayRevisit, limits, true);
    return new History<>(run(recording, random), recording.rounds());
  }

  /** One round as it is worked on paper, with ties broken by {@link Problem#tieOrder()}. */
  public <S, M> Round<S> round(Problem<S, M> problem, List<S> beam) {
    var paper = new Beam<>(problem, checked(beam), mayRevisit, Limits.NONE, true);
    return paper.round(isBestOfEach ? bestOfEachRound(paper) : bestOfAllRound(paper, null));
  }

  private <S> Run<S> run(Beam<S, ?> beam, RandomGenerator random) {
    return beam.walk().withinLimits(() -> search(beam, beam.walk(), random));
  }

  private <S> Run<S> search(Beam<S, ?> beam, Walk<S, ?> walk, RandomGenerator random) {
    while (!walk.isSolved()) {
      var chosen = isBestOfEach ? bestOfEachRound(beam) : bestOfAllRound(beam, random);
      if (chosen.isEmpty()) {
        return walk.end(Stop.LOCAL_MINIMUM);
      }
      beam.replaceBy(chosen);
      if (isBestOfEach && beam.isSwinging()) {
        return walk.end(Stop.LOCAL_MINIMUM, "Swinging between two beams");
      }
    }
    return walk.end(Stop.SOLVED);
  }

  /** The k best of all the successors. */
  private <S> List<Candidate<S>> bestOfAllRound(Beam<S, ?> beam, @Nullable RandomGenerator random) {
    KBest<S> next = beam.roomFor(width, random);
    for (int parent : beam.parents()) {
      beam.offerSuccessors(parent, next);
    }
    return beam.noted(next);
  }

  /** The k best successors of each state, and then the k best different ones of those. */
  private <S> List<Candidate<S>> bestOfEachRound(Beam<S, ?> beam) {
    KBest<S> next = beam.roomForDifferent(width);
    for (int parent : beam.parents()) {
      KBest<S> own = beam.roomForDifferent(width);
      beam.offerSuccessors(parent, own);
      next.offerAll(beam.noted(own));
    }
    return next.best();
  }

  private static <S> List<S> checked(List<S> beam) {
    Require.between("The number of states in a beam", beam.size(), 1, WIDEST);
    return List.copyOf(beam);
  }

  @Override
  public String toString() {
    return "Beam search, best " + width + (isBestOfEach ? " of each" : " of all") + limits;
  }
}
