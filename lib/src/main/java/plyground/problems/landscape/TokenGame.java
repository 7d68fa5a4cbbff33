package plyground.problems.landscape;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.game.Position;

/**
 * A small game that is given by its rules. The players take turns to move one token along the links
 * of a graph, and MAX starts. A player who cannot move loses, unless the places have payoffs. A
 * move is called by the place that it leads to, as in "to B".
 *
 * <pre>{@code
 * TokenGame.takeAway(14, 1, 3, 4).losing()
 * Minimax.solve(Tree.of(TokenGame.parse("S -> A -> B, S -> B")))
 * }</pre>
 */
public final class TokenGame implements Position<TokenGame, String> {
  private static final int MOST_STONES = 1_000;

  /** How a game ends for the player who cannot move. */
  private enum Ending {
    LOSS,
    WIN,
    PAYOFF
  }

  private final Terrain graph;
  private final Ending ending;
  private final int place;
  private final Player toMove;

  private TokenGame(Terrain graph, Ending ending, int place, Player toMove) {
    this.graph = graph;
    this.ending = ending;
    this.place = place;
    this.toMove = toMove;
  }

  /**
   * Reads links such as "S -> A, A - B". The token starts on the place that is named first. After
   * the links, "B = 3" says what a place is worth to MAX. Any other place is then worth 0.
   */
  public static TokenGame parse(String links) {
    Terrain graph = LandscapeParser.parseLinks(links);
    boolean hasPayoffs = graph.heights().stream().anyMatch(worth -> !worth.equals(Fraction.ZERO));
    return new TokenGame(graph, hasPayoffs ? Ending.PAYOFF : Ending.LOSS, 0, Player.MAX);
  }

  /** A pile from which each move takes one of these numbers of stones. A place is what is left. */
  public static TokenGame takeAway(int stones, int... takes) {
    Require.between("The number of stones", stones, 0, MOST_STONES);
    Require.atLeast("The number of ways to take stones", takes.length, 1);
    IntStream.of(takes)
        .forEach(take -> Require.atLeast("The number of stones that a move takes", take, 1));
    List<Integer> piles = IntStream.rangeClosed(0, stones).boxed().toList();
    List<List<Integer>> links =
        piles.stream()
            .map(
                pile ->
                    IntStream.of(takes)
                        .distinct()
                        .filter(take -> take <= pile)
                        .mapToObj(take -> pile - take)
                        .toList())
            .toList();
    Terrain graph =
        new Terrain(
            piles.stream().map(String::valueOf).toList(),
            Collections.nCopies(piles.size(), Fraction.ZERO),
            links,
            0,
            false,
            false);
    return new TokenGame(graph, Ending.LOSS, stones, Player.MAX);
  }

  /** The same game, in which the player who cannot move wins. */
  public TokenGame lastMoveLoses() {
    requireNoPayoffs();
    return new TokenGame(graph, Ending.WIN, place, toMove);
  }

  /**
   * The places from which the player to move loses against the best play. Endless play is no loss.
   */
  public List<String> losing() {
    requireNoPayoffs();
    Set<Integer> won = new HashSet<>();
    Set<Integer> lost = new TreeSet<>();
    for (int known = -1; known < won.size() + lost.size(); ) {
      known = won.size() + lost.size();
      for (int from = 0; from < graph.names().size(); from++) {
        List<Integer> next = graph.neighbours().get(from);
        if (next.isEmpty() ? ending == Ending.WIN : next.stream().anyMatch(lost::contains)) {
          won.add(from);
        } else if (won.containsAll(next)) {
          lost.add(from);
        }
      }
    }
    return lost.stream().map(graph.names()::get).toList();
  }

  private void requireNoPayoffs() {
    if (ending == Ending.PAYOFF) {
      throw new BadInputException(
          "This game has payoffs, so the last move does not decide who wins. Leave them out, or search Tree.of(game).");
    }
  }

  @Override
  public Player toMove() {
    return toMove;
  }

  @Override
  public boolean isOver() {
    return graph.neighbours().get(place).isEmpty();
  }

  @Override
  public List<String> moves() {
    return graph.neighbours().get(place).stream()
        .map(next -> "to " + graph.names().get(next))
        .toList();
  }

  @Override
  public TokenGame play(String move) {
    int index = moves().indexOf(move);
    if (index < 0) {
      throw new BadInputException(
          Text.format(
              "There is no move %s from %s. The moves are: %s.",
              Text.quote(move), this, isOver() ? "none" : Text.and(moves(), 10)));
    }
    return new TokenGame(
        graph, ending, graph.neighbours().get(place).get(index), toMove.opponent());
  }

  @Override
  public double utility() {
    if (ending == Ending.PAYOFF) {
      return graph.heights().get(place).doubleValue();
    }
    return (ending == Ending.WIN) == (toMove == Player.MAX) ? 1 : -1;
  }

  /** At a depth limit, a place is worth its payoff, or else 0. */
  @Override
  public double estimate() {
    return isOver() || ending == Ending.PAYOFF ? utility() : 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TokenGame that
        && place == that.place
        && toMove == that.toMove
        && ending == that.ending
        && graph.equals(that.graph);
  }

  @Override
  public int hashCode() {
    return 2 * place + (toMove == Player.MAX ? 0 : 1);
  }

  /** The place of the token. */
  @Override
  public String toString() {
    return graph.names().get(place);
  }
}
