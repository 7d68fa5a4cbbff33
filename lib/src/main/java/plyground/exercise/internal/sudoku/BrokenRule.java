package plyground.exercise.internal.sudoku;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Text;
import plyground.exercise.internal.code.CodeFault;
import plyground.exercise.internal.sudoku.ClimbRules.Place;
import plyground.exercise.internal.sudoku.ClimbRun.Choices;
import plyground.problems.sudoku.SudokuState;
import plyground.view.View;

/** The first step of a run that breaks a rule. It says what happened, and guesses at no cause. */
record BrokenRule(ClimbRun run, ClimbRules rules, Place at) {
  CodeFault fault() {
    String when = at.step() == 0 ? "At the start" : "After " + Text.count(at.step(), "step");
    String what = mustMove() ? wrongMove() : wrongStop();
    return new CodeFault(
        when + run.task().limits() + ", your run " + what,
        () ->
            View.row(
                panel(when, run.state(at.step()), ""),
                panel(
                    "Expected",
                    mustMove() ? run.best(at.step(), rules.isClueSafe()) : null,
                    mustRestart() ? "a restart" : "the run ends"),
                panel("Yours", isLast() ? null : run.state(at.step() + 1), "the run ends")));
  }

  private String wrongMove() {
    if (isLast()) {
      return choices().fewest() < errors()
          ? "stops, although a successor is better."
          : "stops after " + inRow() + ". A successor is just as good, and the limit allows it.";
    }
    if (choices().taken() < 0) {
      return strayState();
    }
    return Text.format(
        "moves to a state with %s, but the best successor has %d.",
        Text.count(errorsAfter(), "error"), choices().fewest());
  }

  private String wrongStop() {
    if (isLast()) {
      return "gives up after " + restarts() + ". It is stuck, and has a restart left.";
    }
    if (errors() == 0) {
      return "goes on from a solution.";
    }
    if (mustRestart()) {
      return "restarts with too many of one digit, which no swap can mend.";
    }
    if (choices().taken() < 0) {
      return strayState()
          + (run.task().restarts() > 0 ? " It is stuck after " + restarts() : " It is stuck")
          + ", so it must end here.";
    }
    if (errorsAfter() > errors()) {
      return "moves to a worse state.";
    }
    return run.task().sideways() == 0
        ? "moves to a state that is no better, although no sideways move is allowed."
        : "goes on after " + inRow() + ".";
  }

  private String strayState() {
    if (run.isRepeated(at.step())) {
      return "lists the same state twice.";
    }
    boolean followsEarlier =
        run.task().restarts() == 0
            && IntStream.range(0, at.step()).anyMatch(i -> run.differences(i, at.step() + 1) == 2);
    return "goes to a state that is not a successor."
        + (followsEarlier ? " That state is one swap away from an earlier state of the run." : "");
  }

  private boolean mustMove() {
    return rules.allows(run, at, choices().fewest());
  }

  private boolean mustRestart() {
    return rules.mustRestart(run, at, errors());
  }

  private boolean isLast() {
    return at.step() == run.lastStep();
  }

  private Choices choices() {
    return run.choices(at.step(), rules.isClueSafe());
  }

  private int errors() {
    return run.errors(at.step());
  }

  private int errorsAfter() {
    return run.errors(at.step() + 1);
  }

  private String inRow() {
    return Text.count(at.inRow(), "sideways move") + " in a row";
  }

  private String restarts() {
    return Text.count(at.restarts(), "restart");
  }

  private static View panel(String title, @Nullable SudokuState state, String otherwise) {
    return state == null
        ? View.titled(title, View.text(otherwise))
        : View.titled(title + ": " + Text.count(state.errors(), "error"), state);
  }
}
