package plyground.adversarial;

import java.util.List;
import java.util.stream.IntStream;
import plyground.game.Player;
import plyground.game.Position;

/**
 * An arbitrary game made from a seed. Turns do not alternate, weights are uneven and may be 0,
 * values from −2 to 3 tie often and reach the bounds, and lines of play meet again.
 */
record DiceWalk(long seed, int level, int place) implements Position<DiceWalk, Integer> {
  static final int LOWER = -2;
  static final int UPPER = 3;

  static DiceWalk of(long seed) {
    return new DiceWalk(seed, 0, 0);
  }

  private int draw(int purpose, int bound) {
    long mixed = seed * 1_000_003 + level * 10_007L + place * 101L + purpose;
    for (int i = 0; i < 3; i++) {
      mixed = (mixed ^ (mixed >>> 31)) * 0x9E3779B97F4A7C15L;
    }
    return (int) ((mixed >>> 33) % bound);
  }

  @Override
  public Player toMove() {
    return Player.values()[draw(0, level == 0 ? 2 : 3)];
  }

  @Override
  public boolean isOver() {
    return level == 7 || (level > 1 && draw(1, 8) == 0);
  }

  @Override
  public List<Integer> moves() {
    return IntStream.rangeClosed(0, draw(2, 4)).boxed().toList();
  }

  @Override
  public DiceWalk play(Integer move) {
    return new DiceWalk(seed, level + 1, draw(10 + move, 12));
  }

  @Override
  public double utility() {
    return LOWER + draw(3, UPPER - LOWER + 1);
  }

  @Override
  public double estimate() {
    return LOWER + draw(4, 10 * (UPPER - LOWER) + 1) / 10.0;
  }

  @Override
  public long weight(Integer outcome) {
    return draw(20 + outcome, 5) + (outcome == 0 ? 1 : 0);
  }
}
