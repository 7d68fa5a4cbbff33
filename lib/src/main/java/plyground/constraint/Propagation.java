package plyground.constraint;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;

/** What inference did to the domains: the result of AC-3, or of some given assignments. */
public final class Propagation {
  private final String method;
  private final Domains domains;
  private final CspRecorder log;

  Propagation(String method, DomainStore domains, CspRecorder log) {
    this.method = method;
    this.domains = new Domains(new DomainStore(domains));
    this.log = log;
  }

  /** The values that a variable has left at the end. */
  public List<Object> domain(String variable) {
    return domains.domain(variable);
  }

  /** All the domains at the end. */
  public Domains domains() {
    return domains;
  }

  /** False if a domain became empty. If true, there may still be no solution. */
  public boolean isConsistent() {
    return emptied().isEmpty();
  }

  /** The start, and the first steps. AC-3 on over 200 arcs keeps only those that remove a value. */
  public List<CspStep> steps() {
    return log.steps();
  }

  /** Whether there were more steps than could be kept. The domains at the end are still exact. */
  public boolean isCutShort() {
    return log.isCutShort();
  }

  /** Splits a domain into two halves, and runs AC-3 on each. An odd value joins the first half. */
  public List<Propagation> split(String variable) {
    List<Object> values = domain(variable);
    Require.atLeast("To split " + variable + ", the number of its values", values.size(), 2);
    int half = (values.size() + 1) / 2;
    return List.of(
        keep(variable, values.subList(0, half).toArray()),
        keep(variable, values.subList(half, values.size()).toArray()));
  }

  /** One case of a split: a variable keeps only these values, and AC-3 goes on from there. */
  public Propagation keep(String variable, Object... values) {
    if (!isConsistent()) {
      throw new BadInputException("A domain is empty already, so there is nothing to split.");
    }
    DomainStore store = new DomainStore(domains.store);
    Variable<?> x = store.csp.variable(variable);
    Set<Integer> kept =
        Stream.of(values).map(value -> Csp.place(x, value)).collect(Collectors.toSet());
    IntStream.of(store.values(x.index))
        .filter(value -> !kept.contains(value))
        .forEach(value -> store.remove(x.index, value));
    return ArcConsistency.run(
        "With " + new Domains(store).line(x) + ", AC-3", store, store.network.into[x.index]);
  }

  /** What was removed, and what that shows. */
  public String summary() {
    DomainStore store = domains.store;
    if (store.isComplete()) {
      return method + ": every variable has a value, and no constraint is broken.";
    }
    int[] open = IntStream.range(0, store.csp.size()).filter(x -> !store.isAssigned(x)).toArray();
    long removed = IntStream.of(open).map(x -> log.start().size(x) - store.size(x)).sum();
    String work =
        store.depth() > 0
            ? Text.format(
                "%s, after %s: the other variables have lost %s.",
                method, Text.count(store.depth(), "assignment"), Text.count(removed, "value"))
            : Text.format(
                "%s removed %s%s.",
                method,
                Text.count(removed, "value"),
                log.isArcConsistency()
                    ? " in " + Text.count(log.revisions, "check") + " of an arc"
                    : "");
    List<String> empty = emptied();
    if (!empty.isEmpty()) {
      return Text.format(
          "%s %s %s no value left, so %s.",
          work,
          Text.and(empty, 6),
          empty.size() == 1 ? "has" : "have",
          store.depth() > 0 ? "this is a dead end" : "there is no solution");
    }
    boolean isDecided = IntStream.of(open).allMatch(x -> store.size(x) == 1);
    return work + (isDecided ? " Every variable has one value left." : "");
  }

  private List<String> emptied() {
    return domains.csp().variables.stream()
        .filter(x -> domains.store.isEmpty(x.index))
        .map(x -> x.name)
        .toList();
  }

  @Override
  public String toString() {
    return summary() + "\n" + domains;
  }
}
