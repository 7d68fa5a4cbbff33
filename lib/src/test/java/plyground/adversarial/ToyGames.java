package plyground.adversarial;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import plyground.game.Player;
import plyground.game.Position;

/** Small games, as a student would write them. */
final class ToyGames {
  private ToyGames() {}

  /** Take up to {@code most} stones; whoever takes the last one wins. */
  record Nim(int stones, int most, Player toMove) implements Position<Nim, Integer> {
    Nim(int stones) {
      this(stones, 3, Player.MAX);
    }

    @Override
    public boolean isOver() {
      return stones == 0;
    }

    @Override
    public List<Integer> moves() {
      return IntStream.rangeClosed(1, Math.min(most, stones)).boxed().toList();
    }

    @Override
    public Nim play(Integer taken) {
      return new Nim(stones - taken, most, toMove.opponent());
    }

    @Override
    public double utility() {
      return toMove == Player.MAX ? -1 : 1;
    }
  }

  /** MAX stops at 0, or tosses a coin that wins three times as often as it loses. */
  record Gamble(Player toMove, String last) implements Position<Gamble, String> {
    static final Gamble START = new Gamble(Player.MAX, "");

    @Override
    public boolean isOver() {
      return !last.isEmpty() && !last.equals("toss");
    }

    @Override
    public List<String> moves() {
      return toMove == Player.MAX ? List.of("stop", "toss") : List.of("edge", "win", "lose");
    }

    @Override
    public Gamble play(String move) {
      return new Gamble(Player.CHANCE, move);
    }

    @Override
    public double utility() {
      return last.equals("win") ? 1 : last.equals("lose") ? -1 : 0;
    }

    @Override
    public long weight(String outcome) {
      return outcome.equals("win") ? 3 : outcome.equals("lose") ? 1 : 0;
    }
  }

  /** An arbitrary game with many ties, uneven depths and turns that do not alternate. */
  record Arbitrary(long seed, int height) implements Position<Arbitrary, Integer> {
    private int draw(int question, int bound) {
      return new Random(new Random(seed + question).nextLong()).nextInt(bound);
    }

    @Override
    public Player toMove() {
      return draw(1, 2) == 0 ? Player.MAX : Player.MIN;
    }

    @Override
    public boolean isOver() {
      return height <= 0;
    }

    @Override
    public List<Integer> moves() {
      return IntStream.rangeClosed(0, draw(2, 4)).boxed().toList();
    }

    @Override
    public Arbitrary play(Integer move) {
      return new Arbitrary(new Random(seed + 10 + move).nextLong(), height - 1 - draw(3, 4) / 3);
    }

    @Override
    public double utility() {
      return draw(4, 7) - 3;
    }

    @Override
    public double estimate() {
      return (draw(5, 9) - 4) / 2.0;
    }
  }

  /** Every node has the same number of moves, and the last is always best for the mover. */
  record Uniform(int branching, int played, double score) implements Position<Uniform, Integer> {
    @Override
    public Player toMove() {
      return played % 2 == 0 ? Player.MAX : Player.MIN;
    }

    @Override
    public boolean isOver() {
      return false;
    }

    @Override
    public List<Integer> moves() {
      return IntStream.range(0, branching).boxed().toList();
    }

    @Override
    public Uniform play(Integer move) {
      return new Uniform(branching, played + 1, score + move * Math.pow(-0.125, played));
    }

    @Override
    public double utility() {
      throw new AssertionError("This game never ends.");
    }

    @Override
    public double estimate() {
      return score;
    }
  }
}
