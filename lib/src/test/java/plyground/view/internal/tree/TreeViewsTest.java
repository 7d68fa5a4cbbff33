package plyground.view.internal.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import plyground.adversarial.AlphaBeta;
import plyground.adversarial.Derivation;
import plyground.adversarial.Expectiminimax;
import plyground.adversarial.Minimax;
import plyground.adversarial.MoveOrders;
import plyground.game.Player;
import plyground.game.Position;
import plyground.game.Tree;
import plyground.problems.tictactwist.TicTacTwist;
import plyground.problems.yahtzee.Yahtzee;
import plyground.view.View;
import plyground.view.internal.Animation;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape;

class TreeViewsTest {
  private static final Tree TEXTBOOK =
      Tree.parse("max(min(3, 12, 8), min(2, 4, 6), min(14, 5, 2))");
  private static final TicTacTwist TWIST =
      TicTacTwist.of("2 5 2 / 5 1 5 / 2 5 2", "X.. / X.O / OOX", 'O');

  private record Nim(int stones, Player toMove) implements Position<Nim, Integer> {
    @Override
    public boolean isOver() {
      return stones == 0;
    }

    @Override
    public List<Integer> moves() {
      return List.of(1);
    }

    @Override
    public Nim play(Integer move) {
      return new Nim(stones - move, toMove == Player.MAX ? Player.MIN : Player.MAX);
    }

    @Override
    public double utility() {
      return 1;
    }
  }

  @Test
  void aCutShowsItsBoundItsInequalityAndWhatItSkips() {
    Scene scene = TreePictures.of(AlphaBeta.solve(TEXTBOOK));
    assertThat(Labels.texts(scene)).containsSequence("≤ 2", "v = 2", "≤ α = 3");
    assertThat(paths(scene).stream().filter(path -> path.pen().isDashed())).hasSize(2);
    assertThat(paths(scene).stream().filter(path -> path.pen().stroke().equals(Colours.RED)))
        .as("two strokes through each of two edges")
        .hasSize(4);
  }

  @Test
  void everyTiedBestMoveIsBoldButABoundIsNot() {
    Tree tree = Tree.parse("max(a: min(5, 7), b: min(5, 9), c: 1)");
    assertThat(boldMoves(Minimax.solve(tree))).containsExactly("a", "b");
    assertThat(boldMoves(AlphaBeta.solve(tree))).containsExactly("a");
  }

  @Test
  void aDerivationIsItsPictureAndOneLine() {
    Derivation derivation = AlphaBeta.solve(Tree.of(TWIST));
    assertThat(View.of(derivation).html())
        .containsOnlyOnce("<img")
        .contains(">Alpha-beta: value −4, best move B3.");
    assertThat(View.of(derivation)).hasToString(derivation.toString());
  }

  @Test
  void theFilmFollowsTheRecordedSteps() {
    Derivation derivation = AlphaBeta.solve(TEXTBOOK);
    Animation animation = DerivationAnimation.of(derivation);
    assertThat(animation.length()).isEqualTo(derivation.steps().size() + 1);
    for (int i = 0; i < derivation.steps().size(); i++) {
      assertThat(animation.frames().apply(i).reason())
          .isEqualTo(derivation.steps().get(i).reason());
      assertThat(animation.frames().apply(i).line()).isEqualTo(derivation.steps().get(i).line());
    }
    int cut = derivation.steps().indexOf(derivation.cuts().get(0));
    assertThat(texts(animation, 0)).startsWith("v = −∞", "α = −∞", "β = ∞", "3", "12", "8", "2");
    assertThat(texts(animation, cut - 1))
        .startsWith("v = 3", "α = 3", "β = ∞", "3", "v = 2", "α = 3", "β = ∞");
    assertThat(texts(animation, cut)).contains("≤ α = 3").doesNotContain("≤ 2");
    assertThat(texts(animation, animation.length() - 1))
        .isEqualTo(Labels.texts(TreePictures.of(derivation)));
  }

  @Test
  void yahtzeesWidestTreeIsDrawnWholeWithinASlide() {
    Tree tree = Tree.of(Yahtzee.rolled(3, 4, 4).withRule(Yahtzee.Rule.TWO_DICE));
    Scene scene = TreePictures.of(Expectiminimax.solve(tree));
    assertThat(Labels.texts(scene)).contains("155/16", "77/8");
    assertThat(Labels.texts(scene)).filteredOn(text -> text.contains("1/16")).hasSize(48);
    assertThat(Labels.faults(scene)).isEmpty();
    assertThat(scene.width()).isLessThan(1100);
    assertThat(scene.height()).isLessThan(520);
  }

  @Test
  void aLargeTreeIsFoldedAndSaysSo() {
    Derivation derivation = AlphaBeta.solve(Tree.of(TicTacTwist.plain(), 3));
    assertThat(Labels.texts(TreePictures.of(derivation)))
        .contains("+64", "folded")
        .anyMatch(text -> text.startsWith("Folded: 10 of 586 nodes"));
    assertThat(DerivationAnimation.of(derivation).length()).isBetween(30, 60);
  }

  @Test
  void aVeryWideOrVeryDeepTreeIsFoldedToo() {
    Tree wide = Tree.of(Player.MAX, IntStream.range(0, 5000).mapToObj(Tree::leaf).toList());
    Tree deep = Tree.of(new Nim(100, Player.MAX));
    assertThat(Labels.texts(TreePictures.of(wide))).anyMatch(t -> t.contains("31 of 5,001"));
    assertThat(Labels.texts(TreePictures.of(deep))).anyMatch(t -> t.contains("31 of 101"));
  }

  @Test
  void aStudentsPositionIsDrawnFromItsText() {
    assertThat(Labels.texts(TreePictures.of(Tree.of(new Nim(1, Player.MAX)))))
        .containsSequence("stones=0,", "toMove=MIN");
  }

  @Test
  void boardsShowPointsAndDiceShowPips() {
    assertThat(Labels.texts(TwistScenes.board(TWIST)))
        .startsWith("2", "5", "2", "5", "1", "5", "2", "5", "2")
        .endsWith("O to move, score −3");
    assertThat(DiceScenes.thumbnail(Yahtzee.rolled(1, 2, 4)).shapes())
        .filteredOn(Shape.Circle.class::isInstance)
        .hasSize(7);
  }

  @Test
  void theTableOfOrdersStarsTheBest() {
    assertThat(View.of(MoveOrders.of(Tree.of(TWIST))).html())
        .contains("B3, C3, B2 ★", "B3, B2, C3 ★", ">B2, B3, C3<", "v = −4 ≥ β = −4");
    assertThat(View.of(MoveOrders.of(Tree.of(TWIST), AlphaBeta.Cut.STRICT)).html())
        .contains("Every order prunes nothing.")
        .doesNotContain("★");
  }

  private static List<String> texts(Animation animation, int frame) {
    return Labels.texts(animation.frames().apply(frame).scene());
  }

  private static List<Shape.Path> paths(Scene scene) {
    return scene.shapes().stream()
        .filter(Shape.Path.class::isInstance)
        .map(Shape.Path.class::cast)
        .toList();
  }

  private static List<String> boldMoves(Derivation derivation) {
    return TreePictures.of(derivation).shapes().stream()
        .filter(shape -> shape instanceof Shape.Label label && label.type().isBold())
        .map(shape -> ((Shape.Label) shape).text())
        .filter(text -> text.matches("[a-z]"))
        .toList();
  }
}
