package plyground.problems.landscape;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import plyground.core.Fraction;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Require;
import plyground.core.internal.Text;

/**
 * Where {@link plyground.local.HillClimbing} ends on a landscape, with exact probabilities (Russell
 * and Norvig, 4th edition, section 4.1.1). To succeed is to end on a global optimum.
 *
 * <p>Nothing is sampled. The probability flows from each state to its successors, worst states
 * first. With m links and k sideways moves, a question takes O(m k) operations on fractions.
 */
public final class ClimbOdds {
  enum Rule {
    STEEPEST,
    STOCHASTIC,
    FIRST_CHOICE
  }

  private static final int MOST_SIDEWAYS = 100;

  /** A climber on a state, after so many sideways moves in a row. */
  private record Climber(int state, int sidewaysInARow) {}

  private final Landscape landscape;
  private final Rule rule;
  private final int sideways;
  private final boolean hasOrderedTies;

  ClimbOdds(Landscape landscape, Rule rule, int sideways, boolean hasOrderedTies) {
    this.landscape = landscape;
    this.rule = rule;
    this.sideways = sideways;
    this.hasOrderedTies = hasOrderedTies;
  }

  /**
   * When no neighbour is better, the climber takes an equal one, at most so many times in a row.
   */
  public ClimbOdds sideways(int most) {
    return new ClimbOdds(
        landscape,
        rule,
        Require.between("The number of sideways moves", most, 0, MOST_SIDEWAYS),
        hasOrderedTies);
  }

  /** A tie goes to the state that was typed first, instead of to a random one. */
  public ClimbOdds orderedTies() {
    return new ClimbOdds(landscape, rule, sideways, true);
  }

  /** The landscape that is climbed. */
  public Landscape landscape() {
    return landscape;
  }

  /** Where the first move from a state goes, and how probably. It is empty if the climber stops. */
  public Map<String, Fraction> moves(String start) {
    return named(successors(new Climber(landscape.indexOf(start), 0)));
  }

  /** The states on which a climb from this start can end, each with its probability. */
  public Map<String, Fraction> ends(String start) {
    return named(flow(List.of(landscape.indexOf(start))));
  }

  /** The starts from which a climb can end on this state. */
  public List<String> basin(String end) {
    return List.copyOf(chancesOfEnding(List.of(end)).keySet());
  }

  /** The states on which a climb from a random start can end, each with its probability. */
  public Map<String, Fraction> ends() {
    return named(flow(IntStream.range(0, landscape.size()).boxed().toList()));
  }

  /** The starts from which a climb can end on one of these states, each with that probability. */
  public Map<String, Fraction> chancesOfEnding(List<String> ends) {
    Set<Integer> wanted = ends.stream().map(landscape::indexOf).collect(Collectors.toSet());
    TreeMap<Climber, Fraction> known = new TreeMap<>(this::compareProgress);
    for (int state = 0; state < landscape.size(); state++) {
      for (int used = 0; used <= sideways; used++) {
        known.put(new Climber(state, used), Fraction.ZERO);
      }
    }
    for (var entry : known.descendingMap().entrySet()) { // a climber comes after all its successors
      Interrupts.check();
      Climber climber = entry.getKey();
      Map<Integer, Fraction> successors = successors(climber);
      entry.setValue(
          successors.isEmpty() && wanted.contains(climber.state) ? Fraction.ONE : Fraction.ZERO);
      successors.forEach(
          (next, share) ->
              entry.setValue(
                  entry
                      .getValue()
                      .plus(share.times(Objects.requireNonNull(known.get(moved(climber, next)))))));
    }
    Map<Integer, Fraction> chances = new TreeMap<>();
    known.forEach(
        (climber, chance) -> {
          if (climber.sidewaysInARow == 0 && !chance.equals(Fraction.ZERO)) {
            chances.put(climber.state, chance);
          }
        });
    return named(chances);
  }

  /** The probability that a climb from this start succeeds. */
  public Fraction success(String start) {
    return success(List.of(landscape.indexOf(start)));
  }

  /** The probability p that a climb succeeds, if every start is equally likely. */
  public Fraction success() {
    return success(IntStream.range(0, landscape.size()).boxed().toList());
  }

  /** The mean number of climbs from random starts before the first that succeeds: 1/p − 1. */
  public Fraction expectedRestarts() {
    return Fraction.ONE.dividedBy(success()).minus(Fraction.ONE);
  }

  /** The climber in words, such as "Steepest climbing, ties at random". */
  public String method() {
    return switch (rule) {
          case STEEPEST -> "Steepest climbing" + (hasOrderedTies ? "" : ", ties at random");
          case STOCHASTIC -> "Stochastic climbing, in proportion to the improvement";
          case FIRST_CHOICE -> "First-choice climbing, every better neighbour equally likely";
        }
        + (hasOrderedTies ? ", ties to the first state" : "")
        + (sideways == 0 ? "" : ", up to " + Text.count(sideways, "sideways move"));
  }

  /** The probability of success from a random start, and the restarts that follow from it. */
  public String summary() {
    return Text.format(
        "From a random start, the probability of success is %s.\nThe expected number of restarts is %s.",
        ChanceText.exactly(success()), ChanceText.exactly(expectedRestarts()));
  }

  private Fraction success(List<Integer> starts) {
    Map<Integer, Fraction> ends = flow(starts);
    ends.keySet().removeIf(end -> !landscape.isGlobal(end));
    return ends.values().stream().reduce(Fraction.ZERO, Fraction::plus);
  }

  /** Every move improves the height or uses up a sideways move, so no climber is handled twice. */
  private Map<Integer, Fraction> flow(List<Integer> starts) {
    TreeMap<Climber, Fraction> onTheWay = new TreeMap<>(this::compareProgress);
    starts.forEach(start -> onTheWay.put(new Climber(start, 0), Fraction.of(1, starts.size())));
    Map<Integer, Fraction> ends = new TreeMap<>();
    while (!onTheWay.isEmpty()) {
      Interrupts.check();
      Climber climber = onTheWay.firstKey();
      Fraction chance = onTheWay.pollFirstEntry().getValue();
      Map<Integer, Fraction> successors = successors(climber);
      if (successors.isEmpty()) {
        ends.merge(climber.state, chance, Fraction::plus);
      }
      successors.forEach(
          (next, share) ->
              onTheWay.merge(moved(climber, next), chance.times(share), Fraction::plus));
    }
    return ends;
  }

  private Climber moved(Climber climber, int next) {
    boolean isSideways = landscape.gain(climber.state, next).equals(Fraction.ZERO);
    return new Climber(next, isSideways ? climber.sidewaysInARow + 1 : 0);
  }

  private int compareProgress(Climber one, Climber other) {
    int byHeight = landscape.compare(one.state, other.state);
    int bySideways = one.sidewaysInARow - other.sidewaysInARow;
    return byHeight != 0 ? byHeight : bySideways != 0 ? bySideways : one.state - other.state;
  }

  private Map<Integer, Fraction> successors(Climber climber) {
    int state = climber.state;
    Fraction best =
        landscape.neighbours(state).stream()
            .map(next -> landscape.gain(state, next))
            .reduce(Fraction.NEGATIVE_INFINITY, Fraction::max);
    boolean canImprove = best.isGreaterThan(Fraction.ZERO);
    boolean goesSideways = best.equals(Fraction.ZERO) && climber.sidewaysInARow < sideways;
    if (landscape.isGlobal(state) || !(canImprove || goesSideways)) {
      return Map.of();
    }
    boolean takesAnyBetter = canImprove && rule != Rule.STEEPEST;
    Map<Integer, Fraction> weights = new TreeMap<>();
    for (int next : landscape.neighbours(state)) {
      Fraction gain = landscape.gain(state, next);
      if (takesAnyBetter
          ? gain.isGreaterThan(Fraction.ZERO)
          : gain.equals(best) && (!hasOrderedTies || weights.isEmpty())) {
        weights.put(next, takesAnyBetter && rule == Rule.STOCHASTIC ? gain : Fraction.ONE);
      }
    }
    Fraction total = weights.values().stream().reduce(Fraction.ZERO, Fraction::plus);
    weights.replaceAll((next, weight) -> weight.dividedBy(total));
    return weights;
  }

  private Map<String, Fraction> named(Map<Integer, Fraction> chances) {
    Map<String, Fraction> byName = new LinkedHashMap<>();
    chances.forEach((state, chance) -> byName.put(landscape.states().get(state), chance));
    return Collections.unmodifiableMap(byName);
  }

  @Override
  public String toString() {
    return method() + ".\n" + summary();
  }
}
