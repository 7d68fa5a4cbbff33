package plyground.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import plyground.adversarial.AlphaBeta;
import plyground.adversarial.AlphaBetaTable;
import plyground.adversarial.Derivation;
import plyground.adversarial.Expectiminimax;
import plyground.adversarial.IterativeDeepening;
import plyground.adversarial.Matchup;
import plyground.adversarial.MaxN;
import plyground.adversarial.Minimax;
import plyground.adversarial.Policy;
import plyground.adversarial.VectorDerivation;
import plyground.adversarial.WhatIf;
import plyground.game.Player;
import plyground.game.Tree;
import plyground.game.VectorTree;

/** What the exam questions of {@link Practice} promise. */
class ExamPracticeTest {
  @ParameterizedTest
  @ValueSource(longs = {0, 1, 2, 3, -7, Long.MAX_VALUE})
  void eachQuestionIsWorthWorking(long seed) {
    WhatIf x = WhatIf.leaf(Practice.unknownLeaf(seed), "X");
    assertThat(x.pieces()).hasSize(3);
    assertThat(x.prunes("Y").isEmpty()).isFalse();
    assertThat(x.prunes("Y").or(x.isBest("b"))).isNotEqualTo(x.domain());

    WhatIf p = WhatIf.probability(Practice.unknownProbability(seed), "C");
    assertThat(p.isBest("c").contains(0)).isNotEqualTo(p.isBest("c").contains(1));

    Tree ragged = Practice.raggedTree(seed);
    assertThat(ragged.leaves()).hasSize(10).map(Tree.Node::utility).doesNotHaveDuplicates();
    assertThat(AlphaBeta.solve(ragged).cuts())
        .map(cut -> cut.node().player())
        .contains(Player.MAX, Player.MIN);
    assertThat(AlphaBeta.solve(ragged, AlphaBeta.Order.RIGHT_TO_LEFT).cuts()).isNotEmpty();

    Tree rough = Practice.staticTree(seed);
    assertThat(Minimax.solve(rough.toDepth(1)).bestMoves())
        .doesNotContainAnyElementsOf(Minimax.solve(rough.toDepth(2)).bestMoves());
    assertThat(IterativeDeepening.solve(rough).pass(3).leavesVisited())
        .isLessThan(AlphaBeta.solve(rough).leavesVisited());

    VectorTree three = Practice.vectorTree(seed);
    assertThat(MaxN.solve(three).value()).isEqualTo(MaxN.solve(three, MaxN.Ties.RIGHTMOST).value());
    assertThat(three.nodes()).anyMatch(VectorTree.Node::isChance);

    Tree risky = Practice.riskyTree(seed);
    assertThat(Matchup.of(risky, Policy.minimax(), Policy.random()).value())
        .isLessThan(Matchup.of(risky, Policy.expectimax(), Policy.random()).value());
    Tree gamble = risky.withRandom(Player.MIN);
    assertThat(List.of(gamble, gamble.withLeaves(v -> v * v)))
        .map(tree -> Expectiminimax.solve(tree).bestMoves())
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 1, 2, 3, -7, Long.MAX_VALUE})
  void theAnswersThatTheLibraryPrintsPass(long seed) {
    for (WhatIf one :
        List.of(
            WhatIf.leaf(Practice.unknownLeaf(seed), "X"),
            WhatIf.probability(Practice.unknownProbability(seed), "C"))) {
      Reply.passes(() -> Exam.isBest(one, "b", one.isBest("b").toString()));
      String formula =
          joined(
              one.pieces(),
              piece ->
                  piece.slope()
                      + one.variable()
                      + " + "
                      + piece.constant()
                      + " if "
                      + piece.range());
      Reply.passes(() -> Exam.rootValue(one, formula));
    }
    Tree tree = Practice.raggedTree(seed);
    Reply.passes(
        () -> Exam.prunable(WhatIf.prunable(tree), WhatIf.prunable(tree).leaves().toString()));
    Derivation search = AlphaBeta.solve(tree, AlphaBeta.Order.RIGHT_TO_LEFT);
    List<AlphaBetaTable.Row> rows = AlphaBetaTable.of(search).rows();
    Reply.passes(
        () ->
            Exam.windows(
                search,
                joined(rows, row -> row.node() + ": " + row.entered() + " -> " + row.left())));
    Reply.passes(
        () ->
            Exam.bounds(
                search,
                joined(rows, row -> row.node() + ": " + search.valueOf(row.node()).orElseThrow())));
    Reply.passes(() -> Exam.evaluated(search, search.evaluated().toString()));
    Reply.passes(
        () ->
            Exam.evaluated(search, joined(search.evaluated(), leaf -> leaf.utility().toString())));
    Reply.passes(() -> Exam.pruned(search, search.pruned().toString()));
    VectorDerivation three = MaxN.solve(Practice.vectorTree(seed));
    Reply.passes(
        () ->
            Exam.payoffs(
                three, joined(three.tree().nodes(), node -> node + " = " + three.valueOf(node))));
    Matchup risky = Matchup.of(Practice.riskyTree(seed), Policy.bestReply(), Policy.random());
    Reply.passes(
        () ->
            Exam.values(
                risky, joined(risky.tree().nodes(), node -> node + " = " + risky.valueOf(node))));
  }

  private static <T> String joined(List<T> items, Function<T, String> text) {
    return String.join(", ", items.stream().map(text).toList());
  }
}
