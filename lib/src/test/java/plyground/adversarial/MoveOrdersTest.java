package plyground.adversarial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import plyground.game.RandomTrees;
import plyground.game.Tree;

class MoveOrdersTest {
  @Test
  void prunedNodesAreNamedAsInTheOriginalTree() {
    MoveOrders orders = MoveOrders.of(Tree.parse("max(min(2, 4), min(3, 12))"));
    assertThat(orders)
        .hasToString(
            "1, 2: visits 4 leaves, prunes nothing\n2, 1: visits 3 leaves, prunes node 1.2");
    assertThat(orders.best()).containsExactly(orders.all().get(1));
  }

  @Test
  void ofTwoRefutationsTheCheaperComesFirst() {
    Tree tree = Tree.parse("max(min(max(0, 1, 1), 2), 5)");
    assertThat(MoveOrders.bestThroughout(tree)).hasToString("max(5, min(2, max(0, 1, 1)))");
  }

  @Property(tries = 150, seed = "1")
  void noOrderBeatsTheBestOrTheWorst(@ForAll("small") Tree tree, @ForAll AlphaBeta.Cut cut) {
    IntSummaryStatistics range = range(tree, cut);
    assertThat(visited(MoveOrders.bestThroughout(tree, cut), cut)).isEqualTo(range.getMin());
    assertThat(visited(MoveOrders.worstThroughout(tree, cut), cut)).isEqualTo(range.getMax());
  }

  @Test
  void tooManyOrdersAreRefused() {
    assertThatThrownBy(() -> MoveOrders.of(Tree.max(1, 2, 3, 4, 5, 6, 7, 8)))
        .hasMessageContainingAll("limit is 7", "bestThroughout");
  }

  private static int visited(Tree tree, AlphaBeta.Cut cut) {
    return AlphaBeta.solve(tree, cut).nodesVisited();
  }

  private static IntSummaryStatistics range(Tree tree, AlphaBeta.Cut cut) {
    return everyOrder(tree.root()).stream().mapToInt(t -> visited(t, cut)).summaryStatistics();
  }

  private static List<Tree> everyOrder(Tree.Node node) {
    if (node.isLeaf()) {
      return List.of(Tree.leaf(node.utility()));
    }
    List<List<Tree>> rows = List.of(List.of());
    for (Tree.Node child : node.children()) {
      List<List<Tree>> longer = new ArrayList<>();
      for (Tree subtree : everyOrder(child)) {
        for (List<Tree> row : rows) {
          for (int place = 0; place <= row.size(); place++) {
            List<Tree> copy = new ArrayList<>(row);
            copy.add(place, subtree);
            longer.add(copy);
          }
        }
      }
      rows = longer;
    }
    return rows.stream().map(row -> Tree.of(node.player(), row)).toList();
  }

  private static double orderCount(Tree tree) {
    double count = 1;
    for (Tree.Node node : tree.nodes()) {
      for (int n = 2; n <= node.children().size(); n++) {
        count *= n;
      }
    }
    return count;
  }

  @Provide
  Arbitrary<Tree> small() {
    return RandomTrees.withoutChance(4, 3).filter(t -> t.size() > 8 && orderCount(t) <= 600);
  }
}
