package plyground.view.internal.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import plyground.adversarial.AlphaBeta;
import plyground.exercise.Check;
import plyground.game.Tree;
import plyground.live.Live;
import plyground.view.Picture;
import plyground.view.internal.scene.Area;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape;
import plyground.view.internal.tree.NodeLabels.Symbol;
import plyground.view.internal.tree.NodeMark.Look;

class TreeDrawingTest {
  /** A complete binary tree whose nodes are the numbers from 1 to its size. */
  private static TreeDrawing<Integer> heap(int size, IntFunction<NodeLabels> glyph) {
    return TreeDrawing.of(
        1,
        TreeShape.of(
            n -> IntStream.of(2 * n, 2 * n + 1).filter(c -> c <= size).boxed().toList(),
            glyph::apply));
  }

  @Test
  void theAltTextSaysAllThatIsOnTheTree() {
    Tree tree = Tree.parse("max(a: 3, b: B = min(2, 4))");
    assertThat(Picture.of(AlphaBeta.solve(tree)).html())
        .contains(
            "The tree: MAX, value 3 (move a, leaf, value 3, in bold; move b, MIN B, value ≤ 2,"
                + " cut since v = 2 ≤ α = 3 (leaf, value 2; leaf, value 4, pruned)).");
    assertThat(Live.quiz(tree).html()).contains("MIN B, value left blank");
    assertThat(Check.values(tree.withName("A"), "A = 3, B = 2").html()).contains("MIN B, value 2");
  }

  @Property(tries = 25, seed = "1")
  void noLabelOverlapsAnotherWhateverTheMarks(@ForAll long seed) {
    Random random = new Random(seed);
    int size = 1 + random.nextInt(25);
    IntFunction<String> text = most -> "W".repeat(random.nextInt(most));
    TreeDrawing<Integer> board =
        heap(
            size,
            n ->
                (2 * n > size && random.nextBoolean()
                        ? NodeLabels.of(Symbol.LEAF, text.apply(9))
                        : NodeLabels.of(Symbol.BOX, text.apply(9)).withEstimate(text.apply(4)))
                    .named(text.apply(4))
                    .reachedBy(text.apply(6)));
    for (int n : board.shown()) {
      Look look = Look.values()[random.nextInt(Look.values().length)];
      List<String> notes = List.of(text.apply(9), text.apply(9));
      board.change(n, mark -> mark.showing(text.apply(7)).noting(notes).with(look));
    }
    assertThat(Labels.faults(board.scene())).isEmpty();
  }

  @Test
  void aHiddenNodeKeepsItsRoom() {
    TreeDrawing<Integer> whole = heap(3, n -> NodeLabels.of(Symbol.BOX, "n" + n));
    TreeDrawing<Integer> part = whole.copy().change(3, mark -> mark.with(Look.HIDDEN));
    IntFunction<Scene> frames = TreeDrawing.frames(List.of(part, whole));
    assertThat(Labels.texts(frames.apply(0))).containsExactly("n1", "n2");
    assertThat(frames.apply(1).shapes()).containsAll(frames.apply(0).shapes());
  }

  @Test
  void eachSpotHoldsItsOwnText() {
    for (String notation :
        List.of("max(a: 11, b: 22)", "max(a: 11, b: min(" + "1,".repeat(300) + "))")) {
      Tree tree = Tree.parse(notation);
      TreeScene<Tree.Node> drawn = TreeDrawing.of(tree).drawn();
      TreeScene.Spot spot = drawn.spots().get(tree.node("a"));
      assertThat(textsIn(drawn.scene(), spot.symbol())).containsExactly("11");
      assertThat(textsIn(drawn.scene(), spot.labels())).containsExactly("a");
      assertThat(spot.edge()).last().extracting(Shape.Point::y).isEqualTo(spot.symbol().y());
    }
  }

  private static List<String> textsIn(Scene scene, Area area) {
    return scene.shapes().stream()
        .filter(Shape.Label.class::isInstance)
        .map(Shape.Label.class::cast)
        .filter(label -> label.x() > area.x() && label.x() < area.x() + area.width())
        .filter(label -> label.y() > area.y() && label.y() < area.y() + area.height())
        .map(Shape.Label::text)
        .toList();
  }

  @Test
  void anyLargeTreeIsFolded() {
    assertThat(Labels.texts(heap(1023, n -> NodeLabels.of(Symbol.MAX)).scene()))
        .contains("+126", "Folded: 15 of 1,023 nodes are drawn.");
  }

  @Test
  void equalNodesAreRefused() {
    TreeShape<String> twins =
        TreeShape.of(
            n -> n.isEmpty() ? List.of("a", "a") : List.of(), n -> NodeLabels.of(Symbol.BOX, n));
    assertThatThrownBy(() -> TreeDrawing.of("", twins)).hasMessageContaining("are equal");
  }
}
