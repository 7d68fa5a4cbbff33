package plyground.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import plyground.adversarial.AlphaBeta;
import plyground.adversarial.Derivation;
import plyground.adversarial.Matchup;
import plyground.adversarial.MaxN;
import plyground.adversarial.Policy;
import plyground.adversarial.Prunable;
import plyground.adversarial.Star1;
import plyground.adversarial.VectorDerivation;
import plyground.adversarial.WhatIf;
import plyground.core.internal.Text;
import plyground.exercise.internal.credit.Verdict;
import plyground.game.Tree;
import plyground.game.VectorTree;
import plyground.view.View;

class ExamAnswersTest {
  private static final String WINDOWS =
      "A: (-inf, inf) -> (5, inf)\nB: (-inf, inf) -> (-inf, 3)\nC: (3, inf) -> (3, inf)\nD: (3, inf) -> (3, 5)";

  private final Tree tree = Tree.parse("max(min(3, 12), min(2, 4), min(14, 5))").withLetters();
  private final Derivation search = AlphaBeta.solve(tree);
  private final Derivation backwards = AlphaBeta.solve(tree, AlphaBeta.Order.RIGHT_TO_LEFT);
  private final Matchup sloppy =
      Matchup.of(tree, Policy.bestReply(), Policy.minimax().orRandom(0.5));
  private final VectorDerivation vectors =
      MaxN.solve(VectorTree.parse("p1(p2((1, 3), (4, 3)), chance((6, 1), (0, 2)))").withLetters());

  private static void earns(double share, String mistake, Supplier<View> check, String... words) {
    Verdict verdict = Reply.verdict(check);
    List.of(words).forEach(word -> assertThat(verdict.message()).contains(word));
    assertThat(verdict.earned()).isEqualTo(share);
    assertThat(String.valueOf(verdict.mistake())).isEqualTo(mistake);
    assertThat(verdict.picture()).isNotNull();
  }

  @Test
  void prunableLeaves() {
    Prunable prunable = WhatIf.prunable(tree);
    Reply.passes(() -> Exam.prunable(prunable, "l6 and L4"));
    earns(0.5, "null", () -> Exam.prunable(prunable, "L4, D"), "L5 is never pruned");
    earns(0, "null", () -> Exam.prunable(prunable, "L1-L6"), "every leaf");
    earns(0.5, "null", () -> Exam.prunable(prunable, "L4, L66"), "Cannot read");
    Prunable wide =
        WhatIf.prunable(
            Tree.parse("max(0, min(0, 0), min(0, 0), 0, min(0, 0, 0, 0))").withLetters());
    for (String dash : List.of("-", "–", "..")) {
      Reply.passes(() -> Exam.prunable(wide, "L3, L5, L8" + dash + "L10"));
    }
    earns(0.5, "null", () -> Exam.prunable(prunable, "L4"), "misses a leaf");
    earns(0, "null", () -> Exam.prunable(prunable, "none"));
  }

  @Test
  void leavesInTheOrderEvaluated() {
    Reply.passes(() -> Exam.evaluated(backwards, "L6 L5 L4 L2 L1"));
    Reply.passes(() -> Exam.evaluated(backwards, "5, 14, 4, 12, 3"));
    Reply.passes(() -> Exam.evaluated(backwards, "5 14 4 12 3"));
    Reply.passes(() -> Exam.evaluated(AlphaBeta.solve(Tree.parse("max(1, min(1, 7))")), "1, 1"));
    Reply.passes(() -> Exam.pruned(backwards, "L3"));
    earns(
        0.8,
        "null",
        () -> Exam.evaluated(backwards, "L6 L5 L4 L3 L2 L1"),
        "The first slip is L3",
        "prunes it");
    earns(0.6, "null", () -> Exam.evaluated(backwards, "L6, L5, L4"), "goes on");
    earns(0.2, "searched from left to right", () -> Exam.evaluated(backwards, "L1 L2 L3 L5 L6"));
    Reply.fails(() -> Exam.evaluated(backwards, "5, 99"), "No leaf has that value");
    for (String answer :
        List.of("L6, L5, oops, L2, L1", "5 14 99 12 3", "L6 -> L5 -> ? -> L2 -> L1")) {
      earns(0.8, "null", () -> Exam.evaluated(backwards, answer), "Cannot read");
    }
  }

  @Test
  void windows() {
    Reply.passes(() -> Exam.windows(search, WINDOWS));
    Reply.passes(() -> Exam.windows(search, WINDOWS.replace(":", ": in").replace("->", "out")));
    earns(
        6.0 / 8,
        "null",
        () -> Exam.windows(search, WINDOWS.replace("(3, 5)", "(3, ?)")),
        "Cannot read");
    Reply.passes(() -> Exam.windows(search, WINDOWS.replace("-> (3, inf)", "-> (3, 2)")));
    Reply.passes(
        () ->
            Exam.windows(
                search,
                "a: α=−∞ β=+∞, α=5 β=∞; b: -oo, oo, -oo, 3, c: [3,∞] → [3,∞], D: 3 inf 3 5"));
    earns(
        7.0 / 8,
        "null",
        () ->
            Exam.windows(search, WINDOWS.replace("D: (3, inf) -> (3, 5)", "D: (2, inf) -> (2, 5)")),
        "D is not entered with (2, ∞)");
    earns(
        7.0 / 8,
        "changed the other player's bound",
        () -> Exam.windows(search, WINDOWS.replace("(-inf, 3)", "(3, 3)")));
    earns(2.0 / 8, "null", () -> Exam.windows(search, "A: -inf inf 5 inf"), "The search enters B");
    assertThat(Reply.to(() -> Exam.windows(search, "B: -inf inf -inf 7")).labels())
        .contains("out (−∞, 7)")
        .doesNotContain("out (−∞, 3)");
  }

  @Test
  void failHardIsRightIfItIsUsedThroughout() {
    Derivation deep =
        AlphaBeta.solve(
            Tree.parse("A = max(5, B = min(C = max(1, 2), 9), D = min(E = max(3, 4), 9))"));
    String windows =
        "A: (-inf, inf) -> (5, inf); B: (5, inf) -> (5, %d); C: (5, inf) -> (5, inf); D: (5, inf) -> (5, %d); E: (5, inf) -> (5, inf)";
    Reply.passes(() -> Exam.windows(deep, Text.format(windows, 2, 4)));
    earns(1, "null", () -> Exam.windows(deep, Text.format(windows, 5, 5)), "fail-hard");
    earns(0.9, "null", () -> Exam.windows(deep, Text.format(windows, 2, 5)));
    Reply.passes(() -> Exam.bounds(deep, "A = 5, B <= 2, C = 2, D <= 4, E = 4"));
    earns(1, "null", () -> Exam.bounds(deep, "A = 5, B <= 5, C <= 5, D <= 5, E <= 5"), "fail-hard");
    earns(0.9, "null", () -> Exam.bounds(deep, "A = 5, B <= 5, C <= 5, D <= 5, E <= 4"), "one way");
  }

  @Test
  void roundedNumbersAreRightAndShownExactly() {
    Tree thirds = Tree.parse("A = max(1/3, B = min(1/6, 1))");
    Derivation run = AlphaBeta.solve(thirds);
    Matchup perfect = Matchup.of(thirds, Policy.minimax(), Policy.minimax());
    VectorDerivation shares = MaxN.solve(VectorTree.parse("A = chance((1, 0), (0, 1), (0, 1))"));
    List<Function<String, View>> checks =
        List.of(
            third ->
                Exam.windows(
                    run, "A: (-inf, inf) -> (#, inf); B: (#, inf) -> (#, inf)".replace("#", third)),
            third -> Exam.bounds(run, "A = " + third + ", B <= 0.17"),
            third -> Exam.values(perfect, "A = " + third + ", B = 0.17"),
            third -> Exam.payoffs(shares, "A = (" + third + ", 0.67)"),
            third -> Exam.evaluated(run, third + ", 0.17"));
    for (Function<String, View> check : checks) {
      for (String third : List.of("0.33", "33%")) {
        Reply.passes(() -> check.apply(third));
        assertThat(Reply.to(() -> check.apply(third)).labels().toString())
            .contains("1/3")
            .doesNotContain(third);
      }
      Reply.fails(() -> check.apply("0.34"), "");
      Reply.fails(() -> check.apply("0.3"), "");
    }
  }

  @Test
  void prunedNodesOfOtherSearches() {
    Derivation star = Star1.solve(Tree.parse("max(9, chance(X = 0, Y = 5))"), 0, 10);
    Reply.passes(() -> Exam.pruned(star, "Y"));
    Reply.fails(() -> Exam.pruned(star, "X"), "does visit X");
    Derivation strict = AlphaBeta.solve(Tree.parse("max(3, min(3, Y = 5))"), AlphaBeta.Cut.STRICT);
    Reply.fails(() -> Exam.pruned(strict, "Y"), "only when v < α");
  }

  @Test
  void bounds() {
    Reply.passes(() -> Exam.bounds(search, "A = 5, B = 3, C <= 2 and D = 5"));
    Reply.passes(() -> Exam.bounds(search, "A = 5，B = 3，C <= 2，D = 5"));
    Reply.passes(() -> Exam.bounds(search, "A = 5, B = 3, C <= 2, D = 5"));
    Reply.passes(() -> Exam.bounds(search, "A = D = 5; B: 3; C ≤ 2"));
    earns(7.0 / 8, "bound given as exact", () -> Exam.bounds(search, "A = 5, B = 3, C = 2, D = 5"));
    earns(
        7.0 / 8,
        "weaker bound",
        () -> Exam.bounds(search, "A = 5, B = 3, C <= 4, D = 5"),
        "C ≤ 4 is true");
    earns(3.0 / 4, "bound the wrong way", () -> Exam.bounds(search, "A = 5, B = 3, C >= 2, D = 5"));
    earns(3.0 / 4, "null", () -> Exam.bounds(search, "A = 14, B = 3, C <= 2, D = 14"), "14 at D");
    earns(
        3.0 / 4,
        "null",
        () -> Exam.bounds(search, "A = 5, B = 3, C <= 2, D = 5, L4 = 4"),
        "never comes to L4");
    Derivation cutAtTheEnd = AlphaBeta.solve(Tree.parse("A = max(3, B = min(9, 2))"));
    Reply.passes(() -> Exam.bounds(cutAtTheEnd, "A = 3, B <= 2"));
    Reply.passes(() -> Exam.bounds(cutAtTheEnd, "A = 3, B = 2"));
  }

  @Test
  void theValuesOfAMatchup() {
    Reply.passes(() -> Exam.values(sloppy, "B = 21/4, C = 2.5, A = D = 7,25"));
    earns(
        3.0 / 4,
        "null",
        () -> Exam.values(sloppy, "B = 21/4, C = 5/2, A = D = 19/2"),
        "D is not worth 19/2",
        "the chosen one too");
    earns(3.0 / 4, "null", () -> Exam.values(sloppy, "B = 5.3, C = 5/2, A = D = 29/4"));
  }

  @Test
  void payoffs() {
    Reply.passes(() -> Exam.payoffs(vectors, "B = (1, 3), A = C = (3, 3/2)"));
    Reply.passes(() -> Exam.payoffs(vectors, "b: [1 3]\nc (3; 1,5); root = <3,1.5>."));
    earns(5.0 / 6, "rule for ties", () -> Exam.payoffs(vectors, "A = B = (4, 3), C = (3, 3/2)"));
    earns(
        2.0 / 3,
        "mixed payoffs",
        () -> Exam.payoffs(vectors, "A = (3, 3), B = (1, 3), C = (3, 3/2)"));
    earns(
        2.0 / 3,
        "null",
        () -> Exam.payoffs(vectors, "A = B = (1, 3), C = (3, 3/2)"),
        "Player 1 moves here");
    Reply.fails(() -> Exam.payoffs(vectors, "A = (1, 2, 3)"), "Give 2 numbers");
    Reply.fails(() -> Exam.payoffs(vectors, "A = (1,2,3)"), "Give 2 numbers");
    Reply.fails(() -> Exam.payoffs(vectors, "B = 1, C = 3"), "Give 2 numbers");
    Reply.passes(() -> Exam.payoffs(vectors, "B = (1, 3) and A = (3, 1.5) and C = (3, 1.5)"));
    Reply.passes(() -> Exam.payoffs(vectors, "B = (1，3)，A = (3，1.5)，C = (3，1.5)"));
    VectorTree chain = VectorTree.parse("A = p1(B = p2(D = p3((7, 9, 5), (0, 0, 0))))");
    Reply.passes(() -> Exam.payoffs(MaxN.solve(chain), "A,B,D=(7,9,5)"));
  }
}
