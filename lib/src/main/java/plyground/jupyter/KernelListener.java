package plyground.jupyter;

import io.github.spencerpark.jupyter.kernel.BaseKernel;
import plyground.core.internal.Listener;

/** Puts what running code has to show into the output of the current cell. */
record KernelListener(BaseKernel kernel) implements Listener {
  @Override
  public void show(Object result) {
    kernel.display(kernel.getRenderer().render(result));
  }
}
