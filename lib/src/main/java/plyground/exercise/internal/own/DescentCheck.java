package plyground.exercise.internal.own;

import com.google.gson.JsonElement;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;
import plyground.exercise.internal.code.CodeFault;
import plyground.exercise.internal.code.CodeRunner;
import plyground.exercise.internal.code.MethodCheck;
import plyground.exercise.internal.code.Results;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Mistake;
import plyground.local.Problem;
import plyground.view.View;

/** The check of steepest descent on any problem. Ties may be broken in any way. */
public final class DescentCheck<S, M> extends MethodCheck<Long, List<S>, Mistake> {
  private static final int STARTS = 40;
  private static final int MOST_STATES = 10_000;
  private static final double TOLERANCE = 1e-9;

  private static final Mistake FIRST_BETTER =
      Mistake.slip(
          "takes the first better successor",
          "It moves to the first better successor. Look at all of them, and take the best.");
  private static final Mistake UPHILL =
      Mistake.slip("maximises the cost", "It moves to a greater cost. Lower is better.");
  private static final Mistake NO_START =
      Mistake.slip("start left out", "The list leaves out the starting state. Put that first.");
  private static final Mistake TOO_FAR =
      Mistake.slip(
          "one step too far", "The last step is to a state that is no better. Stop before it.");
  private static final Mistake ONE_STEP =
      Mistake.omission(
          "only one step", "It stops after one step. Go on until no successor is better.");

  /** The first place at which a list of states is no steepest descent. */
  private record Breach<S>(String text, S state) {}

  private final Problem<S, M> problem;
  private final BiFunction<S, RandomGenerator, List<S>> climber;

  public DescentCheck(Problem<S, M> problem, BiFunction<S, RandomGenerator, List<S>> climber) {
    super("climbs", Catalogue.of(FIRST_BETTER, UPHILL, NO_START, TOO_FAR, ONE_STEP));
    this.problem = problem;
    this.climber = climber;
    Results.requireComparable(start(0));
  }

  /** A case is a seed, so that each use gets a state of its own. */
  private S start(long seed) {
    return problem.initial(new Random(seed));
  }

  @Override
  protected List<Long> questions(Random random) {
    return random
        .longs(STARTS)
        .boxed()
        .sorted(Comparator.comparingDouble(seed -> problem.cost(start(seed))))
        .toList();
  }

  @Override
  protected List<S> ask(CodeRunner runner, Long seed) {
    S start = start(seed);
    Supplier<View> picture = () -> View.titled("Start", start(seed));
    List<S> states = runner.call(() -> climber.apply(start, new Random(seed)), picture);
    if (states == null
        || states.stream().anyMatch(Objects::isNull)
        || states.size() > MOST_STATES) {
      throw new CodeFault(
          "Return a list of the states of the climb, with the start first.", picture);
    }
    return List.copyOf(states);
  }

  @Override
  protected Optional<CodeFault> judge(Long seed, List<S> states) {
    return breach(List.of(), start(seed), states)
        .map(
            found ->
                new CodeFault(
                    found.text,
                    () ->
                        View.titled(
                            "Cost " + Text.number(problem.cost(found.state)), found.state)));
  }

  @Override
  protected boolean isEasy(Long seed, List<S> states) {
    return states.size() == 1;
  }

  @Override
  protected boolean fits(List<Mistake> slips, List<Evidence<Long, List<S>>> evidence) {
    return evidence.stream()
        .allMatch(one -> breach(slips, start(one.question()), one.answer()).isEmpty());
  }

  /** Holds a climb to the rules of code with these slips. */
  private Optional<Breach<S>> breach(List<Mistake> slips, S start, List<S> given) {
    List<S> states =
        slips.contains(NO_START) ? Stream.concat(Stream.of(start), given.stream()).toList() : given;
    if (states.isEmpty() || !isAmong(states.get(0), List.of(start))) {
      return Optional.of(
          new Breach<>("Your list does not begin with the start, shown below.", start));
    }
    for (int step = 1; step < states.size(); step++) {
      S before = states.get(step - 1);
      List<S> allowed = nextStates(slips, before);
      if (slips.contains(TOO_FAR)
          && step == states.size() - 1
          && allowed.isEmpty()
          && isAmong(states.get(step), successors(before))) {
        return Optional.empty();
      }
      if (!isAmong(states.get(step), allowed)) {
        return Optional.of(
            new Breach<>(wrongStep(step, before, states.get(step), allowed), before));
      }
    }
    S last = states.get(states.size() - 1);
    boolean mayStop = problem.isSolved(last) || nextStates(slips, last).isEmpty();
    return (slips.contains(ONE_STEP)
            ? states.size() == 2 || (mayStop && states.size() == 1)
            : mayStop)
        ? Optional.empty()
        : Optional.of(
            new Breach<>(
                "Your climb stops at the state below, but it has a better successor.", last));
  }

  private String wrongStep(int step, S before, S after, List<S> allowed) {
    String start = "Step " + step + " of your climb, from the state below, ";
    if (!isAmong(after, successors(before))) {
      return start + "leads to a state that is no successor of it.";
    }
    String best =
        allowed.isEmpty()
            ? "No successor is better, so the climb ends here."
            : "The best successor costs " + Text.number(problem.cost(allowed.get(0))) + ".";
    return start + "leads to a cost of " + Text.number(problem.cost(after)) + ". " + best;
  }

  /** The states that a climb may go on to. There are none if it must stop. */
  private List<S> nextStates(List<Mistake> slips, S state) {
    ToDoubleFunction<S> cost = one -> (slips.contains(UPHILL) ? -1 : 1) * problem.cost(one);
    double now = cost.applyAsDouble(state);
    List<S> better =
        successors(state).stream()
            .filter(next -> cost.applyAsDouble(next) < now)
            .limit(slips.contains(FIRST_BETTER) ? 1 : Long.MAX_VALUE)
            .toList();
    double best = better.stream().mapToDouble(cost).min().orElse(now);
    return better.stream().filter(next -> cost.applyAsDouble(next) <= best + TOLERANCE).toList();
  }

  private List<S> successors(S state) {
    Interrupts.check();
    return problem.moves(state).stream().map(move -> problem.apply(state, move)).toList();
  }

  private boolean isAmong(S state, List<S> some) {
    JsonElement wanted = Results.of(state);
    return some.stream().anyMatch(one -> Results.agree(wanted, Results.of(one)));
  }
}
