package plyground.live.internal;

import static plyground.live.internal.ControlHtml.button;

import java.util.Optional;
import java.util.function.Function;
import plyground.view.View;

/** A problem to change by clicking, over the result of a lambda. */
abstract class ProblemEditor<P> implements Control {
  private final P first;
  private final LambdaResult<P> result;
  private P problem;

  ProblemEditor(P first, Function<P, ?> lambda) {
    this.first = first;
    this.result = new LambdaResult<>(lambda);
    this.problem = first;
  }

  /** The problem after a click. */
  abstract P changed(P before, Action action);

  /** The picture with its buttons. */
  abstract String board(P now);

  abstract String hint();

  @Override
  public void act(Action action) {
    problem = action.verb().equals("reset") ? first : changed(problem, action);
  }

  @Override
  public Optional<Task> task() {
    return result.taskFor(problem, "Searching");
  }

  @Override
  public Screen screen() {
    return new Screen(
        button("Start again", "reset", !problem.equals(first)),
        board(problem),
        result.page().html(),
        ControlHtml.hint(hint()),
        ControlHtml.copyBox("As text", problem.toString(), null),
        "");
  }

  @Override
  public View still() {
    return result.page();
  }
}
