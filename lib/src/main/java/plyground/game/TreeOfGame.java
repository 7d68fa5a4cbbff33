package plyground.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;
import plyground.game.internal.CheckedGame;

/** Plays every line from a position, and keeps the moves and utilities as a tree. */
final class TreeOfGame<P extends Position<P, M>, M> {

  private final ToDoubleFunction<? super P> evaluation;
  private final Map<Double, Branch> leaves = new HashMap<>();
  private final Map<List<Long>, Fraction> probabilities = new HashMap<>();
  private int nodes;

  TreeOfGame(ToDoubleFunction<? super P> evaluation) {
    this.evaluation = evaluation;
  }

  Branch unfold(P position, int depth, int level) {
    count(level);
    if (position.isOver()) {
      return leaf(CheckedGame.utility(position));
    }
    if (depth == 0) {
      return leaf(CheckedGame.evaluation(evaluation.applyAsDouble(position), position));
    }
    Player player = CheckedGame.toMove(position);
    List<M> moves = CheckedGame.movesWatched(position);
    if (player == Player.CHANCE) {
      return outcomes(position, moves, depth, level);
    }
    List<Branch> children = new ArrayList<>();
    for (M move : moves) {
      children.add(unfold(play(position, move), depth - 1, level + 1).withMove(move));
    }
    return Branch.of(player, children);
  }

  private Branch outcomes(P position, List<M> moves, int depth, int level) {
    long[] weights = CheckedGame.weights(position, moves);
    long total = LongStream.of(weights).sum();
    List<Branch> children = new ArrayList<>();
    for (int i = 0; i < weights.length; i++) {
      if (weights[i] > 0) {
        M move = moves.get(i);
        Fraction p =
            probabilities.computeIfAbsent(
                List.of(weights[i], total), odds -> Fraction.of(odds.get(0), odds.get(1)));
        children.add(
            unfold(play(position, move), depth, level + 1).withMove(move).withProbability(p));
      }
    }
    return Branch.of(Player.CHANCE, children);
  }

  private P play(P position, M move) {
    return nodes <= CheckedGame.WATCHED_MOVES
        ? CheckedGame.playWatched(position, move)
        : CheckedGame.play(position, move);
  }

  private Branch leaf(double value) {
    return leaves.computeIfAbsent(value, v -> Branch.leaf(Fraction.of(v)));
  }

  private void count(int level) {
    Interrupts.check();
    CheckedGame.requireEnding(level);
    if (++nodes > Branch.MOST_NODES) {
      throw new BadInputException(
          Text.format(
              "This game tree is over the limit of %,d nodes. Unfold fewer moves, as in"
                  + " Tree.of(position, 3), or let an Agent search it without keeping a tree.",
              Branch.MOST_NODES));
    }
  }
}
