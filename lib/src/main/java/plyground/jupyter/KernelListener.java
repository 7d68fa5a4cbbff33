package plyground.jupyter;

import io.github.spencerpark.jupyter.kernel.BaseKernel;
import java.util.Optional;
import plyground.core.internal.Listener;
import plyground.exercise.internal.credit.Verdict;

/** Puts what running code has to show into the output of the current cell. */
record KernelListener(BaseKernel kernel) implements Listener {
  /** The cell in which this thread last started a job. */
  private static final ThreadLocal<CellOutput> LAST_JOB = new ThreadLocal<>();

  @Override
  public Progress start(String job, long total) {
    CellOutput output = new CellOutput(kernel);
    LAST_JOB.set(output);
    var screen = new ProgressBar.Screen(output::show, output::update, System::nanoTime);
    return ProgressBar.start(screen, job, total);
  }

  @Override
  public Optional<String> lineAt(StackTraceElement frame) {
    return CellSources.lineAt(kernel, frame);
  }

  /** An interrupted job's cell has ended, but its last words still belong there. */
  @Override
  public void show(Object result) {
    CellOutput interrupted = Thread.currentThread().isInterrupted() ? LAST_JOB.get() : null;
    CellOutput output = interrupted == null ? new CellOutput(kernel) : interrupted;
    output.show(kernel.getRenderer().render(result));
    if (result instanceof Verdict verdict && !verdict.isRight()) {
      ErrorText.expect(verdict, output);
    }
  }
}
