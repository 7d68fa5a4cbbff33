package plyground.jupyter;

import io.github.spencerpark.jupyter.kernel.BaseKernel;
import plyground.core.internal.Listener;

/** Puts what running code has to show into the output of the current cell. */
record KernelListener(BaseKernel kernel) implements Listener {
  @Override
  public Progress start(String job, long total) {
    var screen =
        new ProgressBar.Screen(
            kernel::display, kernel.getIO().display::updateDisplay, System::nanoTime);
    return ProgressBar.start(screen, job, total);
  }

  @Override
  public void show(Object result) {
    kernel.display(kernel.getRenderer().render(result));
  }
}
