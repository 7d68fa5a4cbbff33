package plyground.exercise.internal.constraint;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import plyground.constraint.Backtracking;
import plyground.constraint.Csp;
import plyground.constraint.Domains;
import plyground.constraint.Propagation;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Answer;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.MarkSheet;
import plyground.exercise.internal.credit.Markers.Finding;
import plyground.exercise.internal.credit.Verdict;

/** Checks the next variable and the next value. A choice that only loses the tie earns half. */
public final class ChoiceChecks {
  private static final String TIE = "tie broken another way";

  private final Backtracking search;
  private final Csp csp;
  private final Domains domains;
  private final Map<String, Object> assigned = new HashMap<>();

  public ChoiceChecks(Backtracking search, Csp csp, String assignments) {
    Propagation state = search.after(csp, assignments);
    if (!state.isConsistent()) {
      throw new BadInputException(
          "The search chooses nothing after these assignments. " + state.summary());
    }
    this.search = search;
    this.csp = csp;
    this.domains = state.domains();
    csp.variables().stream()
        .filter(domains::isAssigned)
        .forEach(x -> assigned.put(x, domains.domain(x).get(0)));
  }

  public Verdict nextVariable(@Nullable String answer) {
    String best = search.nextVariable(domains);
    String x = Answer.one(CspParts.variables(csp).one(), answer);
    return verdict(x.equals(best) ? Finding.RIGHT : wrongVariable(x, best), facts(x));
  }

  private Finding wrongVariable(String x, String best) {
    boolean usesMrv = search.equals(search.mrv());
    boolean usesDegree = search.equals(search.degree());
    if (domains.isAssigned(x)) {
      return wrong(x + " has a value already. Choose among the other variables.");
    }
    if (!usesMrv && !usesDegree) {
      return wrong(
          "This search uses no heuristic. It takes the first variable that has no value, in the order of declaration.");
    }
    if (usesMrv && legal(x, assigned) > legal(best, assigned)) {
      return wrong(
          facts(x) + " Another variable has fewer legal values left, and MRV chooses the fewest.");
    }
    if (usesDegree && degree(x) < degree(best)) {
      String rivals =
          usesMrv ? "Among the variables with that few values, another" : "Another variable";
      return Finding.wrong(
          new Hint(
              facts(x) + " " + rivals + " has more unassigned neighbours.",
              usesMrv && isFirstWithSoFewValues(x) ? "degree not used for the tie" : null));
    }
    String tie = " That ties for the best, but a tie goes to the variable that was declared first.";
    return Finding.half(new Hint(facts(x) + tie, TIE));
  }

  private boolean isFirstWithSoFewValues(String x) {
    return csp.variables().stream()
        .takeWhile(y -> !y.equals(x))
        .noneMatch(y -> !domains.isAssigned(y) && legal(y, assigned) == legal(x, assigned));
  }

  public Verdict nextValue(String x, @Nullable String answer) {
    List<Object> order = search.valueOrder(domains, x);
    List<Object> legal =
        order.stream().filter(value -> csp.isConsistent(with(assigned, x, value))).toList();
    Object value = Answer.one(CspParts.value(csp, x), answer);
    // Plain backtracking looks at values that it then skips, so either reading of "first" is right.
    boolean isFirst = order.indexOf(value) == 0 || legal.indexOf(value) == 0;
    return verdict(
        isFirst ? Finding.RIGHT : wrongValue(x, value, legal),
        search.equals(search.lcv()) && legal.contains(value) ? facts(x, value) : "");
  }

  private Finding wrongValue(String x, Object value, List<Object> legal) {
    if (!legal.contains(value)) {
      return wrong(x + " = " + value + " is ruled out already, so the search does not assign it.");
    }
    if (!search.equals(search.lcv())) {
      return wrong(
          "This search tries the values in order: the smallest number, or the name that is listed first.");
    }
    long count = ruledOut(x, value);
    if (count == ruledOut(x, legal.get(0))) {
      String tie = " That ties for the fewest, but a tie goes to the value that comes first.";
      return Finding.half(new Hint(facts(x, value) + tie, TIE));
    }
    // Of only two values, the wrong one is the worst whatever the student meant.
    boolean isWorst =
        legal.size() > 2
            && legal.stream().filter(other -> ruledOut(x, other) >= count).count() == 1;
    return Finding.wrong(
        new Hint(
            facts(x, value) + " Another value rules out fewer, and LCV tries that one first.",
            isWorst ? "most constraining value" : null));
  }

  private static Finding wrong(String hint) {
    return Finding.wrong(new Hint(hint));
  }

  private Verdict verdict(Finding finding, String praise) {
    return new MarkSheet<String>("choices")
        .add("choice", finding.mark(), finding.hint())
        .verdict(praise)
        .showing(domains);
  }

  private String facts(String x) {
    return Text.format(
        "%s has %s left, and %s.",
        x,
        Text.count(legal(x, assigned), "legal value"),
        Text.count(degree(x), "unassigned neighbour"));
  }

  private String facts(String x, Object value) {
    return Text.format(
        "%s = %s rules out %s of its neighbours.",
        x, value, Text.count(ruledOut(x, value), "value"));
  }

  private long legal(String x, Map<String, Object> given) {
    return domains.domain(x).stream()
        .filter(value -> csp.isConsistent(with(given, x, value)))
        .count();
  }

  private long degree(String x) {
    return csp.neighbours(x).stream().filter(y -> !domains.isAssigned(y)).count();
  }

  private long ruledOut(String x, Object value) {
    Map<String, Object> more = with(assigned, x, value);
    return csp.neighbours(x).stream()
        .filter(y -> !domains.isAssigned(y))
        .mapToLong(y -> legal(y, assigned) - legal(y, more))
        .sum();
  }

  private static Map<String, Object> with(Map<String, Object> given, String x, Object value) {
    Map<String, Object> more = new HashMap<>(given);
    more.put(x, value);
    return more;
  }
}
