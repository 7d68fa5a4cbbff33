package plyground.adversarial.internal.search;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import plyground.core.internal.Listener;
import plyground.core.internal.Text;
import plyground.game.Position;
import plyground.game.internal.WinLoseOrDraw;

/**
 * Notices an evaluation on the wrong scale. Where a win is worth 1, an estimate of 5 looks better
 * than winning, so the search passes over a win and does not block a loss. Where the kit knows that
 * a game is only won, lost or drawn, {@link Horizon} prevents that.
 */
final class ScaleWarning {
  /** For each evaluation, the games for which the reader has been told. Once is enough. */
  private static final ClassValue<Set<String>> TOLD =
      new ClassValue<>() {
        @Override
        protected Set<String> computeValue(Class<?> evaluation) {
          return ConcurrentHashMap.newKeySet();
        }
      };

  private boolean maxCanWin;
  private boolean minCanWin;
  private boolean hasScores;
  private double highest = 1;
  private double lowest = -1;
  private String game = "";

  void sawUtility(double utility) {
    maxCanWin |= utility == 1;
    minCanWin |= utility == -1;
    hasScores |= utility != 0 && Math.abs(utility) != 1;
  }

  void sawEstimate(double estimate, Position<?, ?> position) {
    if ((estimate > highest || estimate < lowest) && !(position instanceof WinLoseOrDraw)) {
      highest = Math.max(highest, estimate);
      lowest = Math.min(lowest, estimate);
      game = position.getClass().getName();
    }
  }

  /** Tells the reader if the search met both a win and an estimate that outweighs it. */
  void report(Horizon<?> horizon) {
    boolean isTooHigh = maxCanWin && highest > 1;
    boolean isTooLow = minCanWin && lowest < -1;
    if ((isTooHigh || isTooLow)
        && !hasScores
        && TOLD.get(horizon.evaluation().getClass()).add(game)) {
      Listener.current()
          .show(
              Text.format(
                  "Warning: an estimate outweighs a win. Your evaluation gave an unfinished position the value %s, but a win for %s is worth only %s.\nSo the agent may pass over a win, or fail to block one. Keep every estimate between −1 and 1, for example by dividing it by a large number.",
                  Text.signed(Text.number(isTooHigh ? highest : lowest)),
                  isTooHigh ? "MAX" : "MIN",
                  isTooHigh ? "1" : "−1"));
    }
  }
}
