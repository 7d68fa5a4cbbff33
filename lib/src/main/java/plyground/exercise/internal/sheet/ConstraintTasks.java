package plyground.exercise.internal.sheet;

import static plyground.exercise.internal.sheet.Working.list;
import static plyground.exercise.internal.sheet.Working.scene;

import java.util.List;
import plyground.constraint.ArcConsistency;
import plyground.constraint.Backtracking;
import plyground.constraint.Csp;
import plyground.constraint.CspSearch;
import plyground.constraint.CspStep;
import plyground.constraint.Propagation;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Tokens;
import plyground.exercise.internal.sheet.Task.Part;

/** Questions on AC-3 and on backtracking with forward checking. */
public final class ConstraintTasks {
  private static final int MOST_VARIABLES = 10;
  private static final int MOST_ASSIGNMENTS = 200;
  private static final List<String> HEADINGS = List.of("Variable", "Values left");

  private ConstraintTasks() {}

  public static Task arcConsistency(Csp csp) {
    Propagation arcs = ArcConsistency.enforce(requireSmall(csp));
    CspSearch search =
        requireShort(Backtracking.maintainingArcs().budget(MOST_ASSIGNMENTS).solve(csp));
    return new Task(
        "Arc consistency",
        setting(csp),
        scene(csp),
        List.of(scene(csp)),
        List.of(
            domains("Run AC-3. Which values are left? Stop if a domain becomes empty.", arcs),
            Part.of(
                "Go on with backtracking, and run AC-3 after each assignment. Take the variables and their values in the order given. Which solution comes first, if there is one?",
                2,
                search.isSolved() ? search.solution() : "There is none",
                List.of(search.summary()))));
  }

  /** It gives the first variable a value that leads somewhere, if there is one. */
  public static Task forwardChecking(Csp csp) {
    Backtracking search = Backtracking.forwardChecking().budget(MOST_ASSIGNMENTS);
    CspSearch whole = requireShort(search.solve(requireSmall(csp)));
    CspStep first =
        whole.steps().stream()
            .filter(step -> step.kind() == CspStep.Kind.ASSIGN)
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        "This question needs a first assignment, but a domain is empty from the start."));
    Object value = whole.isSolved() ? whole.value(first.variable()) : first.values().get(0);
    Propagation checked =
        search.after(
            csp,
            Tokens.quoted(first.variable())
                + " = "
                + (value instanceof Integer ? value : Tokens.quoted(value.toString())));
    List<CspStep> assignments =
        whole.steps().stream().filter(step -> step.kind() == CspStep.Kind.ASSIGN).toList();
    return new Task(
        "Forward checking",
        setting(csp),
        scene(csp),
        List.of(scene(whole)),
        List.of(
            domains(
                "Assign "
                    + first.variable()
                    + " = "
                    + value
                    + ", and do forward checking. Which values are left?",
                checked),
            Part.of(
                "Start again, and run backtracking with forward checking until the first solution. Take the variables and their values in the order given. List every assignment that it makes.",
                3,
                list(
                    assignments.stream()
                        .map(step -> step.variable() + " = " + step.values().get(0))
                        .toList()),
                List.of())));
  }

  private static Part domains(String question, Propagation result) {
    List<String> variables = result.domains().csp().variables();
    List<String> removals =
        result.steps().stream()
            .filter(step -> step.kind() == CspStep.Kind.REVISE && !step.values().isEmpty())
            .map(CspStep::reason)
            .toList();
    return Part.of(question, 0, result.domains(), removals).inTable(HEADINGS, variables);
  }

  private static String setting(Csp csp) {
    return "The problem is: "
        + csp.toString()
            .replace("\n", "; ")
            .replace("!=", "≠")
            .replace("<=", "≤")
            .replace(">=", "≥")
        + ".";
  }

  private static Csp requireSmall(Csp csp) {
    Require.between("The number of variables on paper", csp.variables().size(), 1, MOST_VARIABLES);
    return csp;
  }

  private static CspSearch requireShort(CspSearch search) {
    if (search.isOutOfBudget()) {
      throw new BadInputException(
          "This problem takes over "
              + MOST_ASSIGNMENTS
              + " assignments, which is too long for paper. Use a smaller one.");
    }
    return search;
  }
}
