package plyground.cli;

import java.time.Duration;
import java.util.function.Function;
import plyground.adversarial.Agent;
import plyground.problems.earthquake.Earthquake;
import plyground.problems.earthquake.Earthquake.Move;

/** The computer's way of choosing a move. */
final class Computer {
  /** Leaves time within a second to collect garbage and to print. */
  private static final Duration THINKING_TIME = Duration.ofMillis(800);

  private Computer() {}

  static Function<Earthquake, Move> atDepth(int depth) {
    return moveOf(Agent.deepeningStar(depth, -1, 1));
  }

  static Function<Earthquake, Move> withinASecond() {
    return moveOf(Agent.deepeningStar(THINKING_TIME, -1, 1));
  }

  private static Function<Earthquake, Move> moveOf(Agent<? super Earthquake> agent) {
    return game -> (Move) agent.decide(game).move();
  }
}
