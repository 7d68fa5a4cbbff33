package plyground.exercise.internal.constraint;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import plyground.constraint.Assignment;
import plyground.constraint.Csp;
import plyground.constraint.Cutsets;
import plyground.constraint.Reassignment;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.exercise.internal.answer.Answer;
import plyground.exercise.internal.answer.Entries;
import plyground.exercise.internal.answer.Lists;
import plyground.exercise.internal.answer.Names;
import plyground.exercise.internal.answer.Part;
import plyground.exercise.internal.answer.Refusal;
import plyground.exercise.internal.answer.TypedEntries;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.Verdict;

/** Checks of a step of local search, and of a cutset. Each answer is one item. */
public final class StateChecks {
  private StateChecks() {}

  /** Any of the cheapest neighbours passes. The answer gives the change, or the whole new state. */
  public static Verdict bestNeighbour(Assignment state, @Nullable String answer) {
    Csp csp = state.csp();
    int lowest =
        csp.moves(state).stream()
            .mapToInt(move -> csp.apply(state, move).conflicts())
            .min()
            .orElseThrow(
                () ->
                    new BadInputException(
                        "This state has no neighbour, since each variable has one value."));
    Names<String> variables = CspParts.variables(csp);
    TypedEntries<String, Object> typed =
        Entries.of(
                Lists.of(variables.one(), variables),
                Part.<Object>of("For example: A = 2", span -> Optional.empty()))
            .eachWith(x -> CspParts.value(csp, x))
            .read(answer);
    if (!typed.faults().isEmpty()) {
      throw new Refusal(typed.faults().get(0));
    }
    List<Reassignment> changes =
        typed.values().entrySet().stream()
            .map(entry -> new Reassignment(entry.getKey(), entry.getValue()))
            .filter(change -> !change.value().equals(state.value(change.variableName())))
            .toList();
    if (changes.size() != 1) {
      return new Hint(
              "A neighbour has another value for exactly one variable. Your answer changes "
                  + changes.size()
                  + ".")
          .wrong();
    }
    int cost = csp.apply(state, changes.get(0)).conflicts();
    String found =
        Text.format(
            "With %s, the state breaks %s. ", changes.get(0), Text.count(cost, "constraint"));
    return cost == lowest
        ? Verdict.right(found + "No neighbour breaks fewer.").showing(state)
        : new Hint(found + "Another neighbour breaks fewer.").wrong();
  }

  /** Any of the smallest cutsets passes. */
  public static Verdict cutset(Csp csp, @Nullable String answer) {
    int fewest = Cutsets.smallest(csp).get(0).size();
    Names<String> variables = CspParts.variables(csp);
    List<String> typed =
        Answer.one(Lists.of(variables.one(), variables).whole(), answer).stream()
            .distinct()
            .toList();
    if (!Cutsets.isCutset(csp, typed)) {
      return new Hint("Cross out your variables and their lines. The graph still has a cycle.")
          .wrong();
    }
    return typed.size() == fewest
        ? Verdict.right(
            "Without these variables the graph has no cycle, and no smaller set does that.")
        : new Hint("That is a cutset, but there is a smaller one.").wrong();
  }
}
