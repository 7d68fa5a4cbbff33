package plyground.exercise.internal.montecarlo;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import plyground.adversarial.MonteCarlo;
import plyground.core.internal.Text;
import plyground.game.Tree;

/** Small random search trees for one player, and what makes one worth setting on paper. */
public final class CountsDrafts {
  /** The exploration constant of every question. */
  public static final int EXPLORATION = 2;

  private static final double CLEAR_LEAD = 0.1;

  private CountsDrafts() {}

  /** Two moves with two children each, in the notation. A playout is worth 0 to 9. */
  public static String draft(Random random) {
    List<String> moves = new ArrayList<>();
    int allTotal = 0;
    int allVisits = 0;
    for (String move : List.of("a", "b")) {
      int[] visits = {1 + random.nextInt(5), 1 + random.nextInt(5)};
      int[] totals = {random.nextInt(9 * visits[0] + 1), random.nextInt(9 * visits[1] + 1)};
      int total = totals[0] + totals[1] + random.nextInt(10);
      int visited = visits[0] + visits[1] + 1;
      moves.add(
          Text.format(
              "%1$s: %2$d/%3$d (%1$s1: %4$d/%5$d, %1$s2: %6$d/%7$d)",
              move, total, visited, totals[0], visits[0], totals[1], visits[1]));
      allTotal += total;
      allVisits += visited;
    }
    return allTotal + "/" + allVisits + " (" + String.join(", ", moves) + ")";
  }

  /** Each choice is clear at two decimals, and one goes against the better average. */
  public static boolean isWorthSetting(String draft) {
    MonteCarlo search = MonteCarlo.parse(draft, EXPLORATION);
    boolean explores = false;
    for (Tree.Node node = search.selected();
        node.parent().isPresent();
        node = node.parent().get()) {
      Tree.Node parent = node.parent().get();
      Collection<Double> sums = search.ucb1(parent).values();
      if (Collections.max(sums) - Collections.min(sums) < CLEAR_LEAD) {
        return false;
      }
      double own = search.counts(node).average();
      explores |=
          parent.children().stream().anyMatch(other -> search.counts(other).average() > own);
    }
    return explores;
  }
}
