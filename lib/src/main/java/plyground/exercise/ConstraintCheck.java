package plyground.exercise;

import org.jspecify.annotations.Nullable;
import plyground.constraint.Assignment;
import plyground.constraint.Backtracking;
import plyground.constraint.Csp;
import plyground.constraint.Propagation;
import plyground.exercise.internal.constraint.ChoiceChecks;
import plyground.exercise.internal.constraint.DomainChecks;
import plyground.exercise.internal.constraint.StateChecks;
import plyground.view.View;

/**
 * Checks of your answers and your code on constraint problems. They reply as {@link Check} does.
 * Assignments are written as "WA = red, Q = green". Domains are written as "A = {1, 2}; B = {}",
 * and a variable that you leave out keeps its whole domain.
 */
public final class ConstraintCheck {
  private ConstraintCheck() {}

  /** Checks the domains after these assignments, each followed by forward checking. */
  public static View forwardChecking(Csp csp, String assignments, @Nullable String answer) {
    return Replies.to(() -> DomainChecks.forwardChecking(csp, assignments, answer));
  }

  /** Checks the domains after AC-3. If it empties a domain, "no solution" is right too. */
  public static View arcConsistency(Csp csp, @Nullable String answer) {
    return Replies.to(() -> DomainChecks.arcConsistency(csp, "", answer));
  }

  /** Checks the domains after these assignments, each followed by AC-3. */
  public static View arcConsistency(Csp csp, String assignments, @Nullable String answer) {
    return Replies.to(() -> DomainChecks.arcConsistency(csp, assignments, answer));
  }

  /** Checks the domains that any procedure leaves, such as a given queue or one half of a split. */
  public static View domains(Propagation result, @Nullable String answer) {
    return Replies.to(() -> DomainChecks.of(result, answer));
  }

  /** Checks a neighbour that breaks the fewest constraints, given by its change: "B = 3". */
  public static View bestNeighbour(Assignment state, @Nullable String answer) {
    return Replies.to(() -> StateChecks.bestNeighbour(state, answer));
  }

  /** Checks a smallest cycle cutset, such as "C, E" or "none". */
  public static View cutset(Csp csp, @Nullable String answer) {
    return Replies.to(() -> StateChecks.cutset(csp, answer));
  }

  /** Checks which variable a search chooses after these assignments. There may be none: "". */
  public static View nextVariable(
      Backtracking search, Csp csp, String assignments, @Nullable String answer) {
    return Replies.to(() -> new ChoiceChecks(search, csp, assignments).nextVariable(answer));
  }

  /** Checks which value of a variable a search tries first, after these assignments. */
  public static View nextValue(
      Backtracking search, Csp csp, String assignments, String variable, @Nullable String answer) {
    return Replies.to(() -> new ChoiceChecks(search, csp, assignments).nextValue(variable, answer));
  }

  /** Checks your revise: pass {@code (csp, domains, x, y) -> revise(csp, domains, x, y)}. */
  public static View revise(Code.Reviser code) {
    return CodeCheck.ALONE.revise(code);
  }

  /** Checks your search: pass {@code (csp, assignment) -> backtrack(csp, assignment)}. */
  public static View backtracking(Code.Backtracker code) {
    return CodeCheck.ALONE.backtracking(code);
  }
}
