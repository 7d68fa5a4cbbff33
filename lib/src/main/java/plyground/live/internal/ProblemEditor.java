package plyground.live.internal;

import static plyground.live.internal.Markup.button;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import plyground.view.View;
import plyground.view.internal.Page;

/** A problem to change by clicking, over the result of a lambda. */
abstract class ProblemEditor<P> implements Control {
  private final P first;
  private final Function<P, ?> lambda;
  private P problem;
  private @Nullable P shown;
  private Page result = new Page("", "");

  ProblemEditor(P first, Function<P, ?> lambda) {
    this.first = first;
    this.lambda = lambda;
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
    P wanted = problem;
    return wanted.equals(shown)
        ? Optional.empty()
        : Optional.of(new Task(wanted, "Searching", () -> work(wanted)));
  }

  private Runnable work(P wanted) {
    Page drawn = Markup.drawn(() -> lambda.apply(wanted));
    return () -> {
      result = drawn;
      shown = wanted;
    };
  }

  @Override
  public Screen screen() {
    return new Screen(
        button("Start again", "reset", !problem.equals(first)),
        board(problem),
        result.html(),
        Markup.hint(hint()),
        Markup.copyBox("As text", problem.toString(), null),
        "");
  }

  @Override
  public View still() {
    return result;
  }
}
