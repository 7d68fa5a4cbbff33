package plyground.exercise;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static plyground.exercise.Reply.fails;
import static plyground.exercise.Reply.passes;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import plyground.adversarial.Derivation;
import plyground.adversarial.Expectiminimax;
import plyground.adversarial.MoveOrders;
import plyground.core.Fraction;
import plyground.game.Tree;
import plyground.problems.yahtzee.Yahtzee;

/** What the library works out for a random problem passes that problem's checks. */
class SolvedProblemsTest {
  @Property(seed = "1", tries = 10)
  void whateverTheLibraryPrintsPassesAndOneChangeFails(@ForAll long seed) {
    Tree twoDice = Tree.of(Practice.yahtzee(seed).withRule(Yahtzee.Rule.TWO_DICE));
    for (Tree tree :
        List.of(Practice.chanceTree(seed), Tree.of(Practice.ticTacTwist(seed)), twoDice)) {
      Derivation truth = Expectiminimax.solve(tree);
      String values = list(tree.nodes().stream().map(n -> n + " = " + truth.valueOf(n).get()));
      passes(() -> Check.values(tree, values));
      passes(() -> Check.bestMove(tree, truth.bestMoves().get(0)));
      passes(() -> Check.tree(tree, tree.notation()));
      Tree.Node leaf = tree.leaves().get(Math.floorMod(seed, tree.leaves().size()));
      Tree changed = tree.withLeaf(leaf, Fraction.of(99));
      fails(() -> Check.values(changed, values), "at " + leaf + ",");
      fails(() -> Check.tree(tree, changed.notation()), "at " + leaf + ".");
    }
  }

  @Property(seed = "1", tries = 10)
  void everyOrderThatPrunesPassesWithItsOwnCuts(@ForAll long seed) {
    Tree tree = Tree.of(Practice.ticTacTwist(seed));
    MoveOrders orders = MoveOrders.of(tree);
    for (MoveOrders.Order order : orders.all()) {
      String moves = list(order.moves().stream());
      String pruned = listOrNone(order.pruned().stream());
      String cuts =
          listOrNone(
              order.derivation().cuts().stream().map(c -> c.node() + ": " + c.inequality().get()));
      boolean prunes = !order.pruned().isEmpty();
      assertThat(Reply.to(() -> Check.bestOrder(tree, moves)).isPass())
          .isEqualTo(orders.best().contains(order));
      assertThat(Reply.to(() -> Check.pruned(tree, moves, pruned)).isPass()).isEqualTo(prunes);
      assertThat(Reply.to(() -> Check.cuts(tree, moves, cuts)).isPass()).isEqualTo(prunes);
    }
  }

  private static String listOrNone(Stream<?> items) {
    String text = list(items);
    return text.isEmpty() ? "none" : text;
  }

  private static String list(Stream<?> items) {
    return items.map(String::valueOf).collect(joining(", "));
  }
}
