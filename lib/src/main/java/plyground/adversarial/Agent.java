package plyground.adversarial;

import java.time.Duration;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import plyground.adversarial.internal.search.Horizon;
import plyground.adversarial.internal.search.TimeLimit;
import plyground.adversarial.internal.search.Ucb1;
import plyground.adversarial.internal.search.ValueRange;
import plyground.game.Position;

/**
 * Chooses moves, as MAX or as MIN. The factories make agents for any game, and a lambda is an agent
 * too: {@code board -> board.moves().get(0)}. A depth counts the moves of both players. An
 * evaluation guesses what an unfinished position is worth to MAX; the default is the position's own
 * {@code estimate()}. It must be on the scale of the utilities: where a win is worth 1, an estimate
 * of 5 outweighs it, and a notebook then shows a warning.
 *
 * @param <P> the positions that it can play
 */
@FunctionalInterface
public interface Agent<P extends Position<?, ?>> {
  /** One of the position's moves. Your own agent may return a {@link Decision} instead. */
  Object move(P position);

  /** The move, with its value and the work that it took. */
  default Decision decide(P position) {
    return decide(position, CheckedAgent.NO_GENERATOR);
  }

  /** The decision of an agent that may draw random numbers. */
  default Decision decide(P position, RandomGenerator random) {
    return CheckedAgent.decide(name(), position, () -> move(position));
  }

  /** The position after this agent's move. */
  default <Q extends P> Q play(Q position) {
    return CheckedAgent.after(position, decide(position));
  }

  /** What matches and tournaments call this agent. */
  default String name() {
    return "your agent";
  }

  /** This agent under another name. */
  default Agent<P> named(String name) {
    // A lambda has only its move. Asking it to decide would blame a mistake on its old name.
    return of(
        name,
        getClass().isSynthetic()
            ? (position, random) -> move(position)
            : (position, random) -> decide(position, random));
  }

  /** Your own agent, with a name and the match's generator. It returns a move or a decision. */
  static <P extends Position<?, ?>> Agent<P> of(
      String name, BiFunction<P, RandomGenerator, ?> choose) {
    return new NamedAgent<>(name, choose);
  }

  /** Takes any legal move, each as likely as the others. It needs a generator. */
  static Agent<Position<?, ?>> random() {
    return of(
        "random",
        (position, random) -> {
          List<?> moves = position.moves();
          return moves.get(random.nextInt(moves.size()));
        });
  }

  /** Searches every line of play to its end, with no pruning. */
  static Agent<Position<?, ?>> minimax() {
    return SearchAgents.minimax(Horizon.none());
  }

  /** Searches every line of play to a depth, with no pruning. */
  static Agent<Position<?, ?>> minimax(int depth) {
    return minimax(depth, position -> position.estimate());
  }

  /** Minimax with your own evaluation. */
  static <P extends Position<?, ?>> Agent<P> minimax(int depth, ToDoubleFunction<P> evaluation) {
    return SearchAgents.minimax(Horizon.at(depth, evaluation));
  }

  /** Alpha-beta to the end of the game, trying the moves that evaluate best first. */
  static Agent<Position<?, ?>> alphaBeta() {
    return SearchAgents.alphaBeta(Horizon.none());
  }

  /**
   * Alpha-beta to a depth, trying the moves that evaluate best first. It keeps the first best move,
   * and values a slow win like a fast one.
   */
  static Agent<Position<?, ?>> alphaBeta(int depth) {
    return alphaBeta(depth, position -> position.estimate());
  }

  /** Alpha-beta with your own evaluation, as in {@code alphaBeta(4, (ConnectK board) -> 0)}. */
  static <P extends Position<?, ?>> Agent<P> alphaBeta(int depth, ToDoubleFunction<P> evaluation) {
    return SearchAgents.alphaBeta(Horizon.at(depth, evaluation));
  }

  /** Alpha-beta to the end of the game, trying the moves in the game's own order. */
  static Agent<Position<?, ?>> unorderedAlphaBeta() {
    return SearchAgents.unorderedAlphaBeta(Horizon.none());
  }

  /** Alpha-beta to a depth, trying the moves in the game's own order. */
  static Agent<Position<?, ?>> unorderedAlphaBeta(int depth) {
    return unorderedAlphaBeta(depth, position -> position.estimate());
  }

  /** Unordered alpha-beta with your own evaluation. */
  static <P extends Position<?, ?>> Agent<P> unorderedAlphaBeta(
      int depth, ToDoubleFunction<P> evaluation) {
    return SearchAgents.unorderedAlphaBeta(Horizon.at(depth, evaluation));
  }

  /** Alpha-beta to depth 1, 2, 3 and so on up to a depth. It wins fast and loses slowly. */
  static Agent<Position<?, ?>> deepening(int depth) {
    return deepening(depth, position -> position.estimate());
  }

  /** Deepening to a depth with your own evaluation. */
  static <P extends Position<?, ?>> Agent<P> deepening(int depth, ToDoubleFunction<P> evaluation) {
    return SearchAgents.deepening(Horizon.at(depth, evaluation));
  }

  /**
   * Deepens until its time for a move is up, so its games depend on the computer's speed. At
   * Connect k it stops at a forced win; {@link #deepeningStar}, given bounds, does so in any game.
   */
  static Agent<Position<?, ?>> deepening(Duration budget) {
    return deepening(budget, position -> position.estimate());
  }

  /** Deepening within a time budget with your own evaluation. */
  static <P extends Position<?, ?>> Agent<P> deepening(
      Duration budget, ToDoubleFunction<P> evaluation) {
    return SearchAgents.deepening(new TimeLimit(budget), evaluation);
  }

  /** Averages over chance, and searches every line of play to its end with no pruning. */
  static Agent<Position<?, ?>> expectiminimax() {
    return SearchAgents.expectiminimax(Horizon.none());
  }

  /** Expectiminimax to a depth, with no pruning. Chance uses up no depth. */
  static Agent<Position<?, ?>> expectiminimax(int depth) {
    return expectiminimax(depth, position -> position.estimate());
  }

  /** Expectiminimax with your own evaluation. */
  static <P extends Position<?, ?>> Agent<P> expectiminimax(
      int depth, ToDoubleFunction<P> evaluation) {
    return SearchAgents.expectiminimax(Horizon.at(depth, evaluation));
  }

  /**
   * Expectiminimax with alpha-beta pruning, at chance nodes too, trying the moves that evaluate
   * best first. Every utility and evaluation must lie from {@code least} to {@code most}.
   */
  static Agent<Position<?, ?>> star1(int depth, double least, double most) {
    return star1(depth, least, most, position -> position.estimate());
  }

  /** Star1 with your own evaluation. */
  static <P extends Position<?, ?>> Agent<P> star1(
      int depth, double least, double most, ToDoubleFunction<P> evaluation) {
    return SearchAgents.star1(Horizon.at(depth, evaluation), ValueRange.of(least, most));
  }

  /** Star1 that first probes one move after each outcome of chance, to cut sooner. */
  static Agent<Position<?, ?>> star2(int depth, double least, double most) {
    return star2(depth, least, most, position -> position.estimate());
  }

  /** Star2 with your own evaluation. */
  static <P extends Position<?, ?>> Agent<P> star2(
      int depth, double least, double most, ToDoubleFunction<P> evaluation) {
    return SearchAgents.star2(Horizon.at(depth, evaluation), ValueRange.of(least, most));
  }

  /**
   * The strongest agent for games with chance: pruned expectiminimax to depth 1, 2, 3 and so on up
   * to a depth, which remembers equal positions. It wins fast and loses slowly.
   */
  static Agent<Position<?, ?>> deepeningStar(int depth, double least, double most) {
    return deepeningStar(depth, least, most, position -> position.estimate());
  }

  /** Deepening Star to a depth with your own evaluation. */
  static <P extends Position<?, ?>> Agent<P> deepeningStar(
      int depth, double least, double most, ToDoubleFunction<P> evaluation) {
    return SearchAgents.deepeningStar(Horizon.at(depth, evaluation), ValueRange.of(least, most));
  }

  /**
   * Deepening Star until its time for a move is up, so its games depend on the computer's speed.
   */
  static Agent<Position<?, ?>> deepeningStar(Duration budget, double least, double most) {
    return deepeningStar(budget, least, most, position -> position.estimate());
  }

  /** Deepening Star within a time budget with your own evaluation. */
  static <P extends Position<?, ?>> Agent<P> deepeningStar(
      Duration budget, double least, double most, ToDoubleFunction<P> evaluation) {
    return SearchAgents.deepeningStar(
        new TimeLimit(budget), evaluation, ValueRange.of(least, most));
  }

  /**
   * Monte Carlo tree search, with so many playouts for each move. It needs no evaluation and
   * handles chance, but it needs a generator. Its value is the average of its move's playouts.
   */
  static Agent<Position<?, ?>> monteCarlo(int playouts) {
    return monteCarlo(playouts, Ucb1.USUAL_EXPLORATION);
  }

  /** Monte Carlo tree search with your own exploration constant in place of √2. */
  static Agent<Position<?, ?>> monteCarlo(int playouts, double exploration) {
    return SearchAgents.monteCarlo(playouts, exploration, null);
  }

  /**
   * The same, with an agent that makes both players' moves in a playout, in place of random ones.
   */
  static <P extends Position<?, ?>> Agent<P> monteCarlo(
      int playouts, double exploration, Agent<P> policy) {
    return SearchAgents.monteCarlo(playouts, exploration, policy);
  }
}
