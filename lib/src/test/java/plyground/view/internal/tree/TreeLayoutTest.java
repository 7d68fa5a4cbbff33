package plyground.view.internal.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import plyground.adversarial.Derivation;
import plyground.adversarial.Expectiminimax;
import plyground.adversarial.Star1;
import plyground.adversarial.Star2;
import plyground.core.Fraction;
import plyground.game.Player;
import plyground.game.Position;
import plyground.game.Tree;
import plyground.view.internal.Animation;
import plyground.view.internal.scene.Scene;

class TreeLayoutTest {
  private static final String[] WORDS = {"A", "W", "go", "left", "WWWWWW", "手", "a long\nlabel"};

  @Property(tries = 60, seed = "2")
  void noLabelOverlapsAnotherInAnyPictureOrFrame(@ForAll long seed) {
    Random random = new Random(seed);
    Tree tree = ragged(random, 1 + random.nextInt(4));
    assertLegible(random.nextBoolean() ? tree.withNames() : tree, random);
  }

  @Property(tries = 30, seed = "3")
  void boardsOfAnySizeKeepClearOfOtherLabels(@ForAll long seed) {
    assertLegible(Tree.of(new Sprawl(seed, 4)), new Random(seed));
  }

  @Test
  void theTestSeesAnOverlap() {
    Scene scene = TreePictures.of(Tree.parse("max(1, 2)"));
    Scene doubled =
        new Scene(
            scene.width(),
            scene.height(),
            List.of(scene, scene).stream().flatMap(s -> s.shapes().stream()).toList());
    assertThat(Labels.faults(doubled)).containsExactly("1 overlaps 1", "2 overlaps 2");
  }

  private static void assertLegible(Tree tree, Random random) {
    Derivation derivation =
        switch (random.nextInt(3)) {
          case 0 -> Expectiminimax.solve(tree);
          case 1 -> Star1.solve(tree, -200, 200);
          default -> Star2.solve(tree, -200, 200);
        };
    assertThat(Labels.faults(TreePictures.of(tree))).isEmpty();
    assertThat(Labels.faults(TreePictures.of(derivation))).isEmpty();
    Animation animation = DerivationAnimation.of(derivation);
    for (int i = 0; i < animation.length(); i += 1 + animation.length() / 12) {
      assertThat(Labels.faults(animation.frames().apply(i).scene())).isEmpty();
    }
  }

  private static Tree ragged(Random random, int depth) {
    if (depth == 0) {
      return Tree.leaf(Fraction.of(random.nextInt(400) - 200, 1 + random.nextInt(3)));
    }
    List<Tree> children = new ArrayList<>();
    for (int i = random.nextInt(depth == 1 ? 10 : 4); i >= 0; i--) {
      Tree child = ragged(random, random.nextInt(4) == 0 ? 0 : depth - 1);
      String label = WORDS[random.nextInt(WORDS.length)] + i;
      children.add(random.nextBoolean() ? child.withLabel(label) : child);
    }
    return Tree.of(Player.values()[random.nextInt(3)], children);
  }

  /** A game that ends at any depth, in positions that print as blocks of any size. */
  private record Sprawl(long seed, int depth) implements Position<Sprawl, Integer> {
    private int pick(int salt, int bound) {
      return new Random(seed * 7919 + salt * 104_729L).nextInt(bound);
    }

    @Override
    public Player toMove() {
      return Player.values()[pick(1, 3)];
    }

    @Override
    public boolean isOver() {
      return depth == 0 || (depth < 4 && pick(2, 3) == 0);
    }

    @Override
    public List<Integer> moves() {
      return IntStream.rangeClosed(0, pick(3, depth == 1 ? 7 : 3)).boxed().toList();
    }

    @Override
    public Sprawl play(Integer move) {
      return new Sprawl(new Random(seed + 31L * move).nextLong(), depth - 1);
    }

    @Override
    public double utility() {
      return pick(4, 201) - 100;
    }

    @Override
    public String toString() {
      return ("#".repeat(1 + pick(5, 23)) + "\n").repeat(1 + pick(6, 13));
    }
  }
}
