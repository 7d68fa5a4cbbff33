package plyground.exercise;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static plyground.exercise.Reply.fails;
import static plyground.exercise.Reply.passes;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import plyground.adversarial.Derivation;
import plyground.adversarial.Expectiminimax;
import plyground.adversarial.MoveOrders;
import plyground.core.Fraction;
import plyground.game.Tree;
import plyground.problems.queens.Generation;
import plyground.problems.queens.Queens;
import plyground.problems.yahtzee.Yahtzee;
import plyground.view.View;

class AnswerFuzzTest {
  private static final Tree TREE = Tree.parse("max(min(3, 12), min(2, 4))");
  private static final Tree GAME = Tree.of(Practice.ticTacTwist(1));
  private static final Queens.Board BOARD = Queens.board("1111");
  private static final Generation DICE = Practice.generation(1);
  private static final String PARENTS =
      DICE.parents().get(0).board() + " " + DICE.parents().get(1).board();
  private static final List<Function<String, View>> CHECKS =
      List.of(
          answer -> Check.value(GAME, answer),
          answer -> Check.values(TREE, answer),
          answer -> Check.bestMove(GAME, answer),
          answer -> Check.bestOrder(TREE, answer),
          answer -> Check.pruned(TREE, answer),
          answer -> Check.cuts(TREE, answer),
          answer -> Check.tree(TREE, answer),
          answer -> Check.shape(GAME, answer),
          answer -> Check.shape(Homework.RANDOM_DIE, answer),
          answer -> Check.bestMove(Homework.DICE, answer),
          answer -> Check.after(GAME, answer, answer).value(GAME, answer),
          answer -> Check.after(TREE, answer).pruned(TREE, "1 2", answer),
          answer -> Check.lastStep(BOARD, answer, answer),
          answer -> Check.lastRound(BOARD, "3421", 2, answer, answer, answer, answer),
          answer -> Check.children(DICE, answer, answer, answer),
          answer -> Check.bestTwo(DICE, answer, answer),
          answer -> Check.count(BOARD, answer),
          answer -> Check.climb(BOARD, answer),
          answer -> Check.localMinimum(BOARD.problem(), answer),
          answer -> Check.beamRounds(List.of(BOARD), 2, answer, answer),
          answer -> Check.parents(DICE, PARENTS, answer),
          answer -> Check.children(DICE, answer),
          answer -> Check.bestTwo(DICE, "", answer));

  @Provide
  Arbitrary<String> answers() {
    String pieces =
        "N1|N2|M|L4|root|B2|=|:|,|;| |\n|<=|≥|>|-|−|/|.|0|2|3|12|1411|(|)|#|%|v|alpha|β|and|none"
            + "|max(|min(|chance(|→|\"|N2: |N1 = |İ|😀|max |chance |children|1/3|0.33|reroll |keep |first |4|->|0";
    return Arbitraries.oneOf(
        Arbitraries.of(pieces.split("\\|", -1)).list().ofMaxSize(8).map(p -> String.join("", p)),
        Arbitraries.strings().ofMaxLength(20));
  }

  @Property(seed = "1", tries = 120)
  void anyTextGetsAShortReply(@ForAll("answers") String answer) {
    for (Function<String, View> check : CHECKS) {
      assertThat(Reply.to(() -> check.apply(answer)).text()).isNotBlank().hasSizeLessThan(500);
    }
  }

  @Example
  void aLongAnswerGetsAShortReply() {
    for (String piece : List.of("1", "1,", "(", "N1=", " =", "1411 ", "N2:")) {
      anyTextGetsAShortReply(piece.repeat(9_000 / piece.length()));
    }
  }

  @Example
  void aBlankIsNotAnsweredYet() {
    for (Function<String, View> check : CHECKS) {
      for (String blank : new String[] {"", " \n\u00a0", null}) {
        fails(() -> check.apply(blank), "not answered yet");
      }
    }
  }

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
