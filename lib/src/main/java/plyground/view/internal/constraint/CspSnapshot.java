package plyground.view.internal.constraint;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import plyground.constraint.Assignment;
import plyground.constraint.Csp;
import plyground.constraint.CspStep;
import plyground.constraint.Domains;
import plyground.core.internal.Text;

/**
 * What one picture of a constraint problem shows, whether as a graph, a list or a board.
 *
 * @param left the values that a variable has left
 * @param isWrong whether a variable is in conflict, or wrong in a student's answer
 * @param focus the variable to highlight, or an empty text
 * @param against the variables that it is checked against
 * @param struck the values of the focus to strike through
 */
public record CspSnapshot(
    Csp csp,
    Function<String, List<Object>> left,
    Predicate<String> isAssigned,
    Predicate<String> isWrong,
    String focus,
    List<String> against,
    List<Object> struck) {

  public static CspSnapshot of(Csp csp) {
    return new CspSnapshot(csp, csp::domain, x -> false, x -> false, "", List.of(), List.of());
  }

  public static CspSnapshot of(Domains domains) {
    return new CspSnapshot(
        domains.csp(), domains::domain, domains::isAssigned, x -> false, "", List.of(), List.of());
  }

  public static CspSnapshot of(Assignment state) {
    return new CspSnapshot(
        state.csp(),
        x -> List.of(state.value(x)),
        x -> true,
        state::isInConflict,
        "",
        List.of(),
        List.of());
  }

  public static CspSnapshot of(CspStep step) {
    boolean strikes =
        List.of(CspStep.Kind.REVISE, CspStep.Kind.REJECT, CspStep.Kind.UNDO).contains(step.kind());
    return of(step.domains())
        .focusing(step.variable(), step.against(), strikes ? step.values() : List.of());
  }

  public CspSnapshot focusing(String variable, List<String> others, List<Object> values) {
    return new CspSnapshot(csp, left, isAssigned, isWrong, variable, others, values);
  }

  public List<Object> domain(String variable) {
    return left.apply(variable);
  }

  public boolean isStruck(String variable, Object value) {
    return variable.equals(focus) && struck.contains(value);
  }

  /** Whether a variable is wrong, or has no value left. */
  public boolean isInTrouble(String variable) {
    return isWrong.test(variable) || domain(variable).isEmpty();
  }

  static String text(Object value) {
    return value instanceof Integer ? Text.signed(value) : Text.shorten(value.toString(), 14);
  }

  static String name(String variable) {
    return Text.shorten(variable, 18);
  }
}
