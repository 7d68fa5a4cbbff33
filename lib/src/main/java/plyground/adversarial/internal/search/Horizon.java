package plyground.adversarial.internal.search;

import java.util.function.ToDoubleFunction;
import plyground.core.internal.Require;
import plyground.game.Position;
import plyground.game.internal.CheckedGame;
import plyground.game.internal.WinLoseOrDraw;

/** How far a search on positions looks, and what it makes of the positions there. */
public record Horizon<P extends Position<?, ?>>(int depth, ToDoubleFunction<P> evaluation) {
  static final int UNLIMITED = Integer.MAX_VALUE;
  private static final double BELOW_A_WIN = 1e-4;

  public static Horizon<Position<?, ?>> none() {
    return new Horizon<>(UNLIMITED, position -> position.estimate());
  }

  public static <P extends Position<?, ?>> Horizon<P> at(
      int depth, ToDoubleFunction<P> evaluation) {
    return new Horizon<>(Require.atLeast("The depth", depth, 1), evaluation);
  }

  /**
   * The evaluation of an unfinished position. Where a win is worth 1, an estimate of 1 or more
   * comes just below the win, and such estimates keep their order. The course's own evaluation is
   * left as it is, since the homework's games are played with it.
   */
  @SuppressWarnings("unchecked") // a search meets only successors of a P, which have its type
  double evaluate(Position<?, ?> position) {
    double estimate = CheckedGame.evaluation(evaluation.applyAsDouble((P) position), position);
    boolean outweighsAWin =
        Math.abs(estimate) >= 1
            && position instanceof WinLoseOrDraw
            && estimate != position.estimate();
    return outweighsAWin
        ? Math.signum(estimate) * (1 - BELOW_A_WIN / (1 + StrictMath.log(Math.abs(estimate))))
        : estimate;
  }

  /** The name of an agent that looks this far. */
  public String name(String algorithm) {
    return depth == UNLIMITED ? algorithm : algorithm + " " + depth;
  }
}
