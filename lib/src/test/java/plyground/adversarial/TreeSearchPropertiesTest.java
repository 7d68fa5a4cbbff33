package plyground.adversarial;

import static org.assertj.core.api.Assertions.assertThat;
import static plyground.game.RandomTrees.LEAST;
import static plyground.game.RandomTrees.MOST;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import plyground.adversarial.Derivation.Step;
import plyground.adversarial.Derivation.Value;
import plyground.core.Fraction;
import plyground.game.Player;
import plyground.game.RandomTrees;
import plyground.game.Tree;

class TreeSearchPropertiesTest {
  @Property(tries = 300, seed = "1")
  void pruningNeverChangesTheValue(@ForAll("plain") Tree tree) {
    Derivation truth = Minimax.solve(tree);
    Derivation strict = AlphaBeta.solve(tree, AlphaBeta.Cut.STRICT);
    agrees(AlphaBeta.solve(tree), truth);
    agrees(strict, truth);
    agrees(Expectiminimax.solve(tree), truth);
    assertThat(strict.bestMoves()).isEqualTo(truth.bestMoves());
    assertThat(AlphaBeta.solve(tree).pruned()).containsAll(strict.pruned());
  }

  @Property(tries = 500, seed = "1")
  void pruningUnderChanceNeverChangesTheValue(@ForAll("lucky") Tree tree) {
    Derivation truth = Expectiminimax.solve(tree);
    agrees(Star1.solve(tree, LEAST, MOST), truth);
    agrees(Star2.solve(tree, LEAST, MOST), truth);
    agrees(Star2.solve(tree, LEAST - 0.5, MOST + 3), truth);
  }

  @Property(tries = 100, seed = "1")
  void prunedLeavesCannotMatter(@ForAll("lucky") Tree tree) {
    for (Derivation search :
        List.of(Star1.solve(tree, LEAST, MOST), Star2.solve(tree, LEAST, MOST))) {
      for (int extreme : new int[] {LEAST, MOST}) {
        Tree changed = tree;
        for (Tree.Node node : search.pruned()) {
          if (node.isLeaf()) {
            changed = changed.withLeaf(changed.nodes().get(node.id()), Fraction.of(extreme));
          }
        }
        assertThat(Expectiminimax.solve(changed).value()).isEqualTo(search.value());
      }
    }
  }

  @Property(tries = 60, seed = "1")
  void everyStepIsOneSentence(@ForAll("lucky") Tree tree) {
    for (Derivation search :
        List.of(
            Expectiminimax.solve(tree),
            Star1.solve(tree, LEAST, MOST),
            Star2.solve(tree, LEAST, MOST))) {
      assertThat(search.steps())
          .allMatch(step -> step.line() < search.pseudocode().size())
          .map(Step::reason)
          .allMatch(
              reason -> reason.endsWith(".") && !reason.contains(". ") && !reason.contains("-"));
    }
  }

  @ParameterizedTest
  @CsvSource({"2, 1", "2, 6", "3, 3", "3, 4", "4, 5", "5, 2"})
  void aPerfectOrderVisitsKnuthAndMooresCount(int width, int depth) {
    int leaves = (int) (Math.pow(width, (depth + 1) >> 1) + Math.pow(width, depth >> 1) - 1);
    Tree perfect = perfect(Player.MAX, width, depth, 0);
    assertThat(AlphaBeta.solve(perfect).leavesVisited()).isEqualTo(leaves);
    Tree worst = MoveOrders.worstThroughout(perfect);
    assertThat(AlphaBeta.solve(worst).leavesVisited()).isEqualTo(perfect.leaves().size());
    assertThat(AlphaBeta.solve(MoveOrders.bestThroughout(worst)).leavesVisited()).isEqualTo(leaves);
  }

  /** Each later move is worse for its player, by more than all that follows can make up. */
  private static Tree perfect(Player player, int width, int depth, double value) {
    if (depth == 0) {
      return Tree.leaf(value);
    }
    double loss = Math.pow(width, depth - 1) * (player == Player.MAX ? -1 : 1);
    return Tree.of(
        player,
        IntStream.range(0, width)
            .mapToObj(i -> perfect(player.opponent(), width, depth - 1, value + i * loss))
            .toList());
  }

  private static void agrees(Derivation search, Derivation truth) {
    assertThat(search.value()).isEqualTo(truth.value());
    assertThat(search.value("the root").isExact()).isTrue();
    assertThat(search.bestMoves().isEmpty()).isEqualTo(truth.bestMoves().isEmpty());
    assertThat(search.tree().nodes()).allMatch(node -> !search.isBest(node) || truth.isBest(node));
    assertThat(search.steps())
        .as("every value and bound shown is true")
        .allMatch(
            step -> step.value().stream().allMatch(shown -> holds(shown, step.node(), truth)));
    stepsNestAndAccountForEveryNode(search);
  }

  private static boolean holds(Value shown, Tree.Node node, Derivation truth) {
    Fraction value = truth.valueOf(node).orElseThrow().number();
    return switch (shown.bound()) {
      case EXACT -> value.equals(shown.number());
      case AT_MOST -> value.isAtMost(shown.number());
      case AT_LEAST -> value.isAtLeast(shown.number());
    };
  }

  private static void stepsNestAndAccountForEveryNode(Derivation search) {
    Deque<Tree.Node> path = new ArrayDeque<>();
    List<Tree.Node> skipped = new ArrayList<>();
    int leaves = 0;
    for (Step step : search.steps()) {
      boolean arrives = step.kind() == Step.Kind.ENTER || step.kind() == Step.Kind.LEAF;
      assertThat(path.peek()).isSameAs(arrives ? step.node().parent().orElse(null) : step.node());
      switch (step.kind()) {
        case ENTER -> path.push(step.node());
        case RETURN -> path.pop();
        case LEAF -> leaves++;
        default -> skipped.addAll(step.skipped());
      }
      step.boundSetBy().ifPresent(setter -> assertThat(path).contains(setter));
    }
    assertThat(path).isEmpty();
    assertThat(leaves).as("no leaf is read twice").isEqualTo(search.leavesVisited());
    assertThat(skipped).noneMatch(search::isVisited);
    assertThat(skipped.stream().mapToInt(Tree.Node::size).sum()).isEqualTo(search.pruned().size());
  }

  @Provide
  Arbitrary<Tree> plain() {
    return RandomTrees.withoutChance(5, 3);
  }

  @Provide
  Arbitrary<Tree> lucky() {
    return RandomTrees.withChance(4, 3);
  }
}
