package plyground.exercise;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import plyground.adversarial.Agent;
import plyground.adversarial.Decision;
import plyground.core.BadInputException;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Require;
import plyground.exercise.internal.connect.ConnectModel;
import plyground.game.Player;
import plyground.problems.connect.ConnectK;
import plyground.problems.earthquake.Earthquake;
import plyground.problems.internal.Onlooker;

/** Turns the searches that a student wrote into agents, for matches and tournaments. */
final class StudentAgents {
  private StudentAgents() {}

  static Agent<ConnectK> connect(Code.ConnectSearch max, Code.ConnectSearch min, int maxDepth) {
    Require.atLeast("The depth", maxDepth, 1);
    return Agent.of(
        "your search, depth " + maxDepth,
        (board, random) -> decide(board.toMove() == Player.MAX ? max : min, board, maxDepth));
  }

  static Agent<Earthquake> earthquake(Code.GameSearch<Earthquake> search, int depth) {
    Require.atLeast("The depth", depth, 1);
    return Agent.of(
        "your search, depth " + depth, (position, random) -> decide(search, position, depth));
  }

  private static Decision decide(Code.ConnectSearch search, ConnectK board, int maxDepth) {
    long[] nodes = {0};
    Choice choice =
        Onlooker.watch(
            (event, seen) -> nodes[0] += event == Onlooker.Event.TESTED ? 1 : 0,
            () -> ConnectModel.fromRoot(search, board.cells(), maxDepth, board.k()));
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

  private static Decision decide(
      Code.GameSearch<Earthquake> search, Earthquake position, int depth) {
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
