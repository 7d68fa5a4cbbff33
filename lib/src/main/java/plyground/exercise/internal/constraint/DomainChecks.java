package plyground.exercise.internal.constraint;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import plyground.constraint.ArcConsistency;
import plyground.constraint.Backtracking;
import plyground.constraint.Csp;
import plyground.constraint.CspStep;
import plyground.constraint.Domains;
import plyground.constraint.Propagation;
import plyground.core.BadInputException;
import plyground.exercise.internal.answer.Answer;
import plyground.exercise.internal.answer.Entries;
import plyground.exercise.internal.answer.Lists;
import plyground.exercise.internal.answer.Names;
import plyground.exercise.internal.answer.Part;
import plyground.exercise.internal.answer.Span;
import plyground.exercise.internal.answer.TypedEntries;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.Mark;
import plyground.exercise.internal.credit.MarkSheet;
import plyground.exercise.internal.credit.Markers;
import plyground.exercise.internal.credit.Markers.Finding;
import plyground.exercise.internal.credit.Mistake;
import plyground.exercise.internal.credit.Verdict;
import plyground.view.View;
import plyground.view.internal.Drawing;
import plyground.view.internal.constraint.ConstraintViews;
import plyground.view.internal.constraint.CspSnapshot;

/** Checks the domains after inference. The items are the variables whose domain changes. */
public final class DomainChecks {
  private static final Part<String> NO_SOLUTION =
      phrases(
          "no solution",
          "no solutions",
          "there is no solution",
          "dead end",
          "fail",
          "fails",
          "failure",
          "inconsistent");
  private static final Part<String> NO_CHANGE =
      phrases("no change", "no changes", "unchanged", "nothing changes");
  private static final Mistake PROPAGATED =
      Mistake.slip(
          "forward checking propagated",
          "You gave the domains after arc consistency. Forward checking removes only values that clash with an assigned variable. A variable with one value left is not yet assigned.");
  private static final Mistake STOPPED =
      Mistake.slip(
          "stopped after forward checking",
          "You gave the domains after forward checking. AC-3 goes on: when a variable loses a value, check its neighbours again.");
  private static final Mistake ONE_PASS =
      Mistake.slip(
          "arcs not queued again",
          "You gave the domains after each arc has been checked once. When a variable loses a value, the arcs that point to it go back in the queue.");

  private final Propagation truth;
  private final Csp csp;
  private final TypedEntries<String, List<Object>> typed;
  private final boolean claimsNoSolution;

  private DomainChecks(Propagation truth, @Nullable String answer) {
    this.truth = truth;
    csp = truth.domains().csp();
    Span span = Answer.span(answer);
    claimsNoSolution =
        span.split(",", ";", ":", ".", "because", "so").stream().anyMatch(NO_SOLUTION::reads);
    typed = NO_CHANGE.reads(span) ? new TypedEntries<>(Map.of(), List.of()) : read(csp, answer);
  }

  private static Part<String> phrases(String... all) {
    return Names.of(List.of(all), "").one();
  }

  private static TypedEntries<String, List<Object>> read(Csp csp, @Nullable String answer) {
    Names<String> variables = CspParts.variables(csp);
    Part<List<Object>> example =
        Part.of("For example: A = {1, 2}; B = {}", span -> Optional.empty());
    Map<String, Part<List<Object>>> domains = new HashMap<>();
    return Entries.of(Lists.of(variables.one(), variables), example)
        .eachWith(x -> domains.computeIfAbsent(x, first -> CspParts.domain(csp, x)))
        .read(answer);
  }

  public static Verdict forwardChecking(Csp csp, String assignments, @Nullable String answer) {
    DomainChecks check =
        new DomainChecks(Backtracking.forwardChecking().after(csp, assignments), answer);
    if (check.claimsNoSolution && check.typed.values().isEmpty()) {
      return new Hint("Give the domains, as in A = {1, 2}. Write an empty one as B = {}.").wrong();
    }
    Optional<Propagation> further =
        ifPossible(() -> Backtracking.maintainingArcs().after(csp, assignments));
    return check.mark(
        further.isEmpty()
            ? Catalogue.empty()
            : Catalogue.<Domains>empty().with(PROPAGATED, further.get().domains()),
        "it breaks no constraint with the assigned variables");
  }

  /** The procedure fixes the order of the work, so an empty domain is an item like any other. */
  public static Verdict of(Propagation truth, @Nullable String answer) {
    return new DomainChecks(truth, answer)
        .mark(Catalogue.empty(), "no step of this procedure removes it");
  }

  public static Verdict arcConsistency(Csp csp, String assignments, @Nullable String answer) {
    Propagation truth =
        assignments.isBlank()
            ? ArcConsistency.enforce(csp)
            : Backtracking.maintainingArcs().after(csp, assignments);
    DomainChecks check = new DomainChecks(truth, answer);
    if (!truth.isConsistent()) {
      return check.markDeadEnd();
    }
    if (check.claimsNoSolution && check.typed.values().isEmpty()) {
      return new Hint("AC-3 empties no domain here. Give the domains that it leaves.").wrong();
    }
    Catalogue<Domains> mistakes = Catalogue.empty();
    int arcs = truth.steps().get(0).queue().size();
    if (!assignments.isBlank()) {
      mistakes =
          mistakes.with(STOPPED, Backtracking.forwardChecking().after(csp, assignments).domains());
    } else if (arcs > 0 && arcs < truth.steps().size()) {
      mistakes = mistakes.with(ONE_PASS, truth.steps().get(arcs).domains());
    }
    return check.mark(mistakes, "it has a partner in every neighbour's final domain");
  }

  private Verdict mark(Catalogue<Domains> mistakes, String whyItStays) {
    List<String> changed =
        csp.variables().stream()
            .filter(x -> !truth.domain(x).equals(atFirst(x)))
            .sorted(Comparator.comparingInt(this::firstMissedStep))
            .toList();
    var cause = mistakes.theOne(this::isGiven);
    Function<String, Hint> hint =
        x ->
            Catalogue.hintOf(cause, whyWrong(x, whyItStays))
                .after("The domain of " + x + " is wrong. ");
    MarkSheet<String> sheet = new MarkSheet<>("domains");
    Markers.each(
        sheet,
        typed,
        changed,
        (x, values) ->
            values.equals(truth.domain(x)) ? Finding.RIGHT : Finding.wrong(hint.apply(x)),
        hint);
    return sheet.verdict("").showing(sheet.isRight() ? truth : drawn(this::isWrong));
  }

  /** Which domain runs empty first depends on the order of the queue, so any that can is right. */
  private Verdict markDeadEnd() {
    List<String> doomed =
        new ArrayList<>(csp.variables().stream().filter(x -> truth.domain(x).isEmpty()).toList());
    for (int i = 0; i < doomed.size(); i++) {
      doomed.addAll(
          csp.neighbours(doomed.get(i)).stream().filter(x -> !doomed.contains(x)).toList());
    }
    if (claimsNoSolution || doomed.stream().anyMatch(x -> given(x).isEmpty())) {
      return Verdict.right(
              "A domain becomes empty. Which one comes first depends on the order of the queue.")
          .showing(truth);
    }
    String advice =
        "AC-3 does not end with these domains. Go on until every arc is consistent or a domain is empty.";
    return new MarkSheet<String>("domains")
        .unread(typed.faults())
        .add("the empty domain", Mark.MISSING, () -> new Hint(advice))
        .verdict("")
        .showing(drawn(x -> false));
  }

  /** A removal that the answer misses, or else a value that it should have kept. */
  private String whyWrong(String x, String whyItStays) {
    if (truth.domains().isAssigned(x)) {
      return x + " is assigned, so its domain is just its value.";
    }
    int missed = firstMissedStep(x);
    if (missed < truth.steps().size()) {
      return "You missed this step. " + truth.steps().get(missed).reason();
    }
    return truth.domain(x).stream()
        .filter(value -> !given(x).contains(value))
        .findFirst()
        .map(value -> x + " keeps " + value + ", because " + whyItStays + ".")
        .orElse("It holds a value that has been ruled out.");
  }

  /** The index of the first step that removes a value which the answer keeps, or else the end. */
  private int firstMissedStep(String x) {
    Predicate<CspStep> isMissed =
        step ->
            step.kind() == CspStep.Kind.REVISE
                && x.equals(step.variable())
                && step.values().stream().anyMatch(given(x)::contains);
    return (int) truth.steps().stream().takeWhile(isMissed.negate()).count();
  }

  private boolean isGiven(Domains model) {
    return typed.faults().isEmpty()
        && csp.variables().stream().allMatch(x -> given(x).equals(model.domain(x)));
  }

  /** A domain that seems to be left out may be the piece that cannot be read. */
  private boolean isWrong(String x) {
    return !given(x).equals(truth.domain(x))
        && (typed.faults().isEmpty() || typed.get(x).isPresent());
  }

  private List<Object> given(String x) {
    return typed.get(x).orElseGet(() -> atFirst(x));
  }

  /** A variable's domain in the question, before any inference. */
  private List<Object> atFirst(String x) {
    return truth.domains().isAssigned(x) ? truth.domain(x) : csp.domain(x);
  }

  private View drawn(Predicate<String> isWrong) {
    Predicate<String> isAssigned = isWrong.negate().and(truth.domains()::isAssigned);
    CspSnapshot snapshot =
        new CspSnapshot(csp, this::given, isAssigned, isWrong, "", List.of(), List.of());
    boolean hasRed = csp.variables().stream().anyMatch(isWrong);
    String caption = "Your answer." + (hasRed ? " The wrong domains are marked in red." : "");
    return new Drawing(ConstraintViews.scene(snapshot).captioned(caption), caption);
  }

  /** Stronger inference may rule out an assignment that the question makes. */
  private static Optional<Propagation> ifPossible(Supplier<Propagation> work) {
    try {
      return Optional.of(work.get()).filter(Propagation::isConsistent);
    } catch (BadInputException impossible) {
      return Optional.empty();
    }
  }
}
