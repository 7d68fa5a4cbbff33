package plyground.local;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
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
 */
public final class BeamSearch implements LocalSearch {
  private static final int WIDEST = 1_000;
  private static final int USUAL_ROUNDS = 100;
  private static final int MOST_RECORDED = 10_000;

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
      return states(chosen);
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
  private final Limits limits;

  private BeamSearch(int width, boolean isBestOfEach, Limits limits) {
    this.width = Require.between("The width of a beam", width, 1, WIDEST);
    this.isBestOfEach = isBestOfEach;
    this.limits = limits;
  }

  /** The textbook's: the k best of all successors, ties at random. A state may be kept twice. */
  public static BeamSearch bestOfAll(int k) {
    return new BeamSearch(k, false, Limits.NONE);
  }

  /**
   * The assignment's: the k best successors of each state, then the k best different ones of those,
   * ties by {@link Problem#tieOrder()}. It stops when it only swings between two beams.
   */
  public static BeamSearch bestOfEach(int k) {
    return new BeamSearch(k, true, Limits.NONE);
  }

  @Override
  public BeamSearch budget(long evaluations) {
    return new BeamSearch(width, isBestOfEach, limits.withBudget(evaluations));
  }

  @Override
  public BeamSearch maxSteps(int steps) {
    return new BeamSearch(width, isBestOfEach, limits.withSteps(steps, Limits.MOST_ROUNDS));
  }

  @Override
  public <S, M> Run<S> run(Problem<S, M> problem, RandomGenerator random) {
    List<S> beam = Stream.generate(() -> Contract.initial(problem, random)).limit(width).toList();
    return runFrom(problem, beam, random);
  }

  /** Searches from given states. */
  public <S, M> Run<S> runFrom(Problem<S, M> problem, List<S> beam, RandomGenerator random) {
    return search(problem, beam, random, null);
  }

  /** The same run as {@link #runFrom}, with every round. */
  public <S, M> History<S> recorded(Problem<S, M> problem, List<S> beam, RandomGenerator random) {
    List<Round<S>> rounds = new ArrayList<>();
    int[] recorded = {0};
    Consumer<Round<S>> record =
        round -> {
          recorded[0] += round.candidates().size();
          requireRecordable(recorded[0]);
          rounds.add(round);
        };
    return new History<>(search(problem, beam, random, record), List.copyOf(rounds));
  }

  /** One round as it is worked on paper, with ties broken by {@link Problem#tieOrder()}. */
  public <S, M> Round<S> round(Problem<S, M> problem, List<S> beam) {
    return round(problem, checked(beam), new Evaluator<>(problem, Long.MAX_VALUE), null, true);
  }

  private <S, M> Run<S> search(
      Problem<S, M> problem,
      List<S> start,
      RandomGenerator random,
      @Nullable Consumer<Round<S>> record) {
    List<S> beam = checked(start);
    limits.requireRoomFor(beam.size());
    var evaluator = new Evaluator<>(problem, limits.evaluations());
    var first = Population.evaluate(beam, evaluator);
    int leader = first.leader(problem);
    Limits actual = limits.orElse(USUAL_ROUNDS, Limits.MOST_ROUNDS);
    var walk = new Walk<>(problem, actual, evaluator, beam.get(leader), first.cost(leader));
    List<S> before = List.of();
    while (!walk.isSolved()) {
      if (!walk.canAfford(beam.stream().mapToLong(s -> Contract.moves(problem, s).size()).sum())) {
        return walk.end(Stop.OUT_OF_STEPS);
      }
      var round = round(problem, beam, evaluator, isBestOfEach ? null : random, record != null);
      if (round.chosen().isEmpty()) {
        return walk.end(Stop.LOCAL_MINIMUM);
      }
      if (record != null) {
        record.accept(round);
      }
      Candidate<S> best = leader(problem, round.chosen());
      walk.jumpTo(best.state(), best.cost());
      beam = round.nextBeam();
      if (isBestOfEach && Arrays.deepEquals(beam.toArray(), before.toArray())) {
        return walk.end(Stop.LOCAL_MINIMUM, "Swinging between two beams");
      }
      before = round.beam();
    }
    return walk.end(Stop.SOLVED);
  }

  private <S, M> Round<S> round(
      Problem<S, M> problem,
      List<S> beam,
      Evaluator<S, M> evaluator,
      @Nullable RandomGenerator random,
      boolean isRecorded) {
    var next = new Shortlist<>(width, isBestOfEach, problem.tieOrder(), random);
    List<Candidate<S>> candidates = new ArrayList<>();
    for (int parent = 0; parent < beam.size(); parent++) {
      if (!isBestOfEach) {
        offerSuccessors(problem, beam, parent, evaluator, next);
        continue;
      }
      var own = new Shortlist<>(width, true, problem.tieOrder(), null);
      offerSuccessors(problem, beam, parent, evaluator, own);
      for (Candidate<S> candidate : own.best()) {
        next.offer(parent, candidate.cost(), candidate::state);
        if (isRecorded) {
          candidates.add(candidate);
          requireRecordable(candidates.size());
        }
      }
    }
    List<Candidate<S>> chosen = next.best();
    if (!isBestOfEach) {
      chosen.stream().sorted((a, b) -> a.parent() - b.parent()).forEach(candidates::add);
    }
    return new Round<>(beam, List.copyOf(candidates), chosen);
  }

  private static <S, M> void offerSuccessors(
      Problem<S, M> problem,
      List<S> beam,
      int parent,
      Evaluator<S, M> evaluator,
      Shortlist<S> shortlist) {
    S state = beam.get(parent);
    for (M move : Contract.moves(problem, state)) {
      double cost = evaluator.costAfter(state, move);
      if (shortlist.admits(cost)) {
        shortlist.offer(parent, cost, () -> Contract.apply(problem, state, move));
      }
    }
  }

  /** A solution if there is one, else the best. */
  private static <S> Candidate<S> leader(Problem<S, ?> problem, List<Candidate<S>> chosen) {
    return chosen.stream()
        .filter(candidate -> problem.isSolved(candidate.state()))
        .findFirst()
        .orElse(chosen.get(0));
  }

  private static <S> List<S> states(List<Candidate<S>> candidates) {
    return candidates.stream().map(Candidate::state).toList();
  }

  private static <S> List<S> checked(List<S> beam) {
    Require.between("The number of states in a beam", beam.size(), 1, WIDEST);
    return List.copyOf(beam);
  }

  private static void requireRecordable(int candidates) {
    if (candidates > MOST_RECORDED) {
      throw new BadInputException(
          Text.format(
              "Recorded rounds may hold %,d candidates in all. Narrow the beam, set maxSteps, or"
                  + " use run, which keeps only the best state of each round.",
              MOST_RECORDED));
    }
  }

  @Override
  public String toString() {
    return "Beam search, best " + width + (isBestOfEach ? " of each" : " of all") + limits;
  }
}
