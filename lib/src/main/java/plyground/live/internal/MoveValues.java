package plyground.live.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import plyground.adversarial.Agent;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Listener;
import plyground.game.Player;
import plyground.game.Position;
import plyground.game.internal.CheckedGame;

/** Asks an agent what the position after each move is worth to MAX. NaN means it does not say. */
record MoveValues<P extends Position<P, M>, M>(Agent<? super P> agent, RandomGenerator random) {
  List<Double> at(P position) {
    List<M> moves = CheckedGame.moves(position);
    List<Double> values = new ArrayList<>();
    try (Listener.Progress progress = Listener.current().start("Moves", moves.size())) {
      for (M move : moves) {
        values.add(valueOf(CheckedGame.play(position, move), 0));
        progress.update(values.size());
      }
    }
    return values;
  }

  private double valueOf(P position, int rolls) {
    Interrupts.check();
    CheckedGame.requireEnding(rolls);
    if (position.isOver()) {
      return CheckedGame.utility(position);
    }
    if (CheckedGame.toMove(position) != Player.CHANCE) {
      return agent.decide(position, random).value();
    }
    List<M> outcomes = CheckedGame.moves(position);
    long[] weights = CheckedGame.weights(position, outcomes);
    double sum = 0;
    for (int i = 0; i < weights.length; i++) {
      sum += (double) weights[i] * valueOf(CheckedGame.play(position, outcomes.get(i)), rolls + 1);
    }
    return sum / (double) Arrays.stream(weights).sum();
  }
}
