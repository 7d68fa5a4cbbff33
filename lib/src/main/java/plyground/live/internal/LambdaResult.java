package plyground.live.internal;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import plyground.live.internal.Control.Task;
import plyground.view.internal.HtmlView;

/** What a user's lambda gave for the newest argument that it has finished with. */
final class LambdaResult<A> {
  private final Function<A, ?> lambda;
  private @Nullable A argument;
  private HtmlView page = new HtmlView("", "");

  LambdaResult(Function<A, ?> lambda) {
    this.lambda = lambda;
  }

  HtmlView page() {
    return page;
  }

  /** The work that is left before the page is that of this argument. */
  Optional<Task> taskFor(A wanted, String doing) {
    return wanted.equals(argument)
        ? Optional.empty()
        : Optional.of(new Task(wanted, doing, () -> work(wanted)));
  }

  private Runnable work(A wanted) {
    HtmlView drawn = ControlHtml.drawn(() -> lambda.apply(wanted));
    return () -> {
      page = drawn;
      argument = wanted;
    };
  }
}
