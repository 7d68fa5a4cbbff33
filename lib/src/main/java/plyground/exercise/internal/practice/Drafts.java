package plyground.exercise.internal.practice;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import plyground.core.Fraction;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.problems.tictactwist.TicTacTwist;

/** Random problems, of which {@link WorthSetting} keeps some. They use only nextInt(bound). */
public final class Drafts {
  private static final int MOVES = 3;
  private static final int HIGHEST_LEAF = 15;
  private static final List<Integer> DENOMINATORS = List.of(2, 3, 4, 4, 5);

  private Drafts() {}

  /** Three moves for MAX, and two or three levels. */
  public static Tree tree(Random random) {
    int levelsBelow = 1 + random.nextInt(2);
    List<Tree> moves = new ArrayList<>();
    for (int move = 0; move < MOVES; move++) {
      moves.add(subtree(Player.MIN, levelsBelow, levelsBelow == 1 ? 3 : 2, random));
    }
    return Tree.of(Player.MAX, moves);
  }

  /** Three gambles for MAX, each with two outcomes, after which MIN may have a move. */
  public static Tree chanceTree(Random random) {
    List<Tree> gambles = new ArrayList<>();
    for (int move = 0; move < MOVES; move++) {
      int whole = DENOMINATORS.get(random.nextInt(DENOMINATORS.size()));
      Fraction p = Fraction.of(1L + random.nextInt(whole - 1), whole);
      Tree first = subtree(Player.MIN, random.nextInt(2), 2, random);
      Tree second = subtree(Player.MIN, random.nextInt(2), 2, random);
      gambles.add(
          Tree.chance(first.withProbability(p), second.withProbability(Fraction.ONE.minus(p))));
    }
    return Tree.of(Player.MAX, gambles);
  }

  private static Tree subtree(Player player, int levels, int width, Random random) {
    if (levels == 0) {
      return Tree.leaf(random.nextInt(HIGHEST_LEAF + 1));
    }
    List<Tree> children = new ArrayList<>();
    for (int child = 0; child < width; child++) {
      children.add(subtree(player.opponent(), levels - 1, width, random));
    }
    return Tree.of(player, children);
  }

  /** Random points and random play, until O is to move on three or four cells or the game ends. */
  public static TicTacTwist twist(Random random) {
    StringJoiner points = new StringJoiner(" / ");
    for (int row = 0; row < 3; row++) {
      points.add(digit(random) + " " + digit(random) + " " + digit(random));
    }
    int marks = 5 + random.nextInt(2);
    TicTacTwist twist =
        TicTacTwist.of(points.toString(), "... / ... / ...", marks % 2 == 0 ? 'O' : 'X');
    for (int mark = 0; mark < marks && !twist.isOver(); mark++) {
      twist = twist.play(twist.moves().get(random.nextInt(twist.moves().size())));
    }
    return twist;
  }

  private static int digit(Random random) {
    return 1 + random.nextInt(7);
  }
}
