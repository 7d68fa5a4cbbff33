package plyground.adversarial.internal.search;

import java.util.List;
import java.util.function.BiFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Interrupts;
import plyground.game.Player;
import plyground.game.Position;
import plyground.game.internal.CheckedGame;

/** Playouts of a real game. It keeps only the current position, and checks a home-made game. */
public final class PositionPlayouts<P extends Position<P, M>, M> implements Playouts {
  /** Chooses the players' moves in a playout. */
  public interface Policy extends BiFunction<Position<?, ?>, RandomGenerator, Object> {}

  private final Position<P, M> start;
  private final @Nullable Policy policy;
  private final RandomGenerator random;
  private Position<P, M> position;
  private @Nullable List<M> moves;
  private int length;
  private long played;

  private PositionPlayouts(Position<P, M> start, @Nullable Policy policy, RandomGenerator random) {
    this.start = start;
    this.position = start;
    this.policy = policy;
    this.random = random;
  }

  /** Searches a player's position. With no policy, the playouts' moves are random. */
  public static <P extends Position<P, M>, M> SearchResult decide(
      Position<P, M> root,
      int playouts,
      Ucb1 rule,
      @Nullable Policy policy,
      RandomGenerator random) {
    var game = new PositionPlayouts<>(root, policy, random);
    MonteCarloSearch.Choice best = MonteCarloSearch.run(game, playouts, rule);
    game.restart();
    return new SearchResult(game.move(best.move()), best.average(), 1 + game.played, playouts);
  }

  @Override
  public void restart() {
    position = start;
    moves = null;
    length = 0;
  }

  /** A game that does not end is cut short, and is then worth its estimate. */
  @Override
  public boolean isOver() {
    return position.isOver() || length == PositionSearch.LONGEST_LINE;
  }

  @Override
  public Player toMove() {
    return CheckedGame.toMove(position);
  }

  @Override
  public int moveCount() {
    return moves().size();
  }

  @Override
  public int roll() {
    return Dice.draw(CheckedGame.weights(position, moves()), random);
  }

  @Override
  public void play(int move) {
    advance(move(move));
  }

  @Override
  public void playByPolicy() {
    if (toMove() == Player.CHANCE) {
      play(roll());
    } else if (policy == null) {
      play(random.nextInt(moveCount()));
    } else {
      advance(
          LegalMoves.find("the playout policy", policy.apply(position, random), moves(), position));
    }
  }

  @Override
  public double finish() {
    return position.isOver()
        ? CheckedGame.utility(position)
        : CheckedGame.evaluation(position.estimate(), position);
  }

  private List<M> moves() {
    if (moves == null) {
      moves =
          played < CheckedGame.WATCHED_MOVES
              ? CheckedGame.movesWatched(position)
              : CheckedGame.moves(position);
    }
    return moves;
  }

  private M move(int index) {
    if (index >= moveCount()) {
      throw CheckedGame.mistake(
          "The same moves led to a position with other moves than before. Leave anything random to Player.CHANCE.",
          position);
    }
    return moves().get(index);
  }

  private void advance(M move) {
    Interrupts.check();
    position =
        played++ < CheckedGame.WATCHED_MOVES
            ? CheckedGame.playWatched(position, move)
            : CheckedGame.play(position, move);
    moves = null;
    length++;
  }
}
