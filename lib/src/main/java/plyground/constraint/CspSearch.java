package plyground.constraint;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import plyground.core.BadInputException;
import plyground.core.Trial;
import plyground.core.internal.Text;

/** What a backtracking search did: its first solution, its counts, and its first steps. */
public final class CspSearch implements Trial {
  private final Backtracking method;
  private final boolean wantsAll;
  private final boolean isOutOfBudget;
  private final CspRecorder log;

  CspSearch(Backtracking method, boolean wantsAll, boolean isOutOfBudget, CspRecorder log) {
    this.method = method;
    this.wantsAll = wantsAll;
    this.isOutOfBudget = isOutOfBudget;
    this.log = log;
  }

  /** The problem that was searched. */
  public Csp csp() {
    return log.csp();
  }

  /** Whether a solution was found. If not, there is none, unless the budget ran out. */
  @Override
  public boolean isSolved() {
    return log.solutions > 0;
  }

  /** Whether the search gave up before it was done. */
  public boolean isOutOfBudget() {
    return isOutOfBudget;
  }

  /** A variable's value in the first solution. */
  public Object value(String variable) {
    return solution().value(variable);
  }

  /** The first solution. */
  public Assignment solution() {
    DomainStore found = log.firstSolution;
    if (found == null) {
      throw new BadInputException(
          "There are no values to give. " + summary() + " Ask isSolved() first.");
    }
    return found.assignment();
  }

  /** How many solutions were found: at most 1 for {@code solve}. */
  public long solutionCount() {
    return log.solutions;
  }

  /**
   * How many times a variable got a value. A value that plain backtracking skips is not counted.
   */
  public long assignments() {
    return log.assignments;
  }

  /** How many assignments were taken back. */
  public long backtracks() {
    return log.backtracks;
  }

  /** The start, and the first steps. */
  public List<CspStep> steps() {
    return log.steps();
  }

  /** The whole search tree as indented text: one line for each value that was tried. */
  public String tree() {
    if (isCutShort()) {
      throw new BadInputException(
          "This search has more steps than are kept, so its tree is not whole. Use a smaller problem.");
    }
    StringBuilder text = new StringBuilder("start");
    int depth = 1;
    for (CspStep step : steps()) {
      switch (step.kind()) {
        case ASSIGN -> text.append(branch(depth++, step));
        case REJECT -> text.append(branch(depth, step)).append(" ✗");
        case REVISE ->
            text.append(step.emptiesDomain() ? " ✗ " + step.variable() + " is empty" : "");
        case SOLUTION -> text.append(" ✓ a solution");
        case UNDO -> depth--;
        case START, CHOOSE -> {}
      }
    }
    return text.toString();
  }

  private static String branch(int depth, CspStep step) {
    return "\n" + "  ".repeat(depth) + step.variable() + " = " + step.values().get(0);
  }

  /** Whether there were more steps than could be kept. The counts are still exact. */
  public boolean isCutShort() {
    return log.isCutShort();
  }

  /** 0 if solved. Otherwise the variables that had no value when it got furthest, at least 1. */
  @Override
  public double cost() {
    return isSolved() ? 0 : Math.max(1, csp().size() - log.deepest);
  }

  /** The assignments, backtracks and solutions, for a batch's table. */
  @Override
  public Map<String, Object> columns() {
    Map<String, Object> columns = new LinkedHashMap<>();
    columns.put("assignments", assignments());
    columns.put("backtracks", backtracks());
    columns.put("solutions", solutionCount());
    return Collections.unmodifiableMap(columns);
  }

  /** One sentence: what the search found, and after how much work. */
  public String summary() {
    String found = wantsAll ? Text.count(solutionCount(), "solution") : "a solution";
    String outcome;
    if (isOutOfBudget()) {
      outcome = isSolved() ? "found " + found + ", and gave up" : "gave up";
    } else {
      outcome =
          isSolved()
              ? "found " + found + (wantsAll ? " in all," : "")
              : "showed that there is no solution,";
    }
    return Text.format(
        "%s %s after %s and %s.",
        method,
        outcome,
        Text.count(assignments(), "assignment"),
        Text.count(backtracks(), "backtrack"));
  }

  @Override
  public String toString() {
    return summary() + (isSolved() ? "\n" + solution() : "");
  }
}
