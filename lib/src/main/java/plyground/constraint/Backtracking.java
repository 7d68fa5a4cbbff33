package plyground.constraint;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;

/**
 * Backtracking search, from Russell and Norvig, 4th edition, section 6.3. It gives one variable a
 * value at a time, and takes the last assignment back at a dead end. Ties go to the variable that
 * was declared first, and then to the smallest number or the name that was listed first.
 *
 * <p>With n variables and d values in a domain, it makes O(dⁿ) assignments at worst. The search
 * itself needs O(n d) memory, besides the problem's arcs and the first steps, which it keeps.
 *
 * <pre>{@code
 * Backtracking.forwardChecking().mrv().degree().lcv().solve(csp)
 * }</pre>
 */
public final class Backtracking {
  /** What the search works out after each assignment. */
  private enum Inference {
    NONE,
    FORWARD_CHECKING,
    SINGLES,
    ARC_CONSISTENCY
  }

  /** How the search below one assignment ended. */
  private enum Outcome {
    FOUND_ENOUGH,
    TRIED_EVERYTHING,
    OUT_OF_BUDGET
  }

  /** Ways of maintaining arcs in which courses differ. */
  private record ArcOptions(boolean hasFirstPass, boolean hasWholeAllDifferent) {}

  /** The most values in a list of solutions. */
  private static final int MOST_LISTED = 2_000_000;

  private static final long ALL = Long.MAX_VALUE;

  private final Inference inference;
  private final ArcOptions arcOptions;
  private final Ordering order;
  private final long budget;

  private Backtracking(Inference inference, ArcOptions arcOptions, Ordering order, long budget) {
    this.arcOptions = arcOptions;
    this.inference = inference;
    this.order = order;
    this.budget = budget;
  }

  private static Backtracking with(Inference inference) {
    return new Backtracking(
        inference,
        new ArcOptions(inference == Inference.ARC_CONSISTENCY, false),
        new Ordering(false, false, false, inference != Inference.NONE),
        Long.MAX_VALUE);
  }

  /** Only tests each value against the variables that are already assigned. */
  public static Backtracking plain() {
    return with(Inference.NONE);
  }

  /** After each assignment, removes the neighbours' values that clash with it. */
  public static Backtracking forwardChecking() {
    return with(Inference.FORWARD_CHECKING);
  }

  /** Forward checking that also goes on from each variable that has just one value left. */
  public static Backtracking propagatingSingles() {
    return with(Inference.SINGLES);
  }

  /** Runs AC-3 before the search and after each assignment. This is called MAC. */
  public static Backtracking maintainingArcs() {
    return with(Inference.ARC_CONSISTENCY);
  }

  /** Leaves out the AC-3 before the search. Constraints on one variable still apply at once. */
  public Backtracking noFirstPass() {
    return maintaining(new ArcOptions(false, arcOptions.hasWholeAllDifferent));
  }

  /**
   * Also reasons about each all-different as a whole: k variables that share k values use them up.
   */
  public Backtracking wholeAllDifferent() {
    return maintaining(new ArcOptions(arcOptions.hasFirstPass, true));
  }

  private Backtracking maintaining(ArcOptions changed) {
    if (inference != Inference.ARC_CONSISTENCY) {
      throw new BadInputException(
          "This option is for a search that starts as Backtracking.maintainingArcs().");
    }
    return new Backtracking(inference, changed, order, budget);
  }

  /** Minimum remaining values: chooses the variable with the fewest legal values left. */
  public Backtracking mrv() {
    return ordered(true, order.usesDegree(), order.usesLcv());
  }

  /** Chooses the variable with the most unassigned neighbours. With MRV, this breaks its ties. */
  public Backtracking degree() {
    return ordered(order.usesMrv(), true, order.usesLcv());
  }

  /**
   * Least constraining value: first tries the value that rules out the fewest for the neighbours.
   */
  public Backtracking lcv() {
    return ordered(order.usesMrv(), order.usesDegree(), true);
  }

  /** This search, giving up after so many assignments. */
  public Backtracking budget(long assignments) {
    if (assignments < 1) {
      throw new BadInputException(
          "A budget must be at least 1 assignment, not " + assignments + ".");
    }
    return new Backtracking(inference, arcOptions, order, assignments);
  }

  /** Finds the first solution, or shows that there is none. */
  public CspSearch solve(Csp csp) {
    return search(csp, 1, solution -> {});
  }

  /** Goes on after each solution, until it has counted them all. It keeps the first. */
  public CspSearch solveAll(Csp csp) {
    return search(csp, ALL, solution -> {});
  }

  /** The number of solutions. */
  public long count(Csp csp) {
    return finished(solveAll(csp)).solutionCount();
  }

  /** Every solution, in the order in which this search finds them. */
  public List<Assignment> solutions(Csp csp) {
    List<Assignment> all = new ArrayList<>();
    int most = MOST_LISTED / csp.size();
    finished(search(csp, most + 1, solution -> all.add(solution.assignment())));
    if (all.size() > most) {
      throw new BadInputException(
          Text.format("There are over %,d solutions, which is too many to list. Use count.", most));
    }
    return List.copyOf(all);
  }

  private CspSearch finished(CspSearch search) {
    if (search.isOutOfBudget()) {
      throw new BadInputException(
          Text.format(
              "The budget of %s ran out before all solutions were counted. Raise it, or use solveAll for the count so far.",
              Text.count(budget, "assignment")));
    }
    return search;
  }

  /**
   * Makes the given assignments in turn, as in "WA = red, Q = green", each with this search's
   * inference. It stops early if a domain becomes empty.
   */
  public Propagation after(Csp csp, String assignments) {
    Search search = new Search(csp, 1, solution -> {});
    boolean isAlive = search.prepare();
    for (var given : CspParser.assignments(csp, assignments).entrySet()) {
      isAlive = isAlive && search.impose(given.getKey().index, given.getValue());
    }
    return new Propagation(name(), search.domains, search.log);
  }

  /** The variable that this search would choose next. */
  public String nextVariable(Domains domains) {
    if (domains.store.isComplete()) {
      throw new BadInputException("Every variable has a value already, so there is no next one.");
    }
    return domains
        .csp()
        .variable(order.unpruned().nextVariable(new DomainStore(domains.store)))
        .name;
  }

  /** The values of an unassigned variable, in the order in which this search would try them. */
  public List<Object> valueOrder(Domains domains, String variable) {
    if (domains.isAssigned(variable)) {
      throw new BadInputException(
          Text.quote(variable) + " has a value already. Ask about another variable.");
    }
    int index = domains.csp().variable(variable).index;
    return domains.store.named(
        index, order.unpruned().values(index, new DomainStore(domains.store)));
  }

  private CspSearch search(Csp csp, long wanted, Consumer<DomainStore> onSolution) {
    Search search = new Search(csp, wanted, onSolution);
    Outcome outcome = search.prepare() ? search.backtrack() : Outcome.TRIED_EVERYTHING;
    return new CspSearch(this, wanted > 1, outcome == Outcome.OUT_OF_BUDGET, search.log);
  }

  /** One search in progress. */
  private final class Search {
    private final DomainStore domains;
    private final CspRecorder log;
    private final ArcConsistency arcs;
    private final List<AllDifferentFilter> allDifferents;
    private final Consumer<DomainStore> onSolution;
    private long solutionsWanted;
    private long assignmentsLeft = budget;

    Search(Csp csp, long solutionsWanted, Consumer<DomainStore> onSolution) {
      this.domains = new DomainStore(csp);
      this.log = CspRecorder.ofBacktracking(domains, order);
      this.arcs = new ArcConsistency(domains, log, this::isWorthChecking);
      this.allDifferents =
          !arcOptions.hasWholeAllDifferent
              ? List.of()
              : csp.allDifferents().stream()
                  .map(one -> new AllDifferentFilter(one, domains))
                  .toList();
      this.solutionsWanted = solutionsWanted;
      this.onSolution = onSolution;
    }

    /** Chooses one more variable, and searches on with each of its values in turn. */
    Outcome backtrack() {
      Interrupts.check(); // the notebook's stop button
      if (domains.isComplete()) { // every variable has a value
        log.solution();
        onSolution.accept(domains);
        solutionsWanted--;
        return solutionsWanted == 0 ? Outcome.FOUND_ENOUGH : Outcome.TRIED_EVERYTHING;
      }
      int variable = order.nextVariable(domains);
      int[] values = order.values(variable, domains);
      log.chosen(variable, values);
      for (int value : values) {
        if (!isConsistent(variable, value)) {
          continue; // it breaks a constraint; with inference, such values are gone already
        }
        if (assignmentsLeft-- == 0) {
          return Outcome.OUT_OF_BUDGET;
        }
        int mark = domains.assign(variable, value);
        log.assigned(variable, value);
        if (infer(variable)) { // removes values of other variables; false if one has none left
          Outcome outcome = backtrack();
          if (outcome != Outcome.TRIED_EVERYTHING) {
            return outcome;
          }
        }
        domains.undo(variable, mark); // this also puts back what infer removed
        log.undone(variable, value);
      }
      return Outcome.TRIED_EVERYTHING; // so the caller goes on to its next value
    }

    /** Removes values that the new assignment rules out. False if a domain becomes empty. */
    boolean infer(int assigned) {
      Arc[] arriving = domains.network.into[assigned];
      return switch (inference) {
        case NONE -> true;
        case FORWARD_CHECKING -> forwardCheck(arriving);
        case SINGLES, ARC_CONSISTENCY -> arcs.ac3(arriving) && reviseAllDifferents();
      };
    }

    /** Leaving out an arc that can remove nothing changes the order of the work, but no result. */
    boolean isWorthChecking(Arc arc) {
      return inference == Inference.SINGLES
          ? arc.endsAtSingles(domains)
          : domains.network.fitsOnPaper() || !arc.isSurelyConsistent(domains);
    }

    /** Takes turns with AC-3, until neither removes a value. False if a domain becomes empty. */
    boolean reviseAllDifferents() {
      List<Integer> changed = new ArrayList<>();
      Consumer<Arc> revised =
          arc -> {
            log.revised(arc, true);
            changed.add(arc.variable);
          };
      for (int i = 0, quiet = 0; quiet < allDifferents.size(); i = (i + 1) % allDifferents.size()) {
        changed.clear();
        quiet = allDifferents.get(i).revise(revised) ? 0 : quiet + 1;
        for (int variable : changed) {
          if (domains.isEmpty(variable)) {
            return false;
          }
        }
        for (int variable : changed) {
          if (!arcs.ac3(domains.network.into[variable])) {
            return false;
          }
        }
      }
      return true;
    }

    /** Revises each arc from an unassigned variable to assigned ones, once. Nothing spreads. */
    boolean forwardCheck(Arc[] arriving) {
      boolean isAlive = true;
      for (Arc arc : arriving) {
        if (!domains.isAssigned(arc.variable) && arc.endsAtAssigned(domains) && arcs.revise(arc)) {
          log.revised(arc, true);
          isAlive &= !domains.isEmpty(arc.variable);
        }
      }
      return isAlive;
    }

    /** Whether a value fits the assigned variables. Inference leaves only values that do. */
    boolean isConsistent(int variable, int value) {
      Arc broken = inference == Inference.NONE ? domains.brokenArc(variable, value) : null;
      if (broken != null) {
        log.rejected(broken, value);
      }
      return broken == null;
    }

    /**
     * The inference before any assignment. Forward checking applies constraints on one variable.
     */
    boolean prepare() {
      Arc[] all = domains.network.arcs;
      return inference == Inference.NONE
          || (arcOptions.hasFirstPass ? arcs.ac3(all) && reviseAllDifferents() : forwardCheck(all));
    }

    boolean impose(int variable, int value) {
      if (!domains.has(variable, value) || !isConsistent(variable, value)) {
        throw new BadInputException(log.whyImpossible(variable, value));
      }
      domains.assign(variable, value);
      log.assigned(variable, value);
      return infer(variable);
    }
  }

  private Backtracking ordered(boolean mrv, boolean degree, boolean lcv) {
    return new Backtracking(
        inference, arcOptions, new Ordering(mrv, degree, lcv, order.isPruned()), budget);
  }

  private String name() {
    return switch (inference) {
      case NONE -> "Plain backtracking";
      case FORWARD_CHECKING -> "Forward checking";
      case SINGLES -> "Propagation through single values";
      case ARC_CONSISTENCY ->
          "Maintaining arc consistency"
              + (arcOptions.hasFirstPass ? "" : " (no first pass)")
              + (arcOptions.hasWholeAllDifferent ? " (whole all-differents)" : "");
    };
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Backtracking that
        && inference == that.inference
        && arcOptions.equals(that.arcOptions)
        && order.equals(that.order)
        && budget == that.budget;
  }

  @Override
  public int hashCode() {
    return Objects.hash(inference, arcOptions, order, budget);
  }

  @Override
  public String toString() {
    List<String> options =
        Stream.of(
                order.usesMrv() ? "MRV" : "",
                order.usesDegree() ? "degree" : "",
                order.usesLcv() ? "LCV" : "")
            .filter(option -> !option.isEmpty())
            .toList();
    return name() + (options.isEmpty() ? "" : " with " + Text.and(options));
  }
}
