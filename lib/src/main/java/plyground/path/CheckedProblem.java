package plyground.path;

import java.util.List;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.path.internal.Costs;

/** Calls a user's problem, and refuses what no search could work with. */
final class CheckedProblem {
  private CheckedProblem() {}

  static <S> S start(PathProblem<S> problem) {
    S start = Require.given("The start", problem.start());
    if (start.getClass().isArray()) {
      throw new BadInputException(
          "A state cannot be an array, because two arrays with the same items are not equal. Use a List, a String or a record.");
    }
    return start;
  }

  static <S> List<S> successors(PathProblem<S> problem, S state) {
    @Nullable List<S> successors = problem.successors(state);
    if (successors == null) {
      throw new BadInputException(
          "successors(" + state + ") returned null. For a dead end, return List.of().");
    }
    return successors;
  }

  static <S> double cost(PathProblem<S> problem, S from, @Nullable S to) {
    if (to == null) {
      throw new BadInputException("A successor of " + from + " is null. Leave it out of the list.");
    }
    double cost = problem.cost(from, to);
    if (!isAmount(cost)) {
      throw refusal("The cost from " + from + " to " + to, cost);
    }
    return cost;
  }

  static double estimate(Object state, double h) {
    if (!isAmount(h)) {
      throw refusal("The estimate of " + state, h);
    }
    return Costs.rounded(h);
  }

  private static boolean isAmount(double number) {
    return number >= 0 && Double.isFinite(number);
  }

  private static BadInputException refusal(String what, double number) {
    return new BadInputException(
        what + " is " + Text.number(number) + ", but must be a finite number that is at least 0.");
  }
}
