package plyground.exercise;

import java.util.Arrays;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import plyground.adversarial.Agent;
import plyground.adversarial.Decision;
import plyground.core.BadInputException;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Require;
import plyground.game.Player;
import plyground.problems.connect.ConnectK;
import plyground.problems.earthquake.Earthquake;
import plyground.problems.internal.BoardObserver;

/** Turns the searches that a student wrote into agents, for matches and tournaments. */
final class StudentAgents {
  /** Values the position after a move. */
  @FunctionalInterface
  interface Below {
    double value(Earthquake position, int depth, ToDoubleFunction<Earthquake> evaluate);
  }

  private StudentAgents() {}

  static Agent<ConnectK> connect(Function<ConnectK, Choice> search, int maxDepth) {
    Require.atLeast("The depth", maxDepth, 1);
    return Agent.of("your search, depth " + maxDepth, (board, random) -> decide(search, board));
  }

  static Agent<Earthquake> earthquake(Below search, int depth) {
    Require.atLeast("The depth", depth, 1);
    return Agent.of(
        "your search, depth " + depth, (position, random) -> decide(search, position, depth));
  }

  private static Decision decide(Function<ConnectK, Choice> search, ConnectK board) {
    long[] nodes = {0};
    Choice choice =
        BoardObserver.watch(
            (event, seen) -> nodes[0] += event == BoardObserver.Event.TESTED ? 1 : 0,
            () -> search.apply(board));
    for (int column : board.moves()) {
      if (choice != null && Arrays.deepEquals(choice.board(), board.play(column).cells())) {
        return new Decision(column, choice.value(), nodes[0], 0);
      }
    }
    throw new BadInputException(
        "Your search must return a Choice with one of the successors of "
            + board
            + ", but returned "
            + choice
            + ". Check.alphaBeta helps to find out why.");
  }

  private static Decision decide(Below search, Earthquake position, int depth) {
    long[] leaves = {0};
    ToDoubleFunction<Earthquake> evaluate =
        leaf -> {
          Interrupts.check();
          leaves[0]++;
          return leaf.estimate();
        };
    int sign = position.toMove() == Player.MAX ? 1 : -1;
    Earthquake.Move best = position.moves().get(0);
    double most = Double.NEGATIVE_INFINITY;
    for (Earthquake.Move move : position.moves()) {
      double value = search.value(position.play(move), depth - 1, evaluate);
      if (sign * Require.finite("The value from your search", value) > most) {
        most = sign * value;
        best = move;
      }
    }
    return new Decision(best, sign * most, 0, leaves[0]);
  }
}
