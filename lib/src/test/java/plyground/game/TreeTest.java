package plyground.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import plyground.core.BadInputException;
import plyground.core.Fraction;

class TreeTest {
  private static final Tree TREE = Tree.parse("max(a: min(3, 12), b: B = min(x: 2, y: 4), c: 7)");

  /** Adds 1 to {@code width} to a total, for ever. */
  private record Endless(int total, int width) implements Position<Endless, Integer> {
    @Override
    public Player toMove() {
      return Player.MAX;
    }

    @Override
    public boolean isOver() {
      return false;
    }

    @Override
    public List<Integer> moves() {
      return IntStream.rangeClosed(1, width).boxed().toList();
    }

    @Override
    public Endless play(Integer move) {
      return new Endless(total + move, width);
    }

    @Override
    public double utility() {
      return 0;
    }
  }

  /** Throws a die whose faces 0, 1 and 2 weigh what they show, and forgets to copy its list. */
  private record Careless(List<Integer> thrown, boolean copies)
      implements Position<Careless, Integer> {
    @Override
    public Player toMove() {
      return Player.CHANCE;
    }

    @Override
    public boolean isOver() {
      return !thrown.isEmpty();
    }

    @Override
    public List<Integer> moves() {
      return List.of(0, 1, 2);
    }

    @Override
    public long weight(Integer face) {
      return face;
    }

    @Override
    public Careless play(Integer face) {
      List<Integer> next = copies ? new ArrayList<>(thrown) : thrown;
      next.add(face);
      return new Careless(next, copies);
    }

    @Override
    public double utility() {
      return thrown.get(0) / 3.0;
    }
  }

  @Test
  void codeBuildsWhatTheNotationDoes() {
    Tree luck =
        Tree.chance(
            Tree.leaf(0.1).withProbability(1.0 / 3), Tree.max(1, 2).withProbability(2.0 / 3));
    assertThat(Tree.max(Tree.min(3, 12).withLabel("a").withName("A"), luck, Tree.chance(1, 2)))
        .isEqualTo(
            Tree.parse("max(a: A = min(3, 12), chance(1/3: 0.1, 2/3: max(1, 2)), chance(1, 2))"))
        .isNotEqualTo(TREE);
  }

  @Test
  void codeIsCheckedLikeTheNotation() {
    Tree half = Tree.leaf(1).withProbability(0.5);
    Tree named = Tree.leaf(1).withName("A");
    assertThatThrownBy(() -> Tree.chance(half)).hasMessageContaining("add up to 1/2");
    assertThatThrownBy(() -> Tree.max(half)).hasMessageContaining("Only the children of a chance");
    assertThatThrownBy(() -> Tree.max(named, named)).hasMessageContaining("Two nodes");
    assertThatThrownBy(() -> Tree.leaf(Double.NaN)).isInstanceOf(BadInputException.class);
    assertThatThrownBy(() -> Tree.leaf(Fraction.INFINITY)).isInstanceOf(BadInputException.class);
  }

  @Test
  void aNodeIsFoundByNameByMovesOrAsItPrints() {
    assertThat(TREE.node("B")).isSameAs(TREE.node("b"));
    assertThat(TREE.node("b", "y").utility()).isEqualTo(Fraction.of(4));
    assertThat(TREE.node("a", "2")).hasToString("a → 2");
    for (Tree tree : List.of(TREE, Tree.parse("max(min(1, max(2, 3)), 4)"))) {
      assertThat(tree.nodes()).allMatch(node -> tree.node(node.toString()).equals(node));
    }
    assertThatThrownBy(() -> TREE.node("b", "z")).hasMessageContaining("are x and y");
  }

  @Test
  void editsLeaveTheOriginalAlone() {
    String before = TREE.toString();
    assertThat(TREE.withLeaf(4, 0.5))
        .hasToString("max(a: min(3, 12), b: B = min(x: 2, y: 1/2), c: 7)");
    assertThat(TREE.withLeaf("B", 9)).hasToString("max(a: min(3, 12), b: B = 9, c: 7)");
    assertThat(TREE.withOrder("c", "a", "B"))
        .isEqualTo(TREE.withOrder(3, 1, 2))
        .hasToString("max(c: 7, a: min(3, 12), b: B = min(x: 2, y: 4))");
    assertThat(TREE.withOrder(TREE.node("a"), "2", "1").toString()).contains("min(12, 3)");
    assertThat(TREE.subtree(TREE.node("b")).withRandom(Player.MIN))
        .hasToString("B = chance(x 1/2: 2, y 1/2: 4)");
    assertThat(TREE).hasToString(before);
  }

  @Test
  void aProbabilityMovesWithItsOutcome() {
    assertThat(Tree.parse("chance(1/4: 1, 3/4: 2)").withOrder(2, 1).withLeaf(1, 5))
        .hasToString("chance(3/4: 5, 1/4: 1)");
  }

  @Test
  void badEditsAreExplained() {
    assertThatThrownBy(() -> TREE.withLeaf(6, 0)).hasMessageContaining("from 1 to 5");
    assertThatThrownBy(() -> TREE.withOrder("a", "a", "b")).hasMessageContaining("a, b and c");
    assertThatThrownBy(() -> TREE.withOrder(1, 2)).hasMessageContaining("each move");
    assertThatThrownBy(() -> TREE.withLeaf(1, 0).subtree(TREE.node("a")))
        .hasMessageContaining("another tree");
  }

  @Test
  void everyNodeKnowsItsPositionEvenAfterAnEdit() {
    Tree tree = Tree.of(new Endless(0, 3), 2, Endless::total).withOrder("3", "2", "1");
    assertThat(tree.size()).isEqualTo(13);
    assertThat(tree.node("3", "2").position()).contains(new Endless(5, 3));
    assertThat(tree.subtree(tree.node("2")).node("1").position()).contains(new Endless(3, 3));
    assertThat(TREE.node("a").position()).isEmpty();
  }

  @Test
  void weightsBecomeExactProbabilitiesAndImpossibleOutcomesVanish() {
    assertThat(Tree.of(new Careless(List.of(), true)))
        .hasToString("chance(\"1\" 1/3: 1/3, \"2\" 2/3: 2/3)");
  }

  @Test
  void theMistakesOfAHomeMadeGameAreExplained() {
    assertThatThrownBy(() -> Tree.of(new Endless(0, 1))).hasMessageContaining("always end");
    assertThatThrownBy(() -> Tree.of(new Endless(0, 0))).hasMessageContaining("no moves");
    assertThatThrownBy(() -> Tree.of(new Endless(0, 2), -1)).hasMessageContaining("depth");
    assertThatThrownBy(() -> Tree.of(new Endless(0, 2), 1, p -> Double.NaN))
        .hasMessageContaining("NaN");
    assertThatThrownBy(() -> Tree.of(new Careless(new ArrayList<>(), false)))
        .hasMessageContaining("changed the position");
  }

  @Test
  void aHugeGameIsRefusedWithAWayOut() {
    assertThatThrownBy(() -> Tree.of(new Endless(0, 100), 4))
        .hasMessageContainingAll("1,000,000 nodes", "Tree.of(position, 3)");
  }

  @Test
  void unfoldingStopsAtAnInterrupt() {
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> Tree.of(new Endless(0, 2), 3))
          .isInstanceOf(CancellationException.class);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @Test
  void noTwoMovesOfANodeShareAName() {
    Tree tree = Tree.parse("max(2: 5, 7, a: 1, a: 2, \"a#4\": 3)");
    assertThat(tree.root().children())
        .map(Tree.Node::move)
        .containsExactly("2", "#2", "a", "a#4#4", "a#4");
    assertThat(tree.nodes()).allMatch(node -> tree.node(node.toString()).equals(node));
    assertThat(Tree.parse("max(2: 5, 7)").withOrder("#2", "2")).hasToString("max(7, 2: 5)");
  }

  @Test
  void orderingAsksEachMoveForItsNameOnlyAFewTimesAndObeysAnInterrupt() {
    int count = 2_000;
    int[] asked = {0};
    record Move(int number, Runnable onPrint) {
      @Override
      public String toString() {
        onPrint.run();
        return "m" + number;
      }
    }
    Runnable tally = () -> asked[0]++;
    List<Branch> leaves =
        IntStream.range(0, count)
            .mapToObj(i -> Branch.leaf(Fraction.of(i)).withMove(new Move(i, tally)))
            .toList();
    Tree.Node root = new TreeNode(Branch.of(Player.MAX, leaves), null, 0, null, new ArrayList<>());
    String[] backwards =
        IntStream.range(0, count).mapToObj(i -> "m" + (count - 1 - i)).toArray(String[]::new);
    assertThat(NodeFinder.children(root, backwards).get(0).utility()).hasToString("1999");
    assertThat(asked[0]).isLessThan(5 * count);
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> NodeFinder.children(root, backwards))
          .isInstanceOf(CancellationException.class);
    } finally {
      Thread.interrupted();
    }
  }
}
