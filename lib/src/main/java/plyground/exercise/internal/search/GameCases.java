package plyground.exercise.internal.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Text;
import plyground.exercise.internal.code.Results;
import plyground.game.Player;
import plyground.game.Position;
import plyground.game.internal.CheckedGame;

/** Positions from random play of a game, with depths to search them to, and evaluations. */
public final class GameCases<P extends Position<P, M>, M> {
  /** Every mistake can soon be tried on a tree of so many nodes. */
  static final int QUICK_NODES = 3_000;

  private static final int MOST_NODES = 50_000;
  private static final int GAMES = 5;
  private static final int FROM_EACH_PHASE = 3;
  private static final int LONGEST_GAME = 200;
  private static final int DEEPEST = 4;
  private static final int ONE_LARGE_IN = 6;
  private static final int LEVELS_OF_VALUE = 200;
  private static final int MOST_MOVES_NAMED = 12;

  /** A search of the position after some moves. Its tree has so many nodes, and perhaps ends. */
  record Task<P, M>(P position, List<M> moves, int depth, int nodes, boolean hasEnds) {}

  private final P start;
  private final Function<List<M>, String> naming;
  private final DoubleSummaryStatistics values = new DoubleSummaryStatistics();
  private final Set<Double> estimates = new HashSet<>();
  private boolean hasChance;

  /** {@code naming} tells the student how to make the position after some moves. */
  public GameCases(P start, Function<List<M>, String> naming) {
    this.start = start;
    this.naming = naming;
    Random random = new Random(0);
    for (int game = 0; game < GAMES; game++) {
      for (Task<P, M> seen : randomGame(random)) {
        P position = seen.position;
        values.accept(position.isOver() ? CheckedGame.utility(position) : position.estimate());
        if (!position.isOver()) {
          estimates.add(position.estimate());
          hasChance |= position.toMove() == Player.CHANCE;
        }
      }
    }
    if (start.isOver()) {
      throw CheckedGame.mistake("This game is over. Give the check a position with moves.", start);
    }
    Results.requireComparable(start);
  }

  public GameCases(P start) {
    this(start, GameCases::afterMoves);
  }

  private static String afterMoves(List<?> moves) {
    if (moves.size() > MOST_MOVES_NAMED) {
      return "the position in the picture";
    }
    return moves.isEmpty()
        ? "the starting position"
        : "the position after playing " + Text.and(moves);
  }

  public boolean hasChance() {
    return hasChance;
  }

  String nameOf(Task<P, M> task) {
    return naming.apply(task.moves) + " at depth " + task.depth;
  }

  /**
   * The game's own estimate, if it has one. It knows nothing of finished games, so that a missing
   * terminal test shows.
   */
  double guess(P position) {
    return position.isOver() || estimates.size() < 2 ? scattered(position, 0) : position.estimate();
  }

  /** A value that looks random, within the values that the game has. The salt chooses it. */
  double scattered(P position, int salt) {
    long seed = 31L * Results.of(position).toString().hashCode() + salt;
    return level(new SplittableRandom(seed).nextInt(1, LEVELS_OF_VALUE));
  }

  double middle() {
    return level(LEVELS_OF_VALUE / 2);
  }

  private double level(int level) {
    double room = values.getMax() == values.getMin() ? 1 : 0;
    double least = values.getMin() - room;
    double value = least + (values.getMax() + room - least) * level / LEVELS_OF_VALUE;
    return Math.rint(value * 1e4) / 1e4;
  }

  /**
   * Positions from the opening, the middle and the end of each game. The smallest trees come first.
   */
  List<Task<P, M>> draw(Random random) {
    Map<String, Task<P, M>> chosen = new LinkedHashMap<>();
    for (int game = 0; game < GAMES; game++) {
      List<Task<P, M>> line = randomGame(random);
      for (int i = 0; i < Math.min(FROM_EACH_PHASE, line.size()); i++) {
        for (int at : List.of(i, random.nextInt(line.size()), line.size() - 1 - i)) {
          Task<P, M> one = line.get(at);
          chosen.putIfAbsent(Results.of(one.position) + " " + one.position.toMove(), one);
        }
      }
    }
    List<Task<P, M>> tasks = new ArrayList<>();
    int large = 0;
    for (Task<P, M> root : chosen.values()) {
      Task<P, M> task = root;
      tasks.add(task);
      while (task.depth < DEEPEST && task.nodes <= QUICK_NODES) {
        Task<P, M> deeper = measured(root, task.depth + 1);
        boolean isNew = deeper.nodes > task.nodes || task.depth == 0;
        if (isNew
            && deeper.nodes <= MOST_NODES
            && (deeper.nodes <= QUICK_NODES || large++ % ONE_LARGE_IN == 0)) {
          tasks.add(deeper);
        }
        task = deeper;
      }
    }
    tasks.sort(
        Comparator.comparingInt((Task<P, M> task) -> task.nodes)
            .thenComparingInt(task -> task.moves.size()));
    return tasks;
  }

  /** Outcomes of chance are taken as equally likely, so that the rare ones are met. */
  private List<Task<P, M>> randomGame(Random random) {
    List<Task<P, M>> line = new ArrayList<>();
    List<M> played = new ArrayList<>();
    for (P position = start; ; ) {
      line.add(new Task<>(position, List.copyOf(played), 0, 1, position.isOver()));
      if (position.isOver() || played.size() == LONGEST_GAME) {
        return line;
      }
      List<M> moves = CheckedGame.movesWatched(position);
      played.add(moves.get(random.nextInt(moves.size())));
      position = CheckedGame.playWatched(position, played.get(played.size() - 1));
    }
  }

  /** Counts a tree's nodes, but no further than it takes to see that they are too many. */
  private Task<P, M> measured(Task<P, M> root, int depth) {
    record Waiting<P>(P position, int depth) {}
    Deque<Waiting<P>> waiting = new ArrayDeque<>(List.of(new Waiting<>(root.position, depth)));
    int nodes = 0;
    boolean hasEnds = false;
    for (; !waiting.isEmpty() && nodes <= MOST_NODES; nodes++) {
      Interrupts.check();
      Waiting<P> next = waiting.pop();
      hasEnds |= next.position.isOver();
      if (!next.position.isOver() && next.depth > 0) {
        int below = next.depth - (next.position.toMove() == Player.CHANCE ? 0 : 1);
        CheckedGame.moves(next.position)
            .forEach(move -> waiting.push(new Waiting<>(next.position.play(move), below)));
      }
    }
    return new Task<>(root.position, root.moves, depth, nodes, hasEnds);
  }
}
