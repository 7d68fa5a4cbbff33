package plyground.local;

import java.util.ArrayList;
import java.util.List;

/** Sums annealing's tries over equal windows of time, which widen so that there are never many. */
final class CoolingRecorder {
  private static final int MOST_WINDOWS = 100;

  /** Sums over consecutive tries. */
  record Window(long tries, double temperature, long accepted, double cost) {
    Window plus(Window next) {
      return new Window(
          tries + next.tries,
          temperature + next.temperature,
          accepted + next.accepted,
          cost + next.cost);
    }
  }

  private final List<Window> windows = new ArrayList<>();
  private long width = 1;

  void add(double temperature, boolean isAccepted, double cost) {
    var latest = new Window(1, temperature, isAccepted ? 1 : 0, cost);
    int last = windows.size() - 1;
    if (last >= 0 && windows.get(last).tries() < width) {
      windows.set(last, windows.get(last).plus(latest));
      return;
    }
    if (windows.size() == MOST_WINDOWS) {
      widen();
    }
    windows.add(latest);
  }

  /**
   * The windows; a last one that is less than half full joins the one before, to spare its noise.
   */
  List<Window> windows() {
    List<Window> result = new ArrayList<>(windows);
    int last = result.size() - 1;
    if (last > 0 && 2 * result.get(last).tries() < width) {
      result.set(last - 1, result.get(last - 1).plus(result.remove(last)));
    }
    return List.copyOf(result);
  }

  private void widen() {
    for (int i = 0; i < MOST_WINDOWS / 2; i++) {
      windows.set(i, windows.get(2 * i).plus(windows.get(2 * i + 1)));
    }
    windows.subList(MOST_WINDOWS / 2, MOST_WINDOWS).clear();
    width *= 2;
  }
}
