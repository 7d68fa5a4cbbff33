package plyground.adversarial;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import plyground.adversarial.internal.search.Dice;
import plyground.adversarial.internal.search.LegalMoves;
import plyground.core.BadInputException;
import plyground.core.Trial;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.game.Position;
import plyground.game.internal.CheckedGame;

/** One game between two agents, with everything that happened in it. */
public final class Match<P extends Position<P, M>, M> {
  static final int USUAL_LENGTH = 2000;
  private static final int GREATEST_LENGTH = 10_000;
  private static final int MOST_OUTCOMES = 200_000;
  private static final int MOST_MOVES_LISTED = 100;

  /**
   * A player's move, or an outcome of chance.
   *
   * @param value what the agent took the position to be worth to MAX, or NaN if it did not say
   * @param nodes the positions that the agent searched
   */
  public record Turn<M>(Player player, M move, double value, long nodes) {}

  private final String maxName;
  private final String minName;
  private final List<P> positions;
  private final List<Turn<M>> turns;

  private Match(String maxName, String minName, List<P> positions, List<Turn<M>> turns) {
    this.maxName = maxName;
    this.minName = minName;
    this.positions = List.copyOf(positions);
    this.turns = List.copyOf(turns);
  }

  /** Plays a game with no chance and no random agent. After 2,000 moves it is left unfinished. */
  public static <P extends Position<P, M>, M> Match<P, M> play(
      P start, Agent<? super P> max, Agent<? super P> min) {
    return play(start, max, min, CheckedAgent.NO_GENERATOR);
  }

  /** Plays any game. Chance and the agents draw from the generator. */
  public static <P extends Position<P, M>, M> Match<P, M> play(
      P start, Agent<? super P> max, Agent<? super P> min, RandomGenerator random) {
    return play(start, max, min, random, USUAL_LENGTH);
  }

  /** Plays at most so many moves, not counting chance's, and then leaves the game unfinished. */
  public static <P extends Position<P, M>, M> Match<P, M> play(
      P start, Agent<? super P> max, Agent<? super P> min, RandomGenerator random, int mostMoves) {
    return play(
        start,
        random,
        mostMoves,
        max.name(),
        min.name(),
        position -> ask(position.toMove() == Player.MAX ? max : min, position, random));
  }

  /** The same, with a function that gets each player's turn. */
  static <P extends Position<P, M>, M> Match<P, M> play(
      P start,
      RandomGenerator random,
      int mostMoves,
      String maxName,
      String minName,
      Function<P, Turn<M>> turnAt) {
    Require.between("The most moves of a match", mostMoves, 1, GREATEST_LENGTH);
    List<P> positions = new ArrayList<>(List.of(start));
    List<Turn<M>> turns = new ArrayList<>();
    P position = start;
    int moves = 0;
    while (!position.isOver() && (moves < mostMoves || position.toMove() == Player.CHANCE)) {
      Interrupts.check();
      Turn<M> turn;
      if (CheckedGame.toMove(position) == Player.CHANCE) {
        turn = roll(position, random, turns.size() - moves);
      } else {
        turn = turnAt.apply(position);
        moves++;
      }
      position =
          turns.size() < CheckedGame.WATCHED_MOVES
              ? CheckedGame.playWatched(position, turn.move())
              : CheckedGame.play(position, turn.move());
      turns.add(turn);
      positions.add(position);
    }
    return new Match<>(maxName, minName, positions, turns);
  }

  static <P extends Position<P, M>, M> Turn<M> ask(
      Agent<? super P> agent, P position, RandomGenerator random) {
    Decision decision = agent.decide(position, random);
    M move = LegalMoves.find(agent.name(), decision.move(), position.moves(), position);
    return new Turn<>(position.toMove(), move, decision.value(), decision.nodes());
  }

  private static <M> Turn<M> roll(Position<?, M> position, RandomGenerator random, int earlier) {
    if (earlier == MOST_OUTCOMES) {
      throw new BadInputException(
          Text.format(
              "Chance has reached its limit of %,d turns in one match. Does toMove() ever"
                  + " hand the turn back to a player?",
              MOST_OUTCOMES));
    }
    List<M> outcomes = CheckedGame.movesWatched(position);
    int drawn = Dice.draw(CheckedGame.weights(position, outcomes), random);
    return new Turn<>(Player.CHANCE, outcomes.get(drawn), Double.NaN, 0);
  }

  /** Every move and every outcome of chance, in order. */
  public List<Turn<M>> turns() {
    return turns;
  }

  /** The players' moves. */
  public List<M> moves() {
    return playersTurns().map(Turn::move).toList();
  }

  /** For each move, what its agent took the position to be worth to MAX; NaN if it did not say. */
  public List<Double> values() {
    return playersTurns().map(Turn::value).toList();
  }

  private Stream<Turn<M>> playersTurns() {
    return turns.stream().filter(turn -> turn.player() != Player.CHANCE);
  }

  /** What chance drew. */
  public List<M> outcomes() {
    return turns.stream().filter(turn -> turn.player() == Player.CHANCE).map(Turn::move).toList();
  }

  /** The nodes that both agents searched. */
  public long nodes() {
    return turns.stream().mapToLong(Turn::nodes).sum();
  }

  /** The start, and then the position after each turn. */
  public List<P> positions() {
    return positions;
  }

  /** The last position. */
  public P end() {
    return positions.get(positions.size() - 1);
  }

  /** Whether the game ended before the match ran out of moves. */
  public boolean isFinished() {
    return end().isOver();
  }

  /** What the game was worth to MAX. An unfinished one counts 0. */
  public double utility() {
    return isFinished() ? CheckedGame.utility(end()) : 0;
  }

  /** MAX if the utility is positive, MIN if it is negative, and otherwise nobody. */
  public Optional<Player> winner() {
    double utility = utility();
    return utility == 0 ? Optional.empty() : Optional.of(utility > 0 ? Player.MAX : Player.MIN);
  }

  /** The name of the agent that played MAX or MIN. */
  public String name(Player player) {
    return switch (player) {
      case MAX -> maxName;
      case MIN -> minName;
      case CHANCE -> "chance";
    };
  }

  /** This match as a row of a batch: solved if that player won, at the cost of the moves made. */
  public Trial trial(Player player) {
    return Trial.of(winner().equals(Optional.of(player)), moves().size())
        .with("finished", isFinished())
        .with("utility", utility())
        .with("nodes", nodes());
  }

  @Override
  public String toString() {
    List<M> moves = moves();
    return Text.format(
        "%s as MAX against %s as MIN: %s after %s and %s.\nMoves: %s\n%s",
        maxName,
        minName,
        winner().map(player -> player + " wins").orElse(isFinished() ? "a draw" : "unfinished"),
        Text.count(moves.size(), "move"),
        Text.count(nodes(), "node"),
        moves.isEmpty() ? "none" : Text.and(moves, MOST_MOVES_LISTED),
        end());
  }
}
