package plyground.local;

import java.util.List;
import java.util.function.ToDoubleFunction;
import plyground.local.CoolingRecorder.Window;

/**
 * A run of annealing, watched over time. Its tries are cut into at most 100 windows, and each array
 * has one value for each window, ready to plot against {@link #times()}.
 */
public final class Cooling<S> {
  private final Run<S> run;
  private final List<Window> windows;

  Cooling(Run<S> run, CoolingRecorder log) {
    this.run = run;
    this.windows = log.windows();
  }

  /** The run that was watched. */
  public Run<S> run() {
    return run;
  }

  /** How many moves had been tried by the end of each window. */
  public double[] times() {
    double[] times = windows.stream().mapToDouble(Window::tries).toArray();
    for (int i = 1; i < times.length; i++) {
      times[i] += times[i - 1];
    }
    return times;
  }

  /** The mean temperature. */
  public double[] temperatures() {
    return means(Window::temperature);
  }

  /** The share of the tried moves that were taken, from 0 to 1. */
  public double[] acceptanceRates() {
    return means(Window::accepted);
  }

  /** The mean cost of the current state. */
  public double[] costs() {
    return means(Window::cost);
  }

  private double[] means(ToDoubleFunction<Window> sum) {
    return windows.stream().mapToDouble(w -> sum.applyAsDouble(w) / w.tries()).toArray();
  }

  @Override
  public String toString() {
    return run.toString();
  }
}
